/* This file implements system.h for Linux, macOS and other POSIX systems. */
#include "os/system.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void system_start(void) {
  /* These signals would end the program silently, in the middle of a file. When they are ignored,
   * the write fails with an error that can be reported. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
}

/* The console functions have nothing to do here. A terminal chooses its own encoding, and a
 * desktop's launcher says that there is no terminal by passing --desktop. */
unsigned system_console_use_utf8(void) {
  return 0;
}

void system_console_restore(unsigned encoding) {
  (void)encoding;
}

bool system_console_leave_if_unread(void) {
  return false;
}

bool system_file_status(const char *path, struct stat *status) {
  return stat(path, status) == 0;
}

/* fopen would wait for ever on a named pipe that nobody writes to. */
FILE *system_open_to_read(const char *path) {
  const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
  /* Once the file is open, reading may block again. */
  if (descriptor < 0 || fcntl(descriptor, F_SETFL, 0) != 0) {
    return NULL;
  }
  return fdopen(descriptor, "rb");
}

FILE *system_create_file(const char *path) {
  return fopen(path, "wbx");
}

void system_copy_permissions(const char *path, FILE *file) {
  struct stat old;
  if (stat(path, &old) != 0) {
    return;
  }
  const int descriptor = fileno(file);
  /* If the owner cannot be set, the group alone may still be. */
  const bool same_group = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                          fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
  /* If the file now has a different group, that group gets only the rights that everyone had. The
   * shift turns the bits for others into those for the group. */
  const mode_t group = same_group ? S_IRWXG : (mode_t)((old.st_mode & S_IRWXO) << 3);
  fchmod(descriptor, old.st_mode & (S_IRWXU | group | S_IRWXO));
}

bool system_flush_to_disk(FILE *file) {
  return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_make_folder(const char *path) {
  return mkdir(path, 0777) == 0;
}

bool system_rename_over(const char *from, const char *to) {
  return rename(from, to) == 0;
}

bool system_rename_if_free(const char *from, const char *to) {
  /* Unlike rename, link fails if the name is taken. */
  if (link(from, to) == 0) {
    unlink(from);
    return true;
  }
  if (errno == EEXIST) {
    return false;
  }
  /* A USB stick has no hard links. There, an empty file claims the name first, and is then
   * replaced. */
  const int claim = open(to, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (claim < 0) {
    return false;
  }
  close(claim);
  if (!system_rename_over(from, to)) {
    const int cause = errno;
    unlink(to);
    errno = cause;
    return false;
  }
  return true;
}

char *system_follow_links(const char *path) {
  return realpath(path, NULL);
}

char *system_read_link(const char *path) {
  FilePath target;
  const ssize_t length = readlink(path, target.text, sizeof target.text);
  return length > 0 ? memory_copy_part(target.text, (int)length) : NULL;
}

/* The folder's name depends on the user's language. A Linux desktop lists it in user-dirs.dirs. */
char *system_pictures_folder(void) {
  const char *home = getenv("HOME");
  const char *config = getenv("XDG_CONFIG_HOME");
  const bool has_config = config != NULL && config[0] != '\0';
  if (home == NULL) {
    return NULL;
  }
  Text text = {0};
  text_addf(&text, "%s/user-dirs.dirs", has_config ? config : phrase("%s/.config", home).text);
  FILE *list = system_open_to_read(text.data);
  char folder[1024] = "$HOME/Pictures";
  for (char line[1024]; list != NULL && fgets(line, sizeof line, list) != NULL;) {
    sscanf(line, "XDG_PICTURES_DIR=\"%1023[^\"\n]", folder);
  }
  if (list != NULL) {
    fclose(list);
  }
  const bool at_home = string_starts_with(folder, "$HOME");
  text.length = 0;
  text_addf(&text, "%s%s", at_home ? home : "", folder + (at_home ? strlen("$HOME") : 0));
  return text.data;
}

void system_file_written(const char *path) {
  (void)path;
}

struct SystemFonts {
  FcConfig *config;
  FcFontSet *sorted;
};

SystemFonts *system_fonts_open(void) {
  SystemFonts *fonts = memory_alloc(1, sizeof *fonts);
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

void system_fonts_close(SystemFonts *fonts) {
  if (fonts != NULL && fonts->sorted != NULL) {
    FcFontSetDestroy(fonts->sorted);
  }
  if (fonts != NULL && fonts->config != NULL) {
    FcConfigDestroy(fonts->config);
  }
  free(fonts);
}

/* Returns whether the font has the character, and is one that the program can draw with: an outline
 * font with no colours of its own. */
static bool pattern_draws(const FcPattern *pattern, uint32_t character) {
  FcCharSet *characters = NULL;
  FcBool outline = FcFalse;
  FcBool coloured = FcFalse;
  /* A variable font is listed once as a whole and once for each instance. The whole would draw in
   * its default style, so only the instances are used. */
  FcBool whole = FcFalse;
  FcPatternGetBool(pattern, FC_VARIABLE, 0, &whole);
  FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
  FcPatternGetBool(pattern, FC_COLOR, 0, &coloured);
  return outline && !coloured && !whole &&
         FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character);
}

bool system_fonts_next(const SystemFonts *fonts, uint32_t character, int *cursor,
                       SystemFont *font) {
  while (fonts->sorted != NULL && *cursor < fonts->sorted->nfont) {
    const FcPattern *pattern = fonts->sorted->fonts[(*cursor)++];
    FcChar8 *path = NULL;
    if (pattern_draws(pattern, character) &&
        FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch) {
      *font = (SystemFont){path_of("%s", (const char *)path), 0};
      FcPatternGetInteger(pattern, FC_INDEX, 0, &font->index);
      return true;
    }
  }
  return false;
}
