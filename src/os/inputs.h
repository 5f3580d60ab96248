/* This module keeps a list of the input files: those that the program has read or looked for. The
 * list has two uses. It stops a command from overwriting one of its own inputs. It also tells the
 * window when the user has saved one, whether the editor wrote into the file or replaced it, so
 * that the window can read it again. */
#pragma once

#include "base/text.h"

/* An Input holds one file's path, and what was last seen of its contents. */
typedef struct Input Input;

/* Start with a zeroed Inputs, and release it with inputs_free. */
typedef struct {
  Input *files;
  int count;
} Inputs;

/* Adds a copy of the path to the list, and notes the file's present contents. Call it before you
 * read the file, so that no save is missed. The file need not exist yet. Adding the same path again
 * does nothing. */
void inputs_add(Inputs *inputs, const char *path);

void inputs_free(Inputs *inputs);

/* Returns false, and sets *error, if writing to `path` would replace an input that exists, under
 * whatever name or link. The input that was added with the path `exempt` may be replaced. Pass NULL
 * to exempt none. */
bool inputs_check_output(const Inputs *inputs, const char *path, const char *exempt, Error *error);

/* Checks every input for changes, which inputs_take_saved then reports. Call it regularly. A file
 * is read only if its time or size has changed, if it has been replaced, or if it was written in
 * the last few seconds. A change beyond a file's first 2 MB is not noticed. */
void inputs_poll(Inputs *inputs);

/* Returns the path of an input that has new contents, or NULL if there is none. A file that has
 * appeared or disappeared counts too. Each change is reported once, and only after two polls in a
 * row have seen the same contents, so that half a save is not reported. The string is valid until
 * inputs_free. */
const char *inputs_take_saved(Inputs *inputs);
