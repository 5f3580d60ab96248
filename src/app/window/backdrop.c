#include "app/window/backdrop.h"

#include "app/session/scenery.h"
#include "export/raster.h"

#include <string.h>

static size_t row_size(const Backdrop *backdrop) {
  return (size_t)backdrop->size.width * sizeof(uint32_t);
}

void backdrop_update(Backdrop *backdrop, const Session *session) {
  const PixelSize size = session->size;
  if (backdrop->pixels == NULL || size.width != backdrop->size.width ||
      size.height != backdrop->size.height) {
    backdrop_free(backdrop);
    backdrop->pixels = raster_new(size);
    backdrop->size = size;
    backdrop->source_rows = memory_alloc((size_t)size.height, sizeof(int));
  } else if (session->redraw != REDRAW_ALL) {
    return;
  }
  scenery_draw_still(session, backdrop->pixels, NULL);
  for (int y = 1; y < size.height; y++) {
    const int above = backdrop->source_rows[y - 1];
    const bool repeats = memcmp(raster_row(backdrop->pixels, y),
                                raster_row(backdrop->pixels, above), row_size(backdrop)) == 0;
    backdrop->source_rows[y] = repeats ? above : y;
  }
}

void backdrop_copy(const Backdrop *backdrop, void *pixels, int pitch) {
  for (int y = 0; y < backdrop->size.height; y++) {
    memcpy((char *)pixels + y * pitch, raster_row(backdrop->pixels, backdrop->source_rows[y]),
           row_size(backdrop));
  }
}

void backdrop_free(Backdrop *backdrop) {
  cairo_surface_destroy(backdrop->pixels);
  free(backdrop->source_rows);
  *backdrop = (Backdrop){0};
}
