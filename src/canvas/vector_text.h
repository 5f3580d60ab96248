/* This module draws text on a PDF or an SVG. SDL2_ttf can only draw pixels, so here cairo draws the
 * same fonts as shapes. */
#pragma once

#include "canvas/font_picker.h"

/* Draws a span, which is a stretch of a line in one typeface, in cairo's current colour. The span
 * must come from `picker`. `start` is the left end of its baseline, and `pixels` is the font size.
 * Those two and `width` are in cairo's current coordinates. The glyphs keep their shapes, but are
 * spaced to fill exactly `width`, so that the text takes the room that SDL2_ttf measured for it.
 *
 * In a PDF the text can be selected, unless the typeface lacks one of its characters. In an SVG it
 * becomes outlines. */
void vector_text_draw(cairo_t *cairo, FontPicker *picker, const Span *span, Vec start, int pixels,
                      double width);
