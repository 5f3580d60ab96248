/* The wall clock. It sets the pace, and limits how long a student's compiler and calls are waited
 * for. So it can leave a student's function without a level, but moves no box. */
#pragma once

#include <SDL_timer.h>

/* Returns the time in seconds, from no fixed start. */
static inline double clock_now(void) {
  return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Call this before any thread starts. SDL chooses its clock at the first reading, without a lock.
 * A second thread that read at that moment would get the time of day, which is decades off. */
static inline void clock_start(void) {
  clock_now();
}
