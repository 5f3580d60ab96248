/* Lines of text, measured and rendered by SDL2_ttf. Use it from one thread only. */
#pragma once

#include "canvas/font_files.h"

#include <cairo.h>

typedef struct Fonts Fonts;

/* Returns NULL after an error. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);
FontFiles *fonts_files(const Fonts *fonts);

int fonts_width(Fonts *fonts, FontStyle style, int pixels, const char *line);
int fonts_run_width(Fonts *fonts, const TextRun *run, int pixels);
/* Its origin is the start of the baseline. Good until the next call. NULL for an empty line. */
cairo_surface_t *fonts_mask(Fonts *fonts, FontStyle style, int pixels, const char *line);
