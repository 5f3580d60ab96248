#include "canvas/faces.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/cairo_face.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { OPEN_FONTS = 48, MOST_MISSING = 24 };

typedef struct {
  hb_blob_t *blob;
  hb_font_t *glyphs;
  int index;
  const FcPattern *pattern;    /* NULL for a built-in face. */
  cairo_font_face_t *outlines; /* Made at first use. */
} Face;

typedef struct {
  TTF_Font *font;
  int face, pixels;
  unsigned long long last_use;
} OpenFont;

struct Faces {
  Face faces[MAX_FACES];
  int count;
  OpenFont open[OPEN_FONTS];
  unsigned long long uses;
  FcConfig *config; /* Loaded only when a character is missing: that takes a while. */
  FcFontSet *installed;
  uint32_t missing[MOST_MISSING];
  int missing_count, missing_told;
};

static void add_face(Faces *faces, hb_blob_t *blob, int index, const FcPattern *pattern) {
  hb_face_t *face = hb_face_create(blob, (unsigned)index);
  faces->faces[faces->count++] = (Face){blob, hb_font_create(face), index, pattern, NULL};
  hb_face_destroy(face);
}

Faces *faces_open(Error *error) {
  static const char *const names[FONT_COUNT] = {"IBMPlexSans-Regular", "IBMPlexSans-SemiBold",
                                                "IBMPlexMono-Regular"};
  if (TTF_Init() != 0) {
    fail(error, "cannot start SDL2_ttf: %s", TTF_GetError());
    return NULL;
  }
  Faces *faces = memory_alloc(1, sizeof *faces);
  for (int style = 0; style < FONT_COUNT; style++) {
    const Asset *file = asset_find("fonts", names[style]);
    add_face(faces,
             hb_blob_create(file->bytes, (unsigned)file->size, HB_MEMORY_MODE_READONLY, NULL, NULL),
             0, NULL);
  }
  return faces;
}

void faces_close(Faces *faces) {
  for (int i = 0; i < OPEN_FONTS && faces->open[i].font != NULL; i++) {
    TTF_CloseFont(faces->open[i].font);
  }
  for (int i = 0; i < faces->count; i++) {
    cairo_font_face_destroy(faces->faces[i].outlines);
    hb_font_destroy(faces->faces[i].glyphs);
    hb_blob_destroy(faces->faces[i].blob);
  }
  if (faces->installed != NULL) {
    FcFontSetDestroy(faces->installed);
  }
  if (faces->config != NULL) {
    FcConfigDestroy(faces->config);
  }
  free(faces);
  TTF_Quit();
}

hb_font_t *faces_shaper(const Faces *faces, int face) {
  return faces->faces[face].glyphs;
}

cairo_font_face_t *faces_outlines(Faces *faces, int face) {
  Face *chosen = &faces->faces[face];
  if (chosen->outlines == NULL) {
    chosen->outlines = cairo_face_of(chosen->blob, chosen->index);
  }
  return chosen->outlines;
}

static bool face_has(const Faces *faces, int face, uint32_t character) {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(faces->faces[face].glyphs, character, &glyph);
}

static void list_installed(Faces *faces) {
  faces->config = FcInitLoadConfigAndFonts();
  if (faces->config == NULL) {
    return;
  }
  FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif");
  FcConfigSubstitute(faces->config, wanted, FcMatchPattern);
  FcDefaultSubstitute(wanted);
  FcResult result;
  faces->installed = FcFontSort(faces->config, wanted, FcFalse, NULL, &result);
  FcPatternDestroy(wanted);
}

static bool pattern_draws(const FcPattern *pattern, uint32_t character) {
  FcCharSet *characters = NULL;
  FcBool outline = FcFalse;
  FcBool coloured = FcFalse;
  FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
  FcPatternGetBool(pattern, FC_COLOR, 0, &coloured);
  return outline && !coloured &&
         FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character);
}

/* Returns -1 if it cannot be loaded. */
static int face_of_pattern(Faces *faces, const FcPattern *pattern) {
  for (int i = FONT_COUNT; i < faces->count; i++) {
    if (faces->faces[i].pattern == pattern) {
      return i;
    }
  }
  FcChar8 *path = NULL;
  int index = 0;
  if (faces->count == MAX_FACES ||
      FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) {
    return -1;
  }
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  add_face(faces, hb_blob_create_from_file((const char *)path), index & 0xFFFF, pattern);
  return faces->count - 1;
}

static void note_missing(Faces *faces, uint32_t character) {
  for (int i = 0; i < faces->missing_count; i++) {
    if (faces->missing[i] == character) {
      return;
    }
  }
  if (faces->missing_count < MOST_MISSING) {
    faces->missing[faces->missing_count++] = character;
  }
}

static int face_for(Faces *faces, FontStyle style, uint32_t character) {
  if (face_has(faces, (int)style, character)) {
    return (int)style;
  }
  if (face_has(faces, FONT_REGULAR, character)) {
    return FONT_REGULAR;
  }
  if (faces->config == NULL) {
    list_installed(faces);
  }
  for (int i = 0; faces->installed != NULL && i < faces->installed->nfont; i++) {
    const FcPattern *pattern = faces->installed->fonts[i];
    const int face = pattern_draws(pattern, character) ? face_of_pattern(faces, pattern) : -1;
    if (face >= 0 && face_has(faces, face, character)) {
      return face;
    }
  }
  note_missing(faces, character);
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

int faces_split(Faces *faces, FontStyle style, const char *line, TextRun *runs) {
  int count = 0;
  while (*line != '\0') {
    const char *start = line;
    const uint32_t character = utf8_next(&line);
    const bool stays = count > 0 && (clings(character) || count == MAX_RUNS);
    const int face = stays ? runs[count - 1].face : face_for(faces, style, character);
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

static TTF_Font *sized_font(Faces *faces, int face, int pixels) {
  OpenFont *oldest = faces->open;
  for (OpenFont *open = faces->open; open < faces->open + OPEN_FONTS; open++) {
    if (open->font != NULL && open->face == face && open->pixels == pixels) {
      open->last_use = ++faces->uses;
      return open->font;
    }
    oldest = open->last_use < oldest->last_use ? open : oldest;
  }
  unsigned size = 0;
  const char *bytes = hb_blob_get_data(faces->faces[face].blob, &size);
  TTF_Font *font = TTF_OpenFontIndexRW(SDL_RWFromConstMem(bytes, (int)size), 1, pixels,
                                       faces->faces[face].index);
  if (font != NULL) {
    /* Unhinted text keeps its proportions at every size. */
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    if (oldest->font != NULL) {
      TTF_CloseFont(oldest->font);
    }
    *oldest = (OpenFont){font, face, pixels, ++faces->uses};
  }
  return font;
}

TTF_Font *faces_font(Faces *faces, const TextRun *run, int pixels) {
  TTF_Font *font = sized_font(faces, run->face, pixels);
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
  if (font != NULL) {
    char script[5] = {0};
    hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
    TTF_SetFontScriptName(font, script);
    TTF_SetFontDirection(font, run->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  }
#endif
  return font;
}

bool faces_take_warning(Faces *faces, Phrase *warning) {
  if (faces->missing_told == faces->missing_count) {
    return false;
  }
  Text characters = {0};
  for (; faces->missing_told < faces->missing_count; faces->missing_told++) {
    text_add(&characters, " ");
    utf8_add(&characters, faces->missing[faces->missing_told]);
    text_addf(&characters, " (U+%04X)", (unsigned)faces->missing[faces->missing_told]);
  }
  *warning = phrase("no installed font has these characters:%s", characters.data);
  text_free(&characters);
  return true;
}
