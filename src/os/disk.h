/* Reading files and making folders. */
#pragma once

#include "os/path.h"

/* Reads at most `limit` bytes and one more, so that the caller can tell a file that is too long. */
bool disk_read(const char *path, size_t limit, Text *bytes, Error *error);

typedef enum { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_DEVICE } DiskKind;

DiskKind disk_kind(const char *path);

/* Calls `visit` with the name of each thing in the folder, in no order. */
void disk_list(const char *folder, void (*visit)(const char *name, void *context), void *context);

/* Makes the folder and those above it. */
bool disk_make_folder(const char *path, Error *error);

/* Where the path's links end, even if nothing is there yet. Fails if they go in a circle. */
bool disk_follow_links(const char *path, FilePath *end);

/* Whether writing to one path may replace the other. Neither has to exist. Case is ignored, as some
 * disks ignore it. */
bool disk_may_clash(const char *a, const char *b);

/* Whether both are names of one file that exists. */
bool disk_is_one_file(const char *first, const char *second);

/* The file's path as seen from `folder`, which need not exist yet: relative, unless the two have
 * only the root in common. */
FilePath disk_way_to(const char *path, const char *folder);
