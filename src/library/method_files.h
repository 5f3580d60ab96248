/* The students' C and C++ files that panes name. Only this part decides whether one is compiled and
 * run.
 */
#pragma once

#include "formats/assignments.h"
#include "library/source.h"
#include "os/inputs.h"

typedef struct MethodFile MethodFile;

/* What the user has allowed on the command line. */
typedef struct {
  bool run_code; /* A file that a scene, lecture, picture or link names may run too. */
  bool trust;    /* A file may run even where the system cannot confine it. */
} Consent;

/* Starts out zeroed, but for the first five. A method keeps its address until all are freed. */
typedef struct {
  const Assignments *options; /* The user's own: a file that they name may run. */
  Consent consent;
  Inputs *inputs; /* Where those that may run are noted. */
  bool is_page; /* Only method_files_load compiles. What it has loaded runs wherever it is named. */
  bool in_background; /* Nothing waits for the compiler: ask method_files_has_compiled. */
  MethodFile **files;
  int count;
} MethodFiles;

void method_files_free(MethodFiles *files);

/* Gives each pane that names a file its method. The scene came from a file in `folder`, and then
 * had these layers of settings applied, of which any may be NULL. */
void method_files_bind(MethodFiles *files, Moment *moment, const char *folder,
                       const Assignments *const *layers, int layer_count);

/* For a file that the user has chosen: compiles it, even if it is open already. One that cannot run
 * is a method too, which says why. */
const Method *method_files_load(MethodFiles *files, const char *path);

/* Each file that was loaded is as if it had only been named. Every run with one is out of date. */
void method_files_unload(MethodFiles *files);

/* Compiles again each file that may run, and is or includes the one that was saved. Returns whether
 * there is any. Until its compiler has finished, a method stays as it was. */
bool method_files_reload(MethodFiles *files, const char *saved);

/* The method of a file that is being compiled, or NULL. */
const Method *method_files_compiling(const MethodFiles *files);
/* Whether the compiler has finished a file. If so, take its method: that changes it, so every run
 * with it is out of date. */
bool method_files_has_compiled(MethodFiles *files);
const Method *method_files_take_compiled(MethodFiles *files);

/* The first line of the compiler's warnings, which are on standard error too. Or "". */
Phrase method_files_warning(const MethodFiles *files, const Method *method);

/* Fails with the first reason why a file cannot run, or why a call of it has failed. */
bool method_files_check(const MethodFiles *files, Error *error);
