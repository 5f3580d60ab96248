/* A student's C or C++ file, compiled beside the program while that goes on. */
#pragma once

#include "student/diagnosis.h"
#include "student/toolchain.h"

/* Which of the four move_box functions it has. */
typedef struct {
  bool uses_ints, owns_velocity;
} Form;

typedef enum {
  BUILD_UNDER_WAY,
  BUILD_RUNS,
  BUILD_FAULTY,
  BUILD_UNFIT_MACHINE /* The machine or its compiler is to blame, and the file may be right. */
} BuildState;

/* Only build.c writes to it. */
typedef struct {
  char *path;
  Text bytes; /* Of the file, as they were compiled. */
  BuildState state;
  Error problem; /* Why it does not run. */
  Form form;
  CompilerWarnings warnings;
  char **headers; /* The student's own files that it includes, or looked for. */
  int header_count;
  Compiler *compiler;
} Build;

/* Whether the path has the ending of a C or a C++ file. */
bool build_takes(const char *path);

/* A file that `is_trusted` is compiled and run even where the system cannot confine it. */
Build *build_start(const char *path, bool is_trusted);
/* Waits that long at most, which may be 0 or INFINITY. Returns whether it has finished. */
bool build_await(Build *build, double seconds);
/* Its programs must be freed first. NULL is fine. */
void build_free(Build *build);
