/* Pictures to a looping GIF. Each stores only what differs from the one before. */
#pragma once

#include "base/geometry.h"
#include "canvas/theme.h"
#include "os/output.h"

#include <cairo.h>

typedef struct GifWriter GifWriter;

/* A failure in any of these is left in the output. */
GifWriter *gif_begin(Output *output, PixelSize size, const Theme *theme);

/* Takes the pixels over. */
void gif_add_picture(GifWriter *writer, cairo_surface_t *raster, double seconds);
void gif_end(GifWriter *writer);
