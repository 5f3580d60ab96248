/* Writes a file so that it appears whole or not at all: the bytes go to a hidden file beside it,
 * which gets its name at the end. */
#pragma once

#include "os/child.h"
#include "os/path.h"

#include <stdio.h>

typedef enum {
  OUTPUT_REPLACE, /* Keeps the permissions, and writes through a link. */
  OUTPUT_NEW,     /* Makes the folder. If the name is taken, adds -2, -3 and so on. */
} OutputMode;

typedef struct {
  FILE *file;
  OutputMode mode;
  FilePath path;        /* After output_finish, where the file really is. */
  FilePath destination; /* What is replaced: the path, or where its links end. */
  FilePath temporary;
  Shell *guard; /* Of the temporary file. */
  int failure;  /* The errno of the first write that failed. */
} Output;

bool output_open(Output *output, const char *path, OutputMode mode, Error *error);

/* Returns false once a write has failed. output_finish reports the cause. */
bool output_write(Output *output, const void *bytes, size_t count);
/* For a failure of the encoder that writes to it. Only the first cause, an errno, is kept. */
void output_fail_if(Output *output, bool failed, int cause);

/* Each of these closes the output. */
bool output_finish(Output *output, Error *error);
/* For two that replace files: if either fails, both names hold what they did before. */
bool output_finish_both(Output *first, Output *second, Error *error);
void output_abandon(Output *output);
