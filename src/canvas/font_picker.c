#include "canvas/font_picker.h"

#include "base/assets.h"
#include "base/memory.h"
#include "os/bidi.h"
#include "os/system.h"

#include <cairo-ft.h>
#include <stdlib.h>

enum { MAX_TYPEFACES = 32, MOST_MISSING = 24 };

/* A Typeface's `index` has the face in its low FACE_BITS bits, and the instance above them. */
enum { FACE_BITS = 16, FACE_MASK = (1 << FACE_BITS) - 1 };

struct FontPicker {
  Typeface typefaces[MAX_TYPEFACES]; /* The built-in typefaces come first, indexed by FontStyle. */
  cairo_font_face_t *outlines[MAX_TYPEFACES]; /* A typeface's outlines are made at first use. */
  int count;
  /* Listing the installed fonts is slow, so this is NULL until the built-in ones lack a
   * character. */
  SystemFonts *installed;
  uint32_t missing[MOST_MISSING]; /* No font has these characters. */
  int missing_count;
  int missing_told; /* Warnings have listed this many of the missing characters so far. */
};

/* Adds a typeface to the picker, which must have room for it. Takes ownership of `file`. */
static const Typeface *add_typeface(FontPicker *picker, hb_blob_t *file, int index, int rank) {
  const unsigned instance = (unsigned)index >> FACE_BITS;
  hb_face_t *face = hb_face_create(file, (unsigned)index & FACE_MASK);
  hb_font_t *glyphs = hb_font_create(face);
  if (instance > 0) {
    hb_font_set_var_named_instance(glyphs, instance - 1);
  }
  hb_face_destroy(face);
  picker->typefaces[picker->count] = (Typeface){file, index, glyphs, rank};
  return &picker->typefaces[picker->count++];
}

FontPicker *font_picker_new(void) {
  static const char *const names[FONT_COUNT] = {"IBMPlexSans-Regular", "IBMPlexSans-SemiBold",
                                                "IBMPlexMono-Regular"};
  FontPicker *picker = memory_alloc(1, sizeof *picker);
  for (int style = 0; style < FONT_COUNT; style++) {
    const Asset *file = asset_find("fonts", names[style]);
    add_typeface(
        picker,
        hb_blob_create(file->bytes, (unsigned)file->size, HB_MEMORY_MODE_READONLY, NULL, NULL), 0,
        0);
  }
  return picker;
}

void font_picker_free(FontPicker *picker) {
  for (int i = 0; i < picker->count; i++) {
    cairo_font_face_destroy(picker->outlines[i]);
    hb_font_destroy(picker->typefaces[i].glyphs);
    hb_blob_destroy(picker->typefaces[i].file);
  }
  system_fonts_close(picker->installed);
  free(picker);
}

/* A FreeTypeFile holds what must stay alive for as long as cairo uses a font. */
typedef struct {
  FT_Library library;
  hb_blob_t *file;
} FreeTypeFile;

static void release(void *context) {
  FreeTypeFile *held = context;
  FT_Done_FreeType(held->library);
  hb_blob_destroy(held->file);
  free(held);
}

/* Returns a cairo font for one face of the file, or NULL if FreeType cannot read it. The font keeps
 * a reference to the file until cairo destroys the font. */
static cairo_font_face_t *cairo_face_of(hb_blob_t *file, int index) {
  static const cairo_user_data_key_t key;
  FreeTypeFile *held = memory_alloc(1, sizeof *held);
  held->file = hb_blob_reference(file);
  unsigned size = 0;
  const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(file, &size);
  FT_Face face = NULL;
  if (FT_Init_FreeType(&held->library) != 0 ||
      FT_New_Memory_Face(held->library, bytes, (FT_Long)size, index, &face) != 0) {
    release(held);
    return NULL;
  }
  cairo_font_face_t *font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
  cairo_font_face_set_user_data(font, &key, held, release);
  return font;
}

cairo_font_face_t *font_picker_outlines(FontPicker *picker, const Typeface *typeface) {
  cairo_font_face_t **outlines = &picker->outlines[typeface - picker->typefaces];
  if (*outlines == NULL) {
    *outlines = cairo_face_of(typeface->file, typeface->index);
  }
  return *outlines;
}

