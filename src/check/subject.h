/* What is checked: a student's file or a built-in method. */
#pragma once

#include "check/trial.h"
#include "sim/scene.h"
#include "student/program.h"

/* One of the two is set. */
typedef struct {
  StudentProgram *program;
  Scene *scene; /* It has the built-in method on the left. */
} Subject;

/* A name that is no built-in method's is a path. Close the subject whatever this returns. */
bool subject_open(Subject *subject, const char *name, Error *error);
void subject_close(Subject *subject);

/* The method's own name, if `name` means a built-in one. Otherwise NULL. */
const char *subject_built_in(const char *name);

/* Makes the trial's move once. After a fault, *end is the start. */
bool subject_move(const Subject *subject, const Trial *trial, Rect *end, Error *fault);

/* These are as in student/program.h. A built-in method has no state and never hangs. */
bool subject_uses_ints(const Subject *subject);
bool subject_hung(const Subject *subject);
void subject_restart(const Subject *subject);
void subject_limit_time(const Subject *subject, int milliseconds);
