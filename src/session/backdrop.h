/* Draws a session into pixels. The picture's still part stays in them from frame to frame: only the
 * moving part is taken off and drawn again. */
#pragma once

#include "session/display.h"

/* Starts out zeroed. */
typedef struct {
  Underlay underlay;       /* It also tells what the last drawing changed. */
  bool swaps_red_and_blue; /* For a browser. */
} Backdrop;

/* The pixels are 0x??RRGGBB, and of the session's size. Unless all is to be redrawn, they must
 * still hold the last picture. */
void backdrop_draw(Backdrop *backdrop, const Session *session, Painter *paint, Redraw redraw,
                   void *pixels, int pitch);
void backdrop_free(Backdrop *backdrop);
