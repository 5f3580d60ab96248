/* This module reads files, makes folders, and finds out what a path leads to. A link here is a
 * symbolic link. A function that takes an Error returns false and sets it when it fails. */
#pragma once

#include "os/path.h"

/* Reads a file into *bytes, which should start empty. It reads at most limit + 1 bytes, so a length
 * above `limit` tells the caller that the file is too long. That does not count as a failure, but a
 * folder at `path` does. The caller frees *bytes, also after a failure. */
bool disk_read(const char *path, size_t limit, Text *bytes, Error *error);

typedef enum {
  DISK_NOTHING, /* Nothing is there, or the path cannot be examined. */
  DISK_FILE,    /* An ordinary file is there. */
  DISK_FOLDER,
  DISK_DEVICE, /* Something else is there, such as a terminal or a pipe. */
} DiskKind;

/* Returns what the path leads to, following any links. */
DiskKind disk_kind(const char *path);

/* Calls `visit` once for each entry of the folder, in no particular order, with the entry's bare
 * name and with `context`. The entries include "." and "..". Does nothing if the folder cannot be
 * read. */
void disk_list(const char *folder, void (*visit)(const char *name, void *context), void *context);

/* Makes the folder, and any folders above it that are missing. It may exist already. */
bool disk_make_folder(const char *path, Error *error);

/* Sets *end to the path at which a chain of links ends, even if nothing exists there yet. A path
 * that is no link is its own end, but may come back absolute. Returns false if the links go in a
 * circle, or are too many to follow. */
bool disk_follow_links(const char *path, FilePath *end);

/* Returns whether writing to one path might replace the file at the other. Neither has to exist.
 * Links are followed, and letter case is ignored because some disks ignore it. Only the paths are
 * compared, so two hard links to one file do not clash. */
bool disk_may_clash(const char *a, const char *b);

/* Returns whether both paths lead to the same existing, ordinary file. */
bool disk_is_one_file(const char *first, const char *second);

/* Returns a path that leads from `folder` to the file at `path`, such as "../code/mine.c". The
 * folder need not exist yet. If it finds no such path, as when the two have only the root in
 * common, it returns the file's own path, made absolute where possible. */
FilePath disk_relative_path(const char *path, const char *folder);
