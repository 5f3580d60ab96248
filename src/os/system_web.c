/* This file implements system.h for the browser. Files live in Emscripten's memory, and the page
 * turns those that are written into downloads. The files that the user chooses come without their
 * folders, so a file is found by its name alone. */
#include "os/system.h"

#include "os/path.h"

#include <emscripten.h>
#include <errno.h>
#include <unistd.h>

void system_start(void) {
}

bool system_file_status(const char *path, struct stat *status) {
  return stat(path, status) == 0 || stat(path_file_name(path), status) == 0;
}

FILE *system_open_to_read(const char *path) {
  return fopen(path_file_name(path), "rb");
}

FILE *system_create_file(const char *path) {
  return fopen(path, "wbx");
}

void system_copy_permissions(const char *path, FILE *file) {
  (void)path;
  (void)file;
}

bool system_flush_to_disk(FILE *file) {
  return fflush(file) == 0;
}

bool system_make_folder(const char *path) {
  return mkdir(path, 0777) == 0;
}

bool system_rename_over(const char *from, const char *to) {
  return rename(from, to) == 0;
}

bool system_rename_if_free(const char *from, const char *to) {
  const bool taken = access(to, F_OK) == 0;
  errno = EEXIST;
  return !taken && rename(from, to) == 0;
}

char *system_read_link(const char *path) {
  (void)path;
  return NULL;
}

void system_file_written(const char *path) {
  /* clang-format off */
  EM_ASM(Module.onFileWritten(UTF8ToString($0)), path);
  /* clang-format on */
}

char *system_follow_links(const char *path) {
  (void)path;
  return NULL;
}

char *system_pictures_folder(void) {
  return NULL;
}

/* A page cannot read the system's font files. */
SystemFonts *system_fonts_open(void) {
  return NULL;
}

void system_fonts_close(SystemFonts *fonts) {
  (void)fonts;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems move the cursor */
bool system_fonts_next(const SystemFonts *fonts, uint32_t character, int *cursor,
                       SystemFont *font) {
  (void)fonts;
  (void)character;
  (void)cursor;
  (void)font;
  return false;
}
