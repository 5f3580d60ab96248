/* A mosaic turns one picture on an image surface into the next, and paints only where they differ.
 * It lists the new picture's daubs, which are its acts of painting, and divides the surface into
 * tiles. A tile is painted again only if the daubs that show in it are not those of last time. The
 * mosaic also tells which tiles it painted, so that only those need be sent to the screen. */
#pragma once

#include "base/geometry.h"
#include "canvas/daub.h"

/* A Tile is a small rectangle of the surface. */
typedef struct Tile Tile;

/* A Mosaic starts out zeroed. Release it with mosaic_free. */
typedef struct {
  Daub *daubs; /* The picture's daubs are in the order of painting. */
  int daub_count;
  /* The surface had this size when it was last painted. It is 0 by 0 while the mosaic does not know
   * what the surface shows. */
  PixelSize size;
  int columns;    /* A row of tiles has this many tiles. */
  int tile_count; /* The surface has this many tiles in all. */
  Tile *tiles;    /* The tiles are stored row by row. */
} Mosaic;

/* Adds a daub to the picture, over all that it has so far, and takes ownership of the daub. */
void mosaic_add(Mosaic *mosaic, Daub daub);

/* Keeps only the first `count` daubs, so that the next picture can be built on those. */
void mosaic_keep(Mosaic *mosaic, int count);

/* Makes the surface show the picture. Opaque boxes among the daubs must cover all of the surface,
 * and no daub may reach off it. The surface has four bytes a pixel. Unless its size is new or
 * mosaic_forget was called, it must still hold the pixels of the last call. */
void mosaic_paint(Mosaic *mosaic, cairo_surface_t *surface);

/* Says that the surface's pixels were lost, so that the next mosaic_paint paints all of them. */
void mosaic_forget(Mosaic *mosaic);

/* Lists the boxes of pixels that the last mosaic_paint painted, one for each call. Set `*next` to 0
 * before the first call. Each call writes a box and advances `*next`, or returns false if no box is
 * left. A box covers neighbouring tiles of one row. */
bool mosaic_next_change(const Mosaic *mosaic, int *next, Rect *box);

/* Frees what the mosaic owns, but not the struct itself. */
void mosaic_free(Mosaic *mosaic);
