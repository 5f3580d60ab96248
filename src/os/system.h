/* What differs between systems. Each has a file system_NAME.c, and systems.mk picks one. */
#pragma once

#include "os/path.h"

#include <stdio.h>
#include <sys/stat.h>

/* The start and the console. A page has none of these but the first. */

/* Called once, before anything is read or printed. */
void system_start(void);
/* Makes the console show UTF-8. Returns its encoding so far, to be put back at the end. */
unsigned system_console_use_utf8(void);
void system_console_restore(unsigned encoding);
/* If nobody will read what is printed, as after a double click, closes the console and says so. */
bool system_console_leave_if_unread(void);

/* Files. A function that fails sets errno. */

/* stat(), but one that on Windows too knows devices, network shares and a file's number. */
bool system_file_status(const char *path, struct stat *status);
FILE *system_open_to_read(const char *path);
/* Fails with EEXIST if the name is taken. */
FILE *system_create_file(const char *path);
/* Gives the file the permissions and owner of the one at `path`, as far as that is allowed. */
void system_copy_permissions(const char *path, FILE *file);
bool system_flush_to_disk(FILE *file);
bool system_make_folder(const char *path);
bool system_rename_over(const char *from, const char *to);
/* Fails with EEXIST if the name is taken. */
bool system_rename_if_free(const char *from, const char *to);

/* Told of each file that has been written whole. A page hands it to the browser. */
void system_file_written(const char *path);

/* Each returns a path to free(), or NULL if it is not known. */
char *system_follow_links(const char *path);
char *system_read_link(const char *path);
char *system_pictures_folder(void);

/* The fonts that are installed, for characters that the built-in ones lack. */

typedef struct SystemFonts SystemFonts;

typedef struct {
  FilePath path;
  int index; /* Of the face in the file. Above 16 bits, the instance of a variable font. */
} SystemFont;

/* That may take a while. NULL, for a system with none, is fine to pass on. */
SystemFonts *system_fonts_open(void);
void system_fonts_close(SystemFonts *fonts);

/* The next font that may have the character, the best first. Start with a *cursor of 0. */
bool system_fonts_next(const SystemFonts *fonts, uint32_t character, int *cursor, SystemFont *font);