static bool has_glyph(const Typeface *typeface, uint32_t character) {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(typeface->glyphs, character, &glyph);
}

/* Returns the typeface of an installed font, and loads it at first use. Returns NULL if the picker
 * has no room for another. */
static const Typeface *installed_typeface(FontPicker *picker, const SystemFont *font, int rank) {
  for (int i = FONT_COUNT; i < picker->count; i++) {
    if (picker->typefaces[i].rank == rank) {
      return &picker->typefaces[i];
    }
  }
  if (picker->count == MAX_TYPEFACES) {
    return NULL;
  }
  return add_typeface(picker, hb_blob_create_from_file(font->path.text), font->index, rank);
}

static void note_missing(FontPicker *picker, uint32_t character) {
  for (int i = 0; i < picker->missing_count; i++) {
    if (picker->missing[i] == character) {
      return;
    }
  }
  if (picker->missing_count < MOST_MISSING) {
    picker->missing[picker->missing_count++] = character;
  }
}

/* Returns the first typeface that has the character: the style's own, the regular one, or an
 * installed one. If none has it, notes it as missing and returns the style's own. */
static const Typeface *pick(FontPicker *picker, FontStyle style, uint32_t character) {
  if (has_glyph(&picker->typefaces[style], character)) {
    return &picker->typefaces[style];
  }
  if (has_glyph(&picker->typefaces[FONT_REGULAR], character)) {
    return &picker->typefaces[FONT_REGULAR];
  }
  if (picker->installed == NULL) {
    picker->installed = system_fonts_open();
  }
  SystemFont font;
  for (int cursor = 0; system_fonts_next(picker->installed, character, &cursor, &font);) {
    const Typeface *typeface = installed_typeface(picker, &font, cursor);
    if (typeface != NULL && has_glyph(typeface, character)) {
      return typeface;
    }
  }
  note_missing(picker, character);
  return &picker->typefaces[style];
}

static int compare_places(const void *a, const void *b) {
  return ((const Span *)a)->place - ((const Span *)b)->place;
}

/* Returns whether the character stays in the span before it, as spaces, joiners and accents do. */
static bool joins_previous_span(uint32_t character) {
  return character == ' ' ||
         hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_INHERITED;
}

int font_picker_split(FontPicker *picker, FontStyle style, const char *line, Span *spans) {
  const int length = utf8_length(line);
  int *places = memory_alloc((size_t)length, sizeof *places);
  signed char *levels = memory_alloc((size_t)length, sizeof *levels);
  bidi_order(line, length, places, levels);
  int count = 0;
  for (int i = 0; i < length; i++) {
    const char *start = line;
    const uint32_t character = utf8_next(&line);
    const bool turns = i == 0 || levels[i] != levels[i - 1];
    const bool stays = count == MAX_SPANS || (!turns && joins_previous_span(character));
    const Typeface *typeface = stays ? spans[count - 1].typeface : pick(picker, style, character);
    /* The built-in typefaces hold only scripts that need no shaping of their own. */
    const hb_script_t script = typeface->rank == 0
                                   ? HB_SCRIPT_LATIN
                                   : hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (!stays &&
        (turns || spans[count - 1].typeface != typeface || spans[count - 1].script != script)) {
      spans[count++] = (Span){start, typeface, 0, script, levels[i] % 2 == 1, places[i]};
    }
    spans[count - 1].length += (int)(line - start);
  }
  qsort(spans, (size_t)count, sizeof *spans, compare_places);
  free(places);
  free(levels);
  return count;
}

bool font_picker_take_warning(FontPicker *picker, Phrase *warning) {
  if (picker->missing_told == picker->missing_count) {
    return false;
  }
  Text characters = {0};
  for (; picker->missing_told < picker->missing_count; picker->missing_told++) {
    const uint32_t character = picker->missing[picker->missing_told];
    text_addf(&characters, " %s (U+%04X)", utf8_encode(character).text, (unsigned)character);
  }
  *warning = phrase("no font at hand has these characters:%s", characters.data);
  text_free(&characters);
  return true;
}
