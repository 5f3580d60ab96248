/* This module makes the cairo surfaces on which saved pictures are drawn, and writes them to files.
 * A raster is a surface of pixels in memory, for a PNG or a GIF. A vector surface writes a PDF or
 * an SVG.
 *
 * An Output must be open, and is not closed here. A failed write is recorded in it, and
 * output_finish reports that. */
#pragma once

#include "canvas/fonts.h"
#include "canvas/theme.h"
#include "os/output.h"
#include "playback/snapshot.h"

#include <cairo-pdf.h>

/* Returns a new black raster with no alpha channel. Release it with cairo_surface_destroy. */
cairo_surface_t *raster_new(PixelSize size);

/* Returns a new raster that is wholly transparent. Release it with cairo_surface_destroy. */
cairo_surface_t *raster_new_clear(PixelSize size);

/* Returns a new raster on which the snapshot, which holds all that one picture shows, has been
 * drawn. Release it with cairo_surface_destroy. */
cairo_surface_t *raster_of(const Snapshot *snapshot, PixelSize size, Fonts *fonts);

/* Returns a pointer to row `y` of the raster's pixels, where 0 is the top row. Each pixel is
 * 0x??RRGGBB, and its top byte means nothing unless the raster came from raster_new_clear. */
const uint32_t *raster_row(cairo_surface_t *raster, int y);

/* Writes the raster as a PNG that carries `bookmark`, the text from which hitstep can open the
 * picture again. It takes ownership of `raster` and `bookmark`, and frees them even if the write
 * fails. It draws nothing and uses no font, so any thread may call it. */
void png_write_raster(Output *output, cairo_surface_t *raster, Text bookmark);

/* Returns a surface that writes a PDF, with `title` in its metadata. `width` and `height` give the
 * size of a PDF page in points, of which 72 make an inch. A slide passes its size in pixels, so
 * that one point stands for one pixel. Draw on the surface, and then call vector_end. */
cairo_surface_t *vector_pdf_begin(Output *output, const char *title, double width, double height);

/* Returns a surface that writes an SVG of this size, in px. Draw on it, and then call
 * vector_end. */
cairo_surface_t *vector_svg_begin(Output *output, PixelSize size);

/* Writes the rest of the PDF or SVG, and frees the surface. Pass the output that it began with. */
void vector_end(Output *output, cairo_surface_t *surface);
