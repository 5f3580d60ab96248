/* Why a student's file did not compile or a call failed, in words that name the cause. Nothing here
 * needs a process. */
#pragma once

#include "base/text.h"
#include "student/protocol.h"

/* A file, and what the compiler said of it. */
typedef struct {
  const char *path;
  const Text *bytes;
  const char *log;
} Compiled;

typedef struct {
  Text lines;     /* Each reads "file:line: warning: ...". Free it. */
  int first_line; /* The first that is blamed in the file itself, or 0. */
} Warnings;

/* The file's name in the compiler's messages: one that needs no escapes in C. */
Phrase diagnosis_file_name(const char *path);

/* The first line with a compiler's or a linker's error, or else the first line. */
Phrase diagnosis_first_error(const char *log);

/* For a build that failed through the file. */
void diagnosis_of_build(Built built, Compiled compiled, Error *error);
Warnings diagnosis_warnings(Compiled compiled);

/* "move_box crashed ..." or the like, for a call that did not return. */
Phrase diagnosis_of_call(CallEnd end, int number);

/* The line on which move_box is defined, or 0 if none looks like it. */
int diagnosis_function_line(const char *source);
