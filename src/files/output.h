/* Writes a file so that it appears whole or not at all: the bytes go to a hidden file beside it,
 * which gets its name at the end. */
#pragma once

#include "base/text.h"

#include <stdio.h>

typedef enum {
  OUTPUT_REPLACE,
  OUTPUT_NEW, /* Makes the folder. If the name is taken, adds -2, -3 and so on. */
} OutputMode;

typedef struct {
  FILE *file;
  OutputMode mode;
  Phrase path; /* After output_finish, where the file really is. */
  Phrase temporary;
  int failure; /* The errno of the first write that failed. */
} Output;

bool output_open(Output *output, const char *path, OutputMode mode, Error *error);

/* Returns false once a write has failed. output_finish reports the cause. */
bool output_write(Output *output, const void *bytes, size_t count);

/* Each of these closes the output. */
bool output_finish(Output *output, Error *error);
void output_abandon(Output *output);
