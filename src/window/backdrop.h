/* Draws a session into pixels, and keeps the picture's still part so that each frame can start
 * from a copy of it. */
#pragma once

#include "session/session.h"

/* Starts out zeroed. */
typedef struct {
  cairo_surface_t *pixels;
  PixelSize size;
  /* Most rows repeat the one above. Copying those from the first of their kind, which is still in
   * the processor's cache, takes half the time. */
  int *source_rows;
  bool swaps_red_and_blue; /* For a browser. Set it before the first drawing. */
} Backdrop;

/* The pixels are 0x??RRGGBB, and of the session's size. */
void backdrop_draw(Backdrop *backdrop, const Session *session, Redraw redraw, void *pixels,
                   int pitch);
void backdrop_free(Backdrop *backdrop);
