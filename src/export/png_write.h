/* Pixels to a PNG file. It draws nothing, so any thread may call it. */
#pragma once

#include "files/output.h"

#include <cairo.h>

/* The name of the text chunk that holds the bookmark. */
#define PNG_BOOKMARK_KEY "hitstep"

/* A failure is left in the output, for output_finish to report. */
void png_write_raster(Output *output, cairo_surface_t *raster, const Text *bookmark);
