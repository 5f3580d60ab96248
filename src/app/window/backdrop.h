/* The picture's still part, kept so that each frame can start from a copy of it. */
#pragma once

#include "app/session/session.h"

/* Starts out zeroed. */
typedef struct {
  cairo_surface_t *pixels;
  PixelSize size;
  /* Most rows repeat the one above. Copying those from the first of their kind, which is still in
   * the processor's cache, takes half the time. */
  int *source_rows;
} Backdrop;

/* Draws it again if the session asks for that, or has a new size. */
void backdrop_update(Backdrop *backdrop, const Session *session);

void backdrop_copy(const Backdrop *backdrop, void *pixels, int pitch);
void backdrop_free(Backdrop *backdrop);
