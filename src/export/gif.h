/* A GifWriter encodes a series of pictures as a GIF that loops for ever. Its functions return no
 * error: a failure is recorded in the Output, and output_finish reports it. */
#pragma once

#include "export/surfaces.h"

typedef struct GifWriter GifWriter;

/* Writes the GIF's header, and returns a writer for pictures of this size, never NULL. The palette
 * is made from the theme's colours, so draw the pictures in that theme. `output` must be open, and
 * is borrowed until gif_end. */
GifWriter *gif_begin(Output *output, PixelSize size, const Theme *theme);

/* Adds a picture that stays on screen for `seconds`. A GIF holds that time in hundredths, from 0.02
 * to 655.35, and what rounding loses is carried over to the next picture. The writer takes
 * ownership of `raster`, which must be an RGB24 image surface of the GIF's size, such as raster_of
 * returns. */
void gif_add_picture(GifWriter *writer, cairo_surface_t *raster, double seconds);

/* Writes the end of the GIF and frees the writer. The output stays open. */
void gif_end(GifWriter *writer);
