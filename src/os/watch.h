/* Notices that files have been saved, whether an editor writes into a file or replaces it. */
#pragma once

#include "base/text.h"

typedef struct Watch Watch;

/* Starts out zeroed. */
typedef struct {
  Watch *watches;
  int count;
} Watcher;

/* Call it before the file is read. The file need not exist yet. Adding it again does nothing. */
void watcher_add(Watcher *watcher, const char *path);

/* Looks at every file. One is read only if its time or size has changed, or is very recent. */
void watcher_poll(Watcher *watcher);

/* The path of a file with new contents, or NULL. They must have stayed the same for two polls, so
 * half a save is never reported. */
const char *watcher_take_saved(Watcher *watcher);

void watcher_free(Watcher *watcher);
