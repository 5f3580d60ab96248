/* The files that were read or looked for. No command overwrites one, and the window reads one again
 * when it is saved, whether an editor writes into the file or replaces it. */
#pragma once

#include "base/text.h"

typedef struct Input Input;

/* Starts out zeroed. */
typedef struct {
  Input *files;
  int count;
} Inputs;

/* Call it before the file is read. The file need not exist yet. Adding it again does nothing. */
void inputs_add(Inputs *inputs, const char *path);
void inputs_free(Inputs *inputs);

/* Fails if writing to `path` would replace one of them, under whatever name or link. The one called
 * `but` does not count, unless that is NULL. */
bool inputs_check_output(const Inputs *inputs, const char *path, const char *but, Error *error);

/* Looks at every file. One is read only if its time or size has changed, or is very recent. */
void inputs_poll(Inputs *inputs);

/* The path of a file with new contents, or NULL. They must have stayed the same for two polls, so
 * half a save is never reported. */
const char *inputs_take_saved(Inputs *inputs);
