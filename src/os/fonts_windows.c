/* The fonts that come with Windows, by their files' names. */
#include "os/installed_fonts.h"

#include "base/memory.h"
#include "os/disk.h"

#include <stdlib.h>
#include <windows.h>

struct InstalledFonts {
  char windows_folder[MAX_PATH];
};

/* Each is tried only for the characters from `first` to `last`, since some files are large. */
static const struct {
  const char *file;
  uint32_t first, last;
} FALLBACKS[] = {
    {"segoeui.ttf", 0, 0xFFFF},        /* Arabic, Armenian, Georgian, Hebrew */
    {"Nirmala.ttf", 0x0900, 0x0DFF},   /* The scripts of India and Sri Lanka */
    {"Nirmala.ttc", 0x0900, 0x0DFF},   /* The same, in later versions of Windows */
    {"LeelawUI.ttf", 0x0E00, 0x19FF},  /* Thai, Lao, Khmer */
    {"himalaya.ttf", 0x0F00, 0x0FFF},  /* Tibetan */
    {"mmrtext.ttf", 0x1000, 0x109F},   /* Burmese */
    {"ebrima.ttf", 0x1200, 0x139F},    /* Ethiopic */
    {"msyh.ttc", 0x2E80, 0xFFEF},      /* Chinese, and Japanese kana */
    {"YuGothR.ttc", 0x2E80, 0x2FFFF},  /* Japanese */
    {"malgun.ttf", 0x1100, 0xD7FF},    /* Korean */
    {"seguisym.ttf", 0x2000, 0x1FFFF}, /* Symbols */
    {"arial.ttf", 0, 0xFFFF},          /* The last resort */
};

InstalledFonts *installed_fonts_open(void) {
  InstalledFonts *fonts = memory_alloc(1, sizeof *fonts);
  GetSystemWindowsDirectoryA(fonts->windows_folder, sizeof fonts->windows_folder);
  return fonts;
}

void installed_fonts_close(InstalledFonts *fonts) {
  free(fonts);
}

bool installed_fonts_next(const InstalledFonts *fonts, uint32_t character, int *cursor,
                          InstalledFont *font) {
  while (*cursor < COUNT_OF(FALLBACKS)) {
    const int i = (*cursor)++;
    *font = (InstalledFont){path_of("%s\\Fonts\\%s", fonts->windows_folder, FALLBACKS[i].file), 0};
    if (character >= FALLBACKS[i].first && character <= FALLBACKS[i].last &&
        disk_kind(font->path.text) == DISK_FILE) {
      return true;
    }
  }
  return false;
}
