/* TODO */
#pragma once

#include "export/surfaces.h"

/* In gif.c: rasters to a looping GIF. */

typedef struct GifWriter GifWriter;

/* A failure in any of these is left in the output. */
GifWriter *gif_begin(Output *output, PixelSize size, const Theme *theme);

/* Takes the pixels over. */
void gif_add_picture(GifWriter *writer, cairo_surface_t *raster, double seconds);
void gif_end(GifWriter *writer);
