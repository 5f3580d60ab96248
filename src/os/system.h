/* What differs between systems. Each has a file here, and the Makefile picks one. A function that
 * fails sets errno. */
#pragma once

#include "base/text.h"

#include <stdio.h>

/* The characters that part a path's folders. */
extern const char SYSTEM_SEPARATORS[];

/* Called once, before anything is read or printed. */
void system_start(void);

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
