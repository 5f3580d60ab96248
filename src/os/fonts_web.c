/* A page cannot read the system's font files. */
#include "os/installed_fonts.h"

InstalledFonts *installed_fonts_open(void) {
  return NULL;
}

void installed_fonts_close(InstalledFonts *fonts) {
  (void)fonts;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems move the cursor */
bool installed_fonts_next(const InstalledFonts *fonts, uint32_t character, int *cursor,
                          InstalledFont *font) {
  (void)fonts, (void)character, (void)cursor, (void)font;
  return false;
}
