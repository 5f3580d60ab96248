/* This module takes paths apart and puts them together. It works on the text alone, and never
 * touches the disk. The separator is a slash, and on Windows also a backslash. */
#pragma once

#include "base/text.h"

/* A FilePath holds a path by value, so there is nothing to free. It has more room than any system's
 * longest path. A path that had to be cut short to fit is therefore refused by the system, and
 * cannot name a wrong file. */
typedef struct {
  char text[4200];
} FilePath;

/* Formats its arguments as printf does, and returns the result as a path. */
PRINTF_LIKE(1) FilePath path_of(const char *format, ...);

/* Returns the folder: "a" for "a/b.ini". A path with no folder gives ".". */
FilePath path_folder(const char *path);

/* Returns the file's name, as a pointer into `path`: "b.ini" for "a/b.ini". */
const char *path_file_name(const char *path);

/* Returns the file's name without its ending: "b" for "a/b.ini". */
FilePath path_stem(const char *path);

/* Returns what follows the last dot of the file's name, as a pointer into `path`: "ini" for
 * "a/b.ini". A name with no ending, such as "b" or ".hidden", gives "". */
const char *path_ending(const char *path);

/* Returns `path` with `folder` and a separator before it. Returns `path` unchanged if it is
 * absolute, or if the folder is "" or ".". */
FilePath path_join(const char *folder, const char *path);

/* Returns the part of `path` that lies below `folder`, as a pointer into `path`: "b/c" for the path
 * "a/b/c" and the folder "a". Returns NULL if `path` does not start with the folder and a
 * separator. */
const char *path_below(const char *path, const char *folder);

/* Turns any text into a file name of at most about 100 bytes that is safe on every system. ASCII
 * letters, digits, underscores and characters from U+00C0 on are kept, and whatever lies between
 * them becomes one hyphen: "Thin wall!" gives "Thin-wall". If nothing at all is kept, the name is
 * "scene". */
Phrase path_safe_name(const char *text);
