/* The parts of a path. Nothing here touches the disk. */
#pragma once

#include "base/text.h"

/* Longer than any system's longest path, so one that was cut short is refused, not used. */
typedef struct {
  char text[4200];
} FilePath;

PRINTF_LIKE(1) FilePath path_of(const char *format, ...);

/* For "a/b.ini": "a", "b.ini", "b" and "ini". With no folder in the path, the folder is ".". */
FilePath path_folder(const char *path);
const char *path_file_name(const char *path);
FilePath path_stem(const char *path);
const char *path_ending(const char *path);

/* `path` itself if it is absolute. */
FilePath path_join(const char *folder, const char *path);
/* What follows `folder` and a separator at the start of `path`, or NULL. */
const char *path_below(const char *path, const char *folder);

/* Any text as a short file name that is safe on every system. */
Phrase path_safe_name(const char *text);
