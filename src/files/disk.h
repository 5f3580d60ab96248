/* Reading files, and the parts of a path. */
#pragma once

#include "base/text.h"

/* Reads at most `limit` bytes and one more, so that the caller can tell a file that is too long. */
bool disk_read(const char *path, size_t limit, Text *bytes, Error *error);

bool disk_exists(const char *path);
bool disk_is_folder(const char *path);
bool disk_is_plain_file(const char *path);

/* Makes the folder and those above it. */
bool disk_make_folder(const char *path, Error *error);

/* For "a/b.ini": "a", "b.ini", "b" and "ini". With no folder in the path, the folder is ".". */
Phrase path_folder(const char *path);
const char *path_file_name(const char *path);
Phrase path_stem(const char *path);
const char *path_ending(const char *path);

/* `path` itself if it is absolute. */
Phrase path_join(const char *folder, const char *path);

/* Any text as a short file name that is safe on every system. */
Phrase path_safe_name(const char *text);
