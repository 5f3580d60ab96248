/* An underlay lets shapes and text be drawn over a picture and then be taken off again. It divides
 * the picture into tiles, and saves a tile's pixels just before they are first drawn over.
 * Restoring the picture therefore costs only the tiles that were covered. The underlay also knows
 * which tiles have changed, so that only those need be sent to the screen. All boxes are in the
 * picture's pixels. */
#pragma once

#include "base/geometry.h"

/* A Tile is a small rectangle of the picture, with its saved pixels. */
typedef struct Tile Tile;

/* Zero an Underlay before its first use, and release `tiles` with free() after its last. */
typedef struct {
  char *pixels;   /* The underlay borrows the picture's pixels, which have four bytes each. */
  int pitch;      /* A row of pixels starts this many bytes after the row above. */
  PixelSize size; /* The picture has this size. */
  int columns;    /* A row of tiles has this many tiles. */
  int count;      /* The picture has this many tiles in all. */
  Tile *tiles;    /* The tiles are stored row by row. */
} Underlay;

/* Takes what `pixels` now holds as the picture to restore, and forgets any earlier one. The whole
 * picture counts as changed. */
void underlay_start(Underlay *underlay, void *pixels, int pitch, PixelSize size);

/* Saves the tiles that the box touches, and marks them as changed. Call this before drawing
 * anything in the box. The box must lie inside the picture, or have no area. */
void underlay_cover(Underlay *underlay, Rect box);

/* Takes off all that was drawn, so that the picture is as it was at underlay_start. Afterwards,
 * only the tiles that this call restored count as changed, until more are covered. */
void underlay_restore(Underlay *underlay);

/* Lists the parts of the picture that count as changed, one for each call. Set `*next` to 0 before
 * the first call. Each call writes a box and advances `*next`, or returns false if no box is left.
 * A box covers neighbouring tiles of one row. Listing a box does not stop it from counting as
 * changed. */
bool underlay_next_change(const Underlay *underlay, int *next, Rect *box);
