#include "canvas/underlay.h"

#include "base/memory.h"
#include "base/number.h"

#include <string.h>

/* A tile's width and height are in pixels. */
enum { TILE_WIDTH = 64, TILE_HEIGHT = 32, PIXEL_BYTES = 4 };

struct Tile {
  char *corner; /* `corner` points to the tile's top-left pixel in the picture. */
  int row_bytes,
      height;   /* A tile at the picture's right or bottom side may be smaller than most. */
  bool covered; /* The tile has been drawn on since it was last restored. */
  bool changed; /* underlay_next_change lists the tile. */
  /* `row_count` says how many of `rows` are saved, and is 0 until the tile is first covered. Most
   * tiles end with a row that repeats to the bottom, and that row is saved only once. */
  int row_count;
  char rows[TILE_HEIGHT][TILE_WIDTH * PIXEL_BYTES];
};

static Rect tile_box(const Underlay *underlay, int index) {
  const int x = index % underlay->columns * TILE_WIDTH;
  const int y = index / underlay->columns * TILE_HEIGHT;
  return rect(x, y, int_min(TILE_WIDTH, underlay->size.width - x),
              int_min(TILE_HEIGHT, underlay->size.height - y));
}

void underlay_start(Underlay *underlay, void *pixels, int pitch, PixelSize size) {
  const int columns = (size.width + TILE_WIDTH - 1) / TILE_WIDTH;
  const int count = columns * ((size.height + TILE_HEIGHT - 1) / TILE_HEIGHT);
  Tile *tiles = memory_resize(underlay->tiles, (size_t)count, sizeof *tiles);
  *underlay = (Underlay){pixels, pitch, size, columns, count, tiles};
  for (int i = 0; i < count; i++) {
    const Rect box = tile_box(underlay, i);
    tiles[i].corner = underlay->pixels + (int)box.y * pitch + (int)box.x * PIXEL_BYTES;
    tiles[i].row_bytes = (int)box.w * PIXEL_BYTES;
    tiles[i].height = (int)box.h;
    tiles[i].covered = false;
    tiles[i].changed = true;
    tiles[i].row_count = 0;
  }
}

/* Copies a row in pieces of a fixed size. A compiler turns each such memcpy into a few inline
 * instructions, which matters because a call of memcpy is slow in a browser. */
static void copy_row(char *to, const char *from, int bytes) {
  enum { PIECE = 64 };
  int done = 0;
  for (; done + PIECE <= bytes; done += PIECE) {
    memcpy(to + done, from + done, PIECE);
  }
  if (done < bytes) {
    memcpy(to + done, from + done, (size_t)(bytes - done));
  }
}

/* Saves the tile's rows, except for those at the bottom that only repeat the row above. */
static void save(Tile *tile, int pitch) {
  int last = tile->height - 1;
  while (last > 0 && memcmp(tile->corner + last * pitch, tile->corner + (last - 1) * pitch,
                            (size_t)tile->row_bytes) == 0) {
    last--;
  }
  for (; tile->row_count <= last; tile->row_count++) {
    copy_row(tile->rows[tile->row_count], tile->corner + tile->row_count * pitch, tile->row_bytes);
  }
}

void underlay_cover(Underlay *underlay, Rect box) {
  for (int row = (int)box.y / TILE_HEIGHT;
       box.w > 0 && box.h > 0 && row * TILE_HEIGHT < box.y + box.h; row++) {
    for (int column = (int)box.x / TILE_WIDTH; column * TILE_WIDTH < box.x + box.w; column++) {
      Tile *tile = &underlay->tiles[row * underlay->columns + column];
      if (tile->row_count == 0) {
        save(tile, underlay->pitch);
      }
      tile->covered = true;
      tile->changed = true;
    }
  }
}

void underlay_restore(Underlay *underlay) {
  for (Tile *tile = underlay->tiles; tile < underlay->tiles + underlay->count; tile++) {
    for (int y = 0; tile->covered && y < tile->height; y++) {
      copy_row(tile->corner + y * underlay->pitch, tile->rows[int_min(y, tile->row_count - 1)],
               tile->row_bytes);
    }
    tile->changed = tile->covered;
    tile->covered = false;
  }
}

bool underlay_next_change(const Underlay *underlay, int *next, Rect *box) {
  while (*next < underlay->count && !underlay->tiles[*next].changed) {
    ++*next;
  }
  if (*next == underlay->count) {
    return false;
  }
  /* Changed tiles that are neighbours in a row make one box. */
  const int first = (*next)++;
  while (*next % underlay->columns != 0 && underlay->tiles[*next].changed) {
    ++*next;
  }
  *box = rect_union(tile_box(underlay, first), tile_box(underlay, *next - 1));
  return true;
}
