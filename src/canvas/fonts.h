/* Lines of text, measured by SDL2_ttf and drawn on any surface. Use it from one thread only. */
#pragma once

#include "canvas/font_picker.h"

typedef struct Fonts Fonts;

/* Returns NULL after an error. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

/* Sizes and places are in pixels. */
int fonts_width(Fonts *fonts, FontStyle style, int pixels, const char *line);
/* The box that the line stays in on pixels, from the start of its baseline. */
Rect fonts_reach(Fonts *fonts, FontStyle style, int pixels, const char *line);
/* In the current colour, from a point on the baseline. In a PDF the text can be selected. In an SVG
 * it is outlines, which look the same where the font is not installed. */
void fonts_draw(Fonts *fonts, cairo_t *cairo, Vec start, FontStyle style, int pixels,
                const char *line);

/* A warning that names the characters no font had since the last call. False if there are none. */
bool fonts_take_warning(Fonts *fonts, Phrase *warning);
