#include "canvas/mosaic.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A tile's width and height are in pixels. */
enum { TILE_WIDTH = 64, TILE_HEIGHT = 32 };

struct Tile {
  PixelBox box;     /* A tile at the surface's right or bottom side may be smaller than most. */
  uint64_t hash;    /* This hash stands for the daubs that show in the tile. */
  uint64_t painted; /* The tile had this hash when it was last painted, or 0 if it never was. */
  int first_daub;   /* The daub with this index hides all earlier ones in the tile. */
  bool changed;     /* The tile is painted this time. */
};

void mosaic_add(Mosaic *mosaic, Daub daub) {
  if (pixel_box_is_empty(daub.box)) {
    daub_free(&daub);
  } else {
    APPEND(mosaic->daubs, mosaic->daub_count, daub);
  }
}

void mosaic_keep(Mosaic *mosaic, int count) {
  while (mosaic->daub_count > count) {
    daub_free(&mosaic->daubs[--mosaic->daub_count]);
  }
}

void mosaic_forget(Mosaic *mosaic) {
  mosaic->size = (PixelSize){0, 0};
}

/* Returns the columns and rows of the tiles that a box of pixels touches. */
static PixelBox tiles_under(PixelBox box) {
  return (PixelBox){box.left / TILE_WIDTH, box.top / TILE_HEIGHT,
                    (box.right + TILE_WIDTH - 1) / TILE_WIDTH,
                    (box.bottom + TILE_HEIGHT - 1) / TILE_HEIGHT};
}

static Tile *tile_at(const Mosaic *mosaic, int column, int row) {
  return &mosaic->tiles[row * mosaic->columns + column];
}

/* Divides a surface of this size into tiles that have never been painted. */
static void lay_tiles(Mosaic *mosaic, PixelSize size) {
  const PixelBox whole = {0, 0, size.width, size.height};
  const PixelBox grid = tiles_under(whole);
  mosaic->size = size;
  mosaic->columns = grid.right;
  mosaic->tile_count = grid.right * grid.bottom;
  mosaic->tiles = memory_resize(mosaic->tiles, (size_t)mosaic->tile_count, sizeof(Tile));
  for (int i = 0; i < mosaic->tile_count; i++) {
    const int x = i % mosaic->columns * TILE_WIDTH;
    const int y = i / mosaic->columns * TILE_HEIGHT;
    mosaic->tiles[i] =
        (Tile){.box = pixel_box_shared(whole, (PixelBox){x, y, x + TILE_WIDTH, y + TILE_HEIGHT})};
  }
}

/* Mixes the daub into the hash of each tile that it touches. Only its part in the tile counts, so a
 * box that grows changes only the tiles at its end. */
static void hash_daub(Mosaic *mosaic, int index) {
  const Daub *daub = &mosaic->daubs[index];
  const bool is_opaque = daub_is_opaque(daub);
  const PixelBox under = tiles_under(daub->box);
  for (int row = under.top; row < under.bottom; row++) {
    for (int column = under.left; column < under.right; column++) {
      Tile *tile = tile_at(mosaic, column, row);
      const PixelBox part = pixel_box_shared(daub->box, tile->box);
      if (is_opaque && memcmp(&part, &tile->box, sizeof part) == 0) {
        tile->first_daub = index;
        tile->hash = daub->hash;
      } else {
        tile->hash = hash_with_bytes(hash_with(tile->hash, daub->hash), &part, sizeof part);
      }
    }
  }
}

/* Returns whether the daub with this index has to be painted in the tile. */
static bool needs_daub(const Tile *tile, int index) {
  return tile->changed && index >= tile->first_daub;
}

static bool is_needed(const Mosaic *mosaic, int index) {
  const PixelBox under = tiles_under(mosaic->daubs[index].box);
  for (int row = under.top; row < under.bottom; row++) {
    for (int column = under.left; column < under.right; column++) {
      if (needs_daub(tile_at(mosaic, column, row), index)) {
        return true;
      }
    }
  }
  return false;
}

