/* The fonts that are installed, for characters that the built-in ones lack. Each system has a file
 * for this: fonts_posix.c and so on. */
#pragma once

#include "os/path.h"

#include <stdint.h>

typedef struct InstalledFonts InstalledFonts;

typedef struct {
  FilePath path;
  int index; /* Of the face in the file. Above 16 bits, the instance of a variable font. */
} InstalledFont;

/* That may take a while. NULL, for a system with none, is fine to pass on. */
InstalledFonts *installed_fonts_open(void);
void installed_fonts_close(InstalledFonts *fonts);

/* The next font that may have the character, the best first. Start with a *cursor of 0. */
bool installed_fonts_next(const InstalledFonts *fonts, uint32_t character, int *cursor,
                          InstalledFont *font);
