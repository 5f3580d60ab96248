#include "export/raster.h"

#include "base/memory.h"
#include "view/picture.h"

#include <stdlib.h>

cairo_surface_t *raster_new(PixelSize size) {
  static const cairo_user_data_key_t owner;
  /* With our own pixels, running out of memory gets its message, not a blank picture. */
  uint32_t *pixels = memory_alloc((size_t)size.width * (size_t)size.height, sizeof *pixels);
  cairo_surface_t *raster = cairo_image_surface_create_for_data(
      (unsigned char *)pixels, CAIRO_FORMAT_RGB24, size.width, size.height, size.width * 4);
  cairo_surface_set_user_data(raster, &owner, pixels, free);
  return raster;
}

cairo_surface_t *raster_of(const Snapshot *snapshot, PixelSize size, Fonts *fonts) {
  cairo_surface_t *raster = raster_new(size);
  picture_draw(raster, size, snapshot, fonts, NULL);
  return raster;
}

const uint32_t *raster_row(cairo_surface_t *raster, int y) {
  const void *row =
      cairo_image_surface_get_data(raster) + y * cairo_image_surface_get_stride(raster);
  return row;
}
