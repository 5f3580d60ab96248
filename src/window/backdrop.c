#include "window/backdrop.h"

#include "export/surfaces.h"
#include "session/display.h"

#include <stdlib.h>
#include <string.h>

static size_t row_size(const Backdrop *backdrop) {
  return (size_t)backdrop->size.width * sizeof(uint32_t);
}

static cairo_surface_t *in_order(const Backdrop *backdrop, cairo_surface_t *surface) {
  if (backdrop->swaps_red_and_blue) {
    canvas_swap_red_and_blue(surface);
  }
  return surface;
}

static void update(Backdrop *backdrop, const Session *session, bool stale) {
  const PixelSize size = session->size;
  if (backdrop->pixels == NULL || size.width != backdrop->size.width ||
      size.height != backdrop->size.height) {
    backdrop_free(backdrop);
    backdrop->pixels = in_order(backdrop, raster_new(size));
    backdrop->size = size;
    backdrop->source_rows = memory_alloc((size_t)size.height, sizeof(int));
  } else if (!stale) {
    return;
  }
  display_draw_still(session, backdrop->pixels, NULL);
  for (int y = 1; y < size.height; y++) {
    const int above = backdrop->source_rows[y - 1];
    const bool repeats = memcmp(raster_row(backdrop->pixels, y),
                                raster_row(backdrop->pixels, above), row_size(backdrop)) == 0;
    backdrop->source_rows[y] = repeats ? above : y;
  }
}

void backdrop_draw(Backdrop *backdrop, const Session *session, Redraw redraw, void *pixels,
                   int pitch) {
  update(backdrop, session, redraw == REDRAW_ALL);
  for (int y = 0; y < backdrop->size.height; y++) {
    memcpy((char *)pixels + y * pitch, raster_row(backdrop->pixels, backdrop->source_rows[y]),
           row_size(backdrop));
  }
  cairo_surface_t *target = cairo_image_surface_create_for_data(
      pixels, CAIRO_FORMAT_RGB24, backdrop->size.width, backdrop->size.height, pitch);
  display_draw_moving(session, in_order(backdrop, target), NULL);
  cairo_surface_destroy(target);
}

void backdrop_free(Backdrop *backdrop) {
  cairo_surface_destroy(backdrop->pixels);
  free(backdrop->source_rows);
  *backdrop = (Backdrop){.swaps_red_and_blue = backdrop->swaps_red_and_blue};
}
