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
  bool is_cpp;
} Compiled;

typedef struct {
  Text lines;     /* Each reads "file:line: warning: ...". Free it. */
  int first_line; /* The first that is blamed in the file itself, or 0. */
} CompilerWarnings;

/* The file's name in the compiler's messages: one that needs no escapes in C. */
Phrase diagnosis_file_name(const char *path);

/* The first line with a compiler's or a linker's error, or else the first line. */
Phrase diagnosis_first_error(const char *log);

/* For a build that failed through the file. */
void diagnosis_of_build(Built built, Compiled compiled, Error *error);
/* Some errors are no mistake, because another compiler or the page accepts the same line. For such
 * a first error it returns a sentence that says so, and otherwise NULL. */
const char *diagnosis_limit_of_compiler(Compiled compiled);
CompilerWarnings diagnosis_warnings(Compiled compiled);

/* "move_box crashed ..." or the like, for a reply whose last call did not return. */
Phrase diagnosis_of_call(const Reply *reply);

/* The line on which move_box is defined, or 0 if none looks like it. */
int diagnosis_function_line(const char *source);
