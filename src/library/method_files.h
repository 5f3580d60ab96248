/* The students' .c files that panes name. Only this part decides whether one is compiled and run.
 */
#pragma once

#include "formats/assignments.h"
#include "library/source.h"
#include "os/inputs.h"

typedef struct MethodFile MethodFile;

/* Starts out zeroed, but for the first four. A method keeps its address until all are freed. */
typedef struct {
  const Assignments *options; /* The user's own: a file that they name may run. */
  bool run_code;              /* A file that a scene, lecture, picture or link names may run too. */
  Inputs *inputs;             /* Where those that may run are noted. */
  bool has_no_options;        /* As in a page, so a message must name none. */
  MethodFile **files;
  int count;
} MethodFiles;

void method_files_free(MethodFiles *files);

/* Gives each pane that names a file its method. The scene came from a file in `folder`, and then
 * had these layers of settings applied, of which any may be NULL. */
void method_files_bind(MethodFiles *files, Moment *moment, const char *folder,
                       const Assignments *const *layers, int layer_count);

/* For a file that the user has chosen, or has saved: compiles it, even if it is open already. One
 * that cannot run is a method too, which says why. */
const Method *method_files_load(MethodFiles *files, const char *path);

/* Whether that file may run, and so is compiled again when it is saved. */
bool method_files_has(const MethodFiles *files, const char *path);

/* Fails with the first reason why a file cannot run, or why a call of it has failed. */
bool method_files_check(const MethodFiles *files, Error *error);