/* Marks each tile that the box touches as changed. Returns whether any was not yet. */
static bool change_tiles(Mosaic *mosaic, PixelBox box) {
  const PixelBox under = tiles_under(box);
  bool is_news = false;
  for (int row = under.top; row < under.bottom; row++) {
    for (int column = under.left; column < under.right; column++) {
      Tile *tile = tile_at(mosaic, column, row);
      is_news = is_news || !tile->changed;
      tile->changed = true;
    }
  }
  return is_news;
}

/* A path can only be painted whole. So if one of its tiles needs it, all of them are painted, and
 * those may need further paths. */
static void spread_along_paths(Mosaic *mosaic) {
  for (bool has_spread = true; has_spread;) {
    has_spread = false;
    for (int i = 0; i < mosaic->daub_count; i++) {
      const Daub *daub = &mosaic->daubs[i];
      if (daub->kind == DAUB_PATH && is_needed(mosaic, i) && change_tiles(mosaic, daub->box)) {
        has_spread = true;
      }
    }
  }
}

/* Paints a box or a mask in the tiles that need it. Neighbours in a row are painted together. */
static void paint_in_tiles(const Mosaic *mosaic, int index, cairo_t *cairo) {
  const Daub *daub = &mosaic->daubs[index];
  const PixelBox under = tiles_under(daub->box);
  for (int row = under.top; row < under.bottom; row++) {
    const Tile *end = tile_at(mosaic, under.right, row);
    for (const Tile *tile = tile_at(mosaic, under.left, row); tile < end; tile++) {
      if (!needs_daub(tile, index)) {
        continue;
      }
      PixelBox stretch = tile->box;
      while (tile + 1 < end && needs_daub(tile + 1, index)) {
        stretch.right = (++tile)->box.right;
      }
      daub_paint(daub, cairo, pixel_box_shared(stretch, daub->box));
    }
  }
}

void mosaic_paint(Mosaic *mosaic, cairo_surface_t *surface) {
  const PixelSize size = {cairo_image_surface_get_width(surface),
                          cairo_image_surface_get_height(surface)};
  if (size.width != mosaic->size.width || size.height != mosaic->size.height) {
    lay_tiles(mosaic, size);
  }
  for (Tile *tile = mosaic->tiles; tile < mosaic->tiles + mosaic->tile_count; tile++) {
    *tile = (Tile){.box = tile->box, .painted = tile->hash};
  }
  for (int i = 0; i < mosaic->daub_count; i++) {
    hash_daub(mosaic, i);
  }
  for (Tile *tile = mosaic->tiles; tile < mosaic->tiles + mosaic->tile_count; tile++) {
    tile->changed = tile->hash != tile->painted;
  }
  spread_along_paths(mosaic);
  cairo_t *cairo = cairo_create(surface);
  for (int i = 0; i < mosaic->daub_count; i++) {
    if (mosaic->daubs[i].kind != DAUB_PATH) {
      paint_in_tiles(mosaic, i, cairo);
    } else if (is_needed(mosaic, i)) {
      daub_paint(&mosaic->daubs[i], cairo, mosaic->daubs[i].box);
    }
  }
  cairo_destroy(cairo);
  cairo_surface_flush(surface);
}

bool mosaic_next_change(const Mosaic *mosaic, int *next, Rect *box) {
  while (*next < mosaic->tile_count && !mosaic->tiles[*next].changed) {
    ++*next;
  }
  if (*next == mosaic->tile_count) {
    return false;
  }
  const PixelBox first = mosaic->tiles[(*next)++].box;
  while (*next % mosaic->columns != 0 && mosaic->tiles[*next].changed) {
    ++*next;
  }
  *box = rect(first.left, first.top, mosaic->tiles[*next - 1].box.right - first.left,
              first.bottom - first.top);
  return true;
}

void mosaic_free(Mosaic *mosaic) {
  mosaic_keep(mosaic, 0);
  free(mosaic->daubs);
  free(mosaic->tiles);
}
