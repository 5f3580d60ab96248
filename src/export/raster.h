/* A snapshot as pixels. */
#pragma once

#include "canvas/fonts.h"
#include "playback/snapshot.h"

/* Release it with cairo_surface_destroy. */
cairo_surface_t *raster_new(PixelSize size);
cairo_surface_t *raster_of(const Snapshot *snapshot, PixelSize size, Fonts *fonts);

/* One row, as 0x??RRGGBB. */
const uint32_t *raster_row(cairo_surface_t *raster, int y);
