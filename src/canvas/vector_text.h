/* TODO */
#pragma once

#include "canvas/font_picker.h"

/* In vector_text.c: draws the span on a PDF or SVG, spaced so that it fills `width`. */
void vector_text_draw(cairo_t *cairo, FontPicker *picker, const Span *span, Vec start, int pixels,
                      double width);
