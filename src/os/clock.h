/* This module reads real time. Real time sets the pace at which frames are played, and limits how
 * long the program waits for a student's code to compile or to return. A slow machine can therefore
 * make a student's function time out. Apart from that, real time never changes how a box moves. */
#pragma once

#include <SDL_timer.h>

/* Returns the time in seconds since an arbitrary start. Only the difference between two readings
 * means anything. */
static inline double clock_now(void) {
  return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Makes the clock safe to read from any thread. Call this before any thread starts. SDL chooses its
 * clock at the first reading, without a lock. A second thread that read at that moment would get
 * the time of day, which is decades off. */
static inline void clock_start(void) {
  clock_now();
}
