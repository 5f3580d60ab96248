/* Hatching is a set of parallel lines that rise to the right at 45 degrees. This module works out
 * their pixels directly, which is many times as fast as having cairo stroke them. All lengths are
 * in pixels. */
#pragma once

#include "base/geometry.h"

#include <cairo.h>

/* Returns a new mask of this size, which says how much of each pixel the lines cover. The lines are
 * `width` wide. They cross the top side at each multiple of `spacing`, except 0, and must not touch
 * each other. Release the mask with cairo_surface_destroy. */
cairo_surface_t *hatching_mask(PixelSize size, double spacing, double width);
