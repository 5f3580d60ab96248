/* The mouse cursor, which shows what can be grabbed. */
#pragma once

#include "view/grips.h"

#include <SDL.h>

/* Starts out zeroed. */
typedef struct {
  SDL_Cursor *made[SDL_NUM_SYSTEM_CURSORS];
  SDL_SystemCursor shown;
} Cursors;

void cursors_show(Cursors *cursors, Grip grip);
