/* Notices that a file has been saved. It compares contents, so it works the same whether an editor
 * writes into the file or replaces it, and on any file system. */
#pragma once

#include "base/text.h"

/* Starts out zeroed. */
typedef struct {
  Phrase path;
  Text seen;
  bool readable, told;
} Watch;

/* Returns true once for each new state of the file, when that has stayed the same for two calls:
 * half a save is never reported. The first state counts as new. */
bool watch_poll(Watch *watch, const char *path);
void watch_free(Watch *watch);
