/* Text for PDF and SVG: the same fonts through cairo, spaced to the widths that SDL2_ttf measured.
 */
#pragma once

#include "base/geometry.h"
#include "canvas/fonts.h"

/* Draws in the current colour, from a point on the baseline. In a PDF the text can be selected. In
 * an SVG it is outlines, which look the same where the font is not installed. */
void vector_text_draw(cairo_t *cairo, Fonts *fonts, Vec start, FontStyle style, int pixels,
                      const char *line);
