/* This module measures single lines of UTF-8 text with SDL2_ttf, and makes masks of them for an
 * image or draws them on a PDF or an SVG. It must be used from one thread only. A character that
 * the built-in fonts lack is taken from a font that is installed on the system.
 *
 * All positions and lengths are in the surface's pixels, and the parameter `pixels` is the font
 * size: the height of an em, not of a line. The baseline is the line on which the letters stand. */
#pragma once

#include "canvas/font_picker.h"

/* A Fonts holds the open fonts, and a cache of the lines that were lately measured or drawn. */
typedef struct Fonts Fonts;

/* Starts SDL2_ttf and loads the built-in fonts. Release the result with fonts_close. Returns NULL,
 * and sets `error`, if SDL2_ttf cannot start. */
Fonts *fonts_open(Error *error);

/* Frees the fonts and shuts SDL2_ttf down. NULL is allowed. */
void fonts_close(Fonts *fonts);

/* Returns the line's width, which is the same on every kind of surface. */
int fonts_width(Fonts *fonts, FontStyle style, int pixels, const char *line);

/* A LineMask says how much of each pixel the letters of a line cover. It is as wide as fonts_width
 * says, so any part of a letter beyond that width is cut off. */
typedef struct {
  /* The surface never changes. It is NULL if the line has no width or is too large for cairo. */
  cairo_surface_t *surface;
  int top; /* The mask starts this many pixels below the baseline, so `top` is mostly negative. */
  uint64_t hash; /* The hash stands for the line's text, style and size. */
} LineMask;

/* Returns the mask through which to paint the line on an image surface. Its surface is
 * valid until the next call of a function in this header, unless the caller takes a reference. */
LineMask fonts_mask(Fonts *fonts, FontStyle style, int pixels, const char *line);

/* Draws the line on a PDF or an SVG in cairo's current colour, with the left end of its baseline at
 * `start`. In a PDF the text can be selected, except for a stretch with a character that no font
 * has. In an SVG it becomes outlines, which look the same on a computer that lacks the font. This
 * changes cairo's font and may fill and clear its current path. */
void fonts_draw_vector(Fonts *fonts, cairo_t *cairo, Vec start, FontStyle style, int pixels,
                       const char *line);

/* Sets *warning to a message that lists the characters which were measured or drawn since the last
 * call, and which no font has. Returns false, and leaves *warning alone, if there are none. No
 * character is listed twice, and a Fonts lists no more than 24 in its lifetime. */
bool fonts_take_warning(Fonts *fonts, Phrase *warning);
