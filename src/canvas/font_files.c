#include "canvas/font_files.h"

#include "base/assets.h"
#include "base/memory.h"
#include "os/system.h"

#include <cairo-ft.h>

#include <stdlib.h>

enum { OPEN_FONTS = 48, MOST_MISSING = 24 };

typedef struct {
  hb_blob_t *blob;
  hb_font_t *glyphs;
  int index;
  int installed;               /* Its place among the installed fonts, from 1. 0: it is built in. */
  cairo_font_face_t *outlines; /* Made at first use. */
} Face;

typedef struct {
  TTF_Font *font;
  int face, pixels;
  unsigned long long last_use;
} OpenFont;

struct FontFiles {
  Face faces[MAX_FACES];
  int count;
  OpenFont open[OPEN_FONTS];
  unsigned long long uses;
  SystemFonts *installed; /* Listed only when a character is missing: that takes a while. */
  uint32_t missing[MOST_MISSING];
  int missing_count, missing_told;
};

static void add_face(FontFiles *files, hb_blob_t *blob, int index, int installed) {
  const unsigned instance = (unsigned)index >> 16;
  hb_face_t *face = hb_face_create(blob, (unsigned)index & 0xFFFF);
  hb_font_t *glyphs = hb_font_create(face);
  if (instance > 0) {
    hb_font_set_var_named_instance(glyphs, instance - 1);
  }
  files->faces[files->count++] = (Face){blob, glyphs, index, installed, NULL};
  hb_face_destroy(face);
}

FontFiles *font_files_open(Error *error) {
  static const char *const names[FONT_COUNT] = {"IBMPlexSans-Regular", "IBMPlexSans-SemiBold",
                                                "IBMPlexMono-Regular"};
  if (TTF_Init() != 0) {
    fail(error, "cannot start SDL2_ttf: %s", TTF_GetError());
    return NULL;
  }
  FontFiles *files = memory_alloc(1, sizeof *files);
  for (int style = 0; style < FONT_COUNT; style++) {
    const Asset *file = asset_find("fonts", names[style]);
    add_face(files,
             hb_blob_create(file->bytes, (unsigned)file->size, HB_MEMORY_MODE_READONLY, NULL, NULL),
             0, 0);
  }
  return files;
}

void font_files_close(FontFiles *files) {
  for (int i = 0; i < OPEN_FONTS && files->open[i].font != NULL; i++) {
    TTF_CloseFont(files->open[i].font);
  }
  for (int i = 0; i < files->count; i++) {
    cairo_font_face_destroy(files->faces[i].outlines);
    hb_font_destroy(files->faces[i].glyphs);
    hb_blob_destroy(files->faces[i].blob);
  }
  system_fonts_close(files->installed);
  free(files);
  TTF_Quit();
}

hb_font_t *font_files_shaper(const FontFiles *files, int face) {
  return files->faces[face].glyphs;
}

typedef struct {
  FT_Library library;
  hb_blob_t *file;
} Owner;

static void release(void *context) {
  Owner *owner = context;
  FT_Done_FreeType(owner->library);
  hb_blob_destroy(owner->file);
  free(owner);
}

/* The font keeps the file for as long as cairo keeps the font. NULL if FreeType cannot read it. */
static cairo_font_face_t *cairo_face_of(hb_blob_t *file, int index) {
  static const cairo_user_data_key_t key;
  Owner *owner = memory_alloc(1, sizeof *owner);
  owner->file = hb_blob_reference(file);
  unsigned size = 0;
  const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(file, &size);
  FT_Face face = NULL;
  if (FT_Init_FreeType(&owner->library) != 0 ||
      FT_New_Memory_Face(owner->library, bytes, (FT_Long)size, index, &face) != 0) {
    release(owner);
    return NULL;
  }
  cairo_font_face_t *font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
  cairo_font_face_set_user_data(font, &key, owner, release);
  return font;
}

cairo_font_face_t *font_files_outlines(FontFiles *files, int face) {
  Face *chosen = &files->faces[face];
  if (chosen->outlines == NULL) {
    chosen->outlines = cairo_face_of(chosen->blob, chosen->index);
  }
  return chosen->outlines;
}

static bool face_has(const FontFiles *files, int face, uint32_t character) {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(files->faces[face].glyphs, character, &glyph);
}

/* Returns -1 if there is no room for it. */
static int installed_face(FontFiles *files, const SystemFont *font, int place) {
  for (int i = FONT_COUNT; i < files->count; i++) {
    if (files->faces[i].installed == place) {
      return i;
    }
  }
  if (files->count == MAX_FACES) {
    return -1;
  }
  add_face(files, hb_blob_create_from_file(font->path.text), font->index, place);
  return files->count - 1;
}

