/* Lines of text, measured and rendered by SDL2_ttf. Use it from one thread only. */
#pragma once

#include "canvas/faces.h"

#include <cairo.h>

typedef struct Fonts Fonts;

typedef struct {
  cairo_surface_t *surface; /* Good until the next call. NULL for a line with nothing in it. */
  int baseline;
} TextMask;

/* Returns NULL after an error. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);
Faces *fonts_faces(const Fonts *fonts);

int fonts_width(Fonts *fonts, FontStyle style, int pixels, const char *line);
int fonts_run_width(Fonts *fonts, const TextRun *run, int pixels);
TextMask fonts_mask(Fonts *fonts, FontStyle style, int pixels, const char *line);
