/* What a picture is drawn on, and its way into an output: pixels to a PNG or a GIF, or a PDF or
 * SVG. */
#pragma once

#include "canvas/fonts.h"
#include "canvas/theme.h"
#include "os/output.h"
#include "playback/snapshot.h"

#include <cairo-pdf.h>

/* Release it with cairo_surface_destroy. */
cairo_surface_t *raster_new(PixelSize size);
cairo_surface_t *raster_of(const Snapshot *snapshot, PixelSize size, Fonts *fonts);

/* One row, as 0x??RRGGBB. */
const uint32_t *raster_row(cairo_surface_t *raster, int y);
/* Takes the pixels and the bookmark over, and leaves a failure in the output. It
 * draws nothing, so any thread may call it. */
void png_write_raster(Output *output, cairo_surface_t *raster, Text bookmark);

/* The size is in points. For a slide, a point stands for a pixel. */
cairo_surface_t *vector_pdf_begin(Output *output, const char *title, double width, double height);
cairo_surface_t *vector_svg_begin(Output *output, PixelSize size);

/* Finishes and frees the surface. A failure is left in the output. */
void vector_end(Output *output, cairo_surface_t *surface);
