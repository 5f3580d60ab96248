/* PDF and SVG surfaces that write to an output. */
#pragma once

#include "base/geometry.h"
#include "files/output.h"

#include <cairo-pdf.h>

/* The size is in points. For a slide, a point stands for a pixel. */
cairo_surface_t *vector_pdf_begin(Output *output, double width, double height);
cairo_surface_t *vector_svg_begin(Output *output, PixelSize size);

/* Finishes and frees the surface. A failure is left in the output. */
void vector_end(Output *output, cairo_surface_t *surface);
