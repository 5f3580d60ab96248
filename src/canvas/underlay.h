/* What lies under the shapes and text that were drawn over a picture. It is saved tile by tile just
 * before they are drawn, so taking them off again costs only the pixels that they covered. */
#pragma once

#include "base/geometry.h"

typedef struct Tile Tile;

/* Starts out zeroed. Release `tiles` with free(). */
typedef struct {
  char *pixels; /* The picture's, four bytes each. */
  int pitch;
  PixelSize size;
  int columns, count;
  Tile *tiles;
} Underlay;

/* Starts afresh on a picture, all of which counts as changed. */
void underlay_start(Underlay *underlay, void *pixels, int pitch, PixelSize size);
/* Call it before drawing anything in this box of pixels. */
void underlay_cover(Underlay *underlay, Rect box);
/* Makes the picture what it was at the start. Changes are counted from just before this call. */
void underlay_restore(Underlay *underlay);
/* Gives the next box that may have changed, or false after the last. `next` starts at 0. */
bool underlay_next_change(const Underlay *underlay, int *next, Rect *box);
