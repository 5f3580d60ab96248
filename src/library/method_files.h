/* A pane, which is one half of the split screen, handles collisions with a method. In place of a
 * built-in method it may name a student's C or C++ file. This module turns such files into methods,
 * and compiles them again when they are saved.
 *
 * This module decides whether a pane's file is compiled and run. A file that the user named may
 * run. A file that a scene, lecture, picture or link names may run only with the user's consent. A
 * file that may not run, or does not compile, still gets a method, which says why it does not
 * run. */
#pragma once

#include "formats/assignments.h"
#include "library/source.h"
#include "os/inputs.h"

/* A MethodFile holds one student's file, with its compiled code and its method. Paths are compared
 * as text, so "a.c" and "b/../a.c" are two files. Except in the web page, a path that is named both
 * with and without permission to run also counts as two files, of which only one runs. */
typedef struct MethodFile MethodFile;

/* A Consent says what the user has allowed on the command line. */
typedef struct {
  bool run_code; /* A file that a scene, lecture, picture or link names may run too. */
  bool trust;    /* A file may run even where the system cannot confine it in a sandbox. */
} Consent;

/* MethodFiles holds every student's file that has been named so far. Start with a zeroed struct,
 * and set all but its last two fields. The struct owns each Method that a function here returns,
 * and the pointer is valid until method_files_free. */
typedef struct {
  /* The user gave these options on the command line, so a file that they name may run. NULL is
   * allowed. */
  const Assignments *options;
  Consent consent;
  /* Each file that is compiled is added to this list of watched files, and so are its headers. The
   * list is borrowed, and must not be NULL. */
  Inputs *inputs;
  /* With `is_page`, hitstep is running as a web page. There a file that a scene or link names waits
   * for method_files_load, and from then on runs wherever it is named. */
  bool is_page;
  /* With `in_background`, no function waits for the compiler. The caller polls
   * method_files_has_compiled instead. */
  bool in_background;
  MethodFile **files;
  int count;
} MethodFiles;

/* Frees every file and its method. The struct must be set up anew before it is used again. */
void method_files_free(MethodFiles *files);

/* Gives a method to each pane that so far has only the path of a file, and compiles any new file
 * that may run. The panes are those of the scene in `moment`, which is a scene together with how
 * and at which frame it is shown.
 *
 * That scene came from a file in `folder`. The `layers` are the lists of options that were then
 * applied to it, in order, such as a slide's and the command line's. Any layer may be NULL. The
 * last layer that sets a pane to its path, as in "left = mine.c", decides two things. The user
 * named the file only if that layer is the same pointer as `files->options`. A relative path starts
 * in the folder of the file that the layer was read from, or in the working folder if there is no
 * such file. If no layer sets the path, the scene named it, and it starts in `folder`. */
void method_files_bind(MethodFiles *files, Moment *moment, const char *folder,
                       const Assignments *const *layers, int layer_count);

/* Returns the built-in method of this name, or else the method of the student's file at this path.
 * It gives no file leave to run. Never returns NULL. */
const Method *method_files_named(MethodFiles *files, const char *name);

/* Compiles a file that the user has chosen, even if it was compiled before, and returns its method.
 * Never returns NULL. With `in_background`, a method that has no code yet says that it is waiting
 * for the compiler. */
const Method *method_files_load(MethodFiles *files, const char *path);

/* Discards the compiled code of every file, and cancels any compiling. Each method then says that
 * it was not run, until method_files_load or method_files_reload compiles it again. Whatever was
 * simulated with those methods is out of date. */
void method_files_unload(MethodFiles *files);

/* Compiles again each file that may run, and that is or includes the file at the path `saved`. That
 * path must be spelt as it is in `inputs`. Returns whether there was any such file. A method keeps
 * its old code until its compiler has finished. */
bool method_files_reload(MethodFiles *files, const char *saved);

/* Returns the method of a file that is being compiled in the background, or NULL if there is none.
 * A file counts until method_files_take_compiled has taken it. */
const Method *method_files_compiling(const MethodFiles *files);

/* Returns whether the compiler has finished with a file in the background. It never waits. */
bool method_files_has_compiled(MethodFiles *files);

/* Puts the compiler's result for one finished file into its method, and returns that method.
 * Whatever was simulated with the method is then out of date. Call this only after
 * method_files_has_compiled has returned true. */
const Method *method_files_take_compiled(MethodFiles *files);

/* Returns the first line of the compiler's warnings about the method's file. The phrase is empty if
 * there are none, or if the method is built in. All the warnings went to standard error. */
Phrase method_files_warning(const MethodFiles *files, const Method *method);

/* Returns true if every file can run and no call of one has failed since it was last compiled.
 * Otherwise returns false and sets `error` to the first reason. A file that is still being compiled
 * for the first time cannot run. */
bool method_files_check(const MethodFiles *files, Error *error);
