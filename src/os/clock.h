/* The wall clock. It sets the pace, and never reaches the simulation. */
#pragma once

#include <SDL_timer.h>

/* In seconds, from no fixed start. */
static inline double clock_now(void) {
  return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
