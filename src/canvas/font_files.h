/* Which font file draws which character: the built-in ones first, then the system's. */
#pragma once

#include "base/text.h"

#include <SDL_ttf.h>
#include <cairo.h>
#include <hb.h>

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_COUNT } FontStyle;

enum { MAX_FACES = 32, MAX_RUNS = 208 };

typedef struct FontFiles FontFiles;

/* A stretch of a line in one face and one script. */
typedef struct {
  const char *text;
  int length;
  int face;
  hb_script_t script;
  bool right_to_left;
} TextRun;

/* Returns NULL after an error. */
FontFiles *font_files_open(Error *error);
void font_files_close(FontFiles *files);

/* Splits a line into at most MAX_RUNS runs, in their order on screen. Returns how many. */
int font_files_split(FontFiles *files, FontStyle style, const char *line, TextRun *runs);

/* The run's font at a size in pixels, set to its script. Good until the next call. */
TTF_Font *font_files_font(FontFiles *files, const TextRun *run, int pixels);

/* The same face for vector output: to place its glyphs, and to draw them. */
hb_font_t *font_files_shaper(const FontFiles *files, int face);
cairo_font_face_t *font_files_outlines(FontFiles *files, int face);

/* A warning that names the characters no font had since the last call. False if there are none. */
bool font_files_take_warning(FontFiles *files, Phrase *warning);
