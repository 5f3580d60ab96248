/* This file fills a map's tiles where they are too small to show their seams. A picture may then
 * have thousands, so they are not drawn one by one. */
#include "view/stage/stage.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Returns the number of the last tile in the unbroken row of tiles that starts with `first`. */
static int end_of_stretch(const TileMap *map, int first) {
  int last = first;
  while (last + 1 < map->tile_count && map->tiles[last + 1].row == map->tiles[last].row &&
         map->tiles[last + 1].column == map->tiles[last].column + 1) {
    last++;
  }
  return last;
}

/* Fills each unbroken row of tiles as one shape. */
static void fill_as_shapes(Canvas *canvas, const TileMap *map, Transform transform, Colour colour) {
  for (int first = 0, last = 0; first < map->tile_count; first = last + 1) {
    last = end_of_stretch(map, first);
    const Rect stretch =
        rect_union(tile_map_rect(map, map->tiles[first]), tile_map_rect(map, map->tiles[last]));
    canvas_fill(canvas, to_screen_rect(transform, stretch), colour);
  }
}

/* A PixelRange covers the pixels from `start` up to, but not including, `end`. */
typedef struct {
  int start, end;
} PixelRange;

/* Returns the pixels of each column or row, counted from the corner of `pixels` and cut off at its
 * sides. Each that is in view has at least one. The caller frees the array. */
static PixelRange *ranges_on(Axis axis, const TileMap *map, Transform in_pixels, Rect pixels) {
  const int count = axis == AXIS_X ? map->columns : map->rows;
  PixelRange *ranges = memory_alloc((size_t)count, sizeof *ranges);
  double start = round(in_pixels.origin.on[axis]) - pixels.pos[axis];
  for (int i = 0; i < count; i++) {
    const double end =
        round(to_screen_on(in_pixels, axis, (i + 1) * map->cell_size.on[axis])) - pixels.pos[axis];
    ranges[i] = (PixelRange){(int)number_clamp(start, 0, pixels.size[axis]),
                             (int)number_clamp(fmax(end, start + 1), 0, pixels.size[axis])};
    start = end;
  }
  return ranges;
}

/* Returns a mask of the tiles for this box of whole pixels. The caller destroys it. */
static cairo_surface_t *mask_of(const TileMap *map, Transform in_pixels, Rect pixels) {
  cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)pixels.w, (int)pixels.h);
  unsigned char *data = cairo_image_surface_get_data(mask);
  const ptrdiff_t stride = cairo_image_surface_get_stride(mask);
  PixelRange *columns = ranges_on(AXIS_X, map, in_pixels, pixels);
  PixelRange *rows = ranges_on(AXIS_Y, map, in_pixels, pixels);
  for (const MapCell *tile = map->tiles; data != NULL && tile < map->tiles + map->tile_count;
       tile++) {
    const PixelRange across = columns[tile->column];
    for (int y = rows[tile->row].start; y < rows[tile->row].end; y++) {
      for (int x = across.start; x < across.end; x++) {
        data[y * stride + x] = UINT8_MAX;
      }
    }
  }
  cairo_surface_mark_dirty(mask);
  free(columns);
  free(rows);
  return mask;
}

void tiles_fill(Canvas *canvas, const TileMap *map, Transform transform, Colour colour) {
  if (canvas->rehearsal != NULL || !canvas_is_image(canvas)) {
    fill_as_shapes(canvas, map, transform, colour);
    return;
  }
  const Transform in_pixels = {transform.scale * canvas->scale,
                               vec_times(transform.origin, canvas->scale)};
  const Vec size = tile_map_size(map);
  const Rect seen = rect_intersection(to_screen_rect(in_pixels, rect(0, 0, size.x, size.y)),
                                      rect_times(canvas->clip, canvas->scale));
  if (map->tile_count == 0 || seen.w <= 0 || seen.h <= 0) {
    return;
  }
  const Rect pixels = rect(floor(seen.x), floor(seen.y), ceil(seen.w) + 2, ceil(seen.h) + 2);
  cairo_surface_t *mask = mask_of(map, in_pixels, pixels);
  const size_t bytes = (size_t)cairo_image_surface_get_stride(mask) * (size_t)pixels.h;
  canvas_stencil(canvas, mask, hash_with_bytes(0, cairo_image_surface_get_data(mask), bytes),
                 rect_corner(pixels), colour);
  cairo_surface_destroy(mask);
}
