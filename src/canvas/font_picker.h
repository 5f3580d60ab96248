/* Picks the typeface that draws each character: a built-in one, or else an installed one. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"

#include <cairo.h>
#include <hb.h>

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_COUNT } FontStyle;

typedef struct {
  hb_blob_t *file;
  int index; /* In the file, as in a SystemFont. */
  hb_font_t *glyphs;
  int place; /* Among the installed fonts, from 1. 0: it is built in. */
} Typeface;

/* A stretch of a line in one typeface and one script. */
typedef struct {
  const char *text;
  int length;
  const Typeface *typeface; /* Lasts as long as the picker. */
  hb_script_t script;
  bool right_to_left;
} Span;

enum { MAX_SPANS = 208 };

typedef struct FontPicker FontPicker;

FontPicker *font_picker_new(void);
void font_picker_free(FontPicker *picker);

/* Splits a line into at most MAX_SPANS spans, in their order on screen. Returns how many. */
int font_picker_split(FontPicker *picker, FontStyle style, const char *line, Span *spans);

/* The typeface as cairo draws it. NULL if FreeType cannot read it. */
cairo_font_face_t *font_picker_outlines(FontPicker *picker, const Typeface *typeface);

/* A warning that names the characters no font had since the last call. False if there are none. */
bool font_picker_take_warning(FontPicker *picker, Phrase *warning);
