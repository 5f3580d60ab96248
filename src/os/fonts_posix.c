#include "os/installed_fonts.h"

#include "base/memory.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct InstalledFonts {
  FcConfig *config;
  FcFontSet *sorted;
};

InstalledFonts *installed_fonts_open(void) {
  InstalledFonts *fonts = memory_alloc(1, sizeof *fonts);
  fonts->config = FcInitLoadConfigAndFonts();
  if (fonts->config != NULL) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif");
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    fonts->sorted = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
  }
  return fonts;
}

void installed_fonts_close(InstalledFonts *fonts) {
  if (fonts != NULL && fonts->sorted != NULL) {
    FcFontSetDestroy(fonts->sorted);
  }
  if (fonts != NULL && fonts->config != NULL) {
    FcConfigDestroy(fonts->config);
  }
  free(fonts);
}

static bool pattern_draws(const FcPattern *pattern, uint32_t character) {
  FcCharSet *characters = NULL;
  FcBool outline = FcFalse;
  FcBool coloured = FcFalse;
  /* A variable font is listed as a whole, which draws as its default, and once for each instance.
   */
  FcBool whole = FcFalse;
  FcPatternGetBool(pattern, FC_VARIABLE, 0, &whole);
  FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
  FcPatternGetBool(pattern, FC_COLOR, 0, &coloured);
  return outline && !coloured && !whole &&
         FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character);
}

bool installed_fonts_next(const InstalledFonts *fonts, uint32_t character, int *cursor,
                          InstalledFont *font) {
  while (fonts->sorted != NULL && *cursor < fonts->sorted->nfont) {
    const FcPattern *pattern = fonts->sorted->fonts[(*cursor)++];
    FcChar8 *path = NULL;
    if (pattern_draws(pattern, character) &&
        FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch) {
      *font = (InstalledFont){path_of("%s", (const char *)path), 0};
      FcPatternGetInteger(pattern, FC_INDEX, 0, &font->index);
      return true;
    }
  }
  return false;
}