static void note_missing(FontFiles *files, uint32_t character) {
  for (int i = 0; i < files->missing_count; i++) {
    if (files->missing[i] == character) {
      return;
    }
  }
  if (files->missing_count < MOST_MISSING) {
    files->missing[files->missing_count++] = character;
  }
}

static int face_for(FontFiles *files, FontStyle style, uint32_t character) {
  if (face_has(files, (int)style, character)) {
    return (int)style;
  }
  if (face_has(files, FONT_REGULAR, character)) {
    return FONT_REGULAR;
  }
  files->installed = files->installed != NULL ? files->installed : system_fonts_open();
  SystemFont font;
  for (int cursor = 0; system_fonts_next(files->installed, character, &cursor, &font);) {
    const int face = installed_face(files, &font, cursor);
    if (face >= 0 && face_has(files, face, character)) {
      return face;
    }
  }
  note_missing(files, character);
  return (int)style;
}

static void reverse_runs(TextRun *runs, int count) {
  for (int i = 0; i < count / 2; i++) {
    const TextRun swapped = runs[i];
    runs[i] = runs[count - 1 - i];
    runs[count - 1 - i] = swapped;
  }
}

/* Spaces, joiners and accents stay with the run that they follow. */
static bool clings(uint32_t character) {
  return character == ' ' ||
         hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_INHERITED;
}

int font_files_split(FontFiles *files, FontStyle style, const char *line, TextRun *runs) {
  int count = 0;
  while (*line != '\0') {
    const char *start = line;
    const uint32_t character = utf8_next(&line);
    const bool stays = count > 0 && (clings(character) || count == MAX_RUNS);
    const int face = stays ? runs[count - 1].face : face_for(files, style, character);
    /* The built-in faces hold only scripts that need no shaping of their own. */
    const hb_script_t script = face < FONT_COUNT
                                   ? HB_SCRIPT_LATIN
                                   : hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (count == 0 ||
        (!stays && (runs[count - 1].face != face || runs[count - 1].script != script))) {
      const bool backward = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
      runs[count++] = (TextRun){start, 0, face, script, backward};
    }
    runs[count - 1].length += (int)(line - start);
  }
  if (count > 0 && runs[0].right_to_left) {
    reverse_runs(runs, count);
  }
  return count;
}

static TTF_Font *sized_font(FontFiles *files, int face, int pixels) {
  OpenFont *oldest = files->open;
  for (OpenFont *open = files->open; open < files->open + OPEN_FONTS; open++) {
    if (open->font != NULL && open->face == face && open->pixels == pixels) {
      open->last_use = ++files->uses;
      return open->font;
    }
    oldest = open->last_use < oldest->last_use ? open : oldest;
  }
  unsigned size = 0;
  const char *bytes = hb_blob_get_data(files->faces[face].blob, &size);
  TTF_Font *font = TTF_OpenFontIndexRW(SDL_RWFromConstMem(bytes, (int)size), 1, pixels,
                                       files->faces[face].index);
  if (font != NULL) {
    /* Unhinted text keeps its proportions at every size. */
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    if (oldest->font != NULL) {
      TTF_CloseFont(oldest->font);
    }
    *oldest = (OpenFont){font, face, pixels, ++files->uses};
  }
  return font;
}

static void set_script(TTF_Font *font, const TextRun *run) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
  char script[5] = {0};
  hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
  TTF_SetFontScriptName(font, script);
  TTF_SetFontDirection(font, run->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
  /* 2.0.18 has one setting for all fonts. */
  (void)font;
  TTF_SetScript((int)run->script);
  TTF_SetDirection(run->right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
#endif
}

TTF_Font *font_files_font(FontFiles *files, const TextRun *run, int pixels) {
  TTF_Font *font = sized_font(files, run->face, pixels);
  if (font != NULL) {
    set_script(font, run);
  }
  return font;
}

bool font_files_take_warning(FontFiles *files, Phrase *warning) {
  if (files->missing_told == files->missing_count) {
    return false;
  }
  Text characters = {0};
  for (; files->missing_told < files->missing_count; files->missing_told++) {
    const uint32_t character = files->missing[files->missing_told];
    text_addf(&characters, " %s (U+%04X)", utf8_encode(character).text, (unsigned)character);
  }
  *warning = phrase("no font at hand has these characters:%s", characters.data);
  text_free(&characters);
  return true;
}
