/* The wall clock. It sets the pace, and limits how long a student's compiler and calls are waited
 * for. So it can leave a student's function without a level, but moves no box. */
#pragma once

#include <SDL_timer.h>

/* In seconds, from no fixed start. */
static inline double clock_now(void) {
  return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
