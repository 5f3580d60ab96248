/* The font picker chooses the typeface that draws each character. It prefers the fonts that are
 * built into the program. For a character that those lack, it searches the fonts that are installed
 * on the system. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"

#include <cairo.h>
#include <hb.h>

/* A FontStyle names one of the built-in fonts. FONT_MONO has letters of equal width, for code.
 * FONT_COUNT is the number of styles. */
typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_COUNT } FontStyle;

/* A Typeface is one loaded font, at no particular size. The picker owns it. */
typedef struct {
  hb_blob_t *file; /* HarfBuzz holds the bytes of the font's file here. */
  /* A file may hold several faces, and the low 16 bits of `index` say which one is meant. A
   * variable font has preset styles, such as bold. The higher bits choose one, counted from 1, or
   * are 0. */
  int index;
  hb_font_t *glyphs; /* HarfBuzz looks up and positions the typeface's glyphs with this font. */
  /* `rank` is the font's number in the list of installed fonts, from 1. A built-in font has 0. */
  int rank;
} Typeface;

/* A Span is a stretch of a line of text that has one typeface, one script and one direction. */
typedef struct {
  const char *text; /* `text` points into the line, and is not terminated at the span's end. */
  const Typeface *typeface; /* The typeface is valid until the picker is freed. */
  int length;               /* The length of the text is in bytes. */
  /* A script is a writing system, such as Arabic. All text in a built-in font counts as Latin. */
  hb_script_t script;
  bool right_to_left; /* The span is read from right to left. */
  int place; /* This many of the line's characters stand to the left of the span's first one. */
} Span;

/* A line is split into at most this many spans. The last one takes all that is left of the line. */
enum { MAX_SPANS = 208 };

/* A FontPicker keeps the typefaces that it has loaded, and the characters that it found in none. */
typedef struct FontPicker FontPicker;

/* Returns a picker that has loaded the built-in fonts. Release it with font_picker_free. */
FontPicker *font_picker_new(void);

/* Frees the picker and its typefaces. NULL is not allowed. */
void font_picker_free(FontPicker *picker);

/* Splits a line of UTF-8 into spans, and returns how many there are: 0 for an empty line. `spans`
 * must have room for MAX_SPANS. The spans are stored in the order in which to draw them from left
 * to right. Unicode's rules for bidirectional text decide that order.
 *
 * A character gets the first font that has it: that of `style`, the regular one, or an installed
 * one. `style` plays no part in choosing an installed font. A character that no font has gets the
 * font of `style`. A space or a combining accent stays in the span before it, unless the
 * direction changes there. */
int font_picker_split(FontPicker *picker, FontStyle style, const char *line, Span *spans);

/* Returns one of the picker's typefaces in the form that cairo draws with, or NULL if FreeType
 * cannot read its file. The picker owns the result. */
cairo_font_face_t *font_picker_outlines(FontPicker *picker, const Typeface *typeface);

/* Sets *warning to a message that lists the characters which were found in no font since the last
 * call. Returns false, and leaves *warning alone, if there are none. No character is listed twice,
 * and a picker lists no more than 24 in its lifetime. */
bool font_picker_take_warning(FontPicker *picker, Phrase *warning);
