#include "canvas/hatching.h"

#include "base/memory.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Returns the share of a pixel in which x + y, measured from the pixel's centre, is below `sum`. */
static double share_below(double sum) {
  const double corner = 1 - fmin(1, fabs(sum));
  const double triangle = corner * corner / 2;
  return sum < 0 ? triangle : 1 - triangle;
}

cairo_surface_t *hatching_mask(PixelSize size, double spacing, double width) {
  /* A pixel's cover depends only on x + y. So each row is the one above it, shifted by a pixel. */
  const int count = size.width + size.height;
  unsigned char *covers = memory_alloc((size_t)count, sizeof *covers);
  const double half_width_along_x = width / sqrt(2);
  for (int i = 0; i < count; i++) {
    const double centre = i + 1;
    const double to_line = fmax(1, round(centre / spacing)) * spacing - centre;
    covers[i] = (unsigned char)lround(UCHAR_MAX * (share_below(to_line + half_width_along_x) -
                                                   share_below(to_line - half_width_along_x)));
  }
  cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, size.width, size.height);
  const ptrdiff_t stride = cairo_image_surface_get_stride(mask);
  for (int y = 0; y < cairo_image_surface_get_height(mask); y++) {
    memcpy(cairo_image_surface_get_data(mask) + y * stride, covers + y, (size_t)size.width);
  }
  cairo_surface_mark_dirty(mask);
  free(covers);
  return mask;
}
