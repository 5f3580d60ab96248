/* What is checked: a student's file or a built-in method. Only this part of the judge knows of
 * processes and clocks. */
#pragma once

#include "check/trial.h"
#include "student/program.h"

typedef struct {
  Build *build; /* NULL for a built-in method, which has no state and never hangs. */
  Program *program;
  Scene *scene; /* For a built-in method, which it has on the left. */
  Form form;
  double seconds_left; /* For all its calls. */
  /* The calls that came back and their time, and the bytes that all have printed. */
  int calls;
  double seconds, printed;
} Candidate;

/* A trial's move, made once. */
typedef struct {
  Trial trial;
  bool fresh;       /* It starts with new static variables. */
  int milliseconds; /* Of processor time, after which it has hung. */
  /* candidate_try fills it in. After a fault, it has the trial's box and move. */
  Outcome outcome;
} Attempt;

/* The built-in method of that name, or NULL. */
const Method *candidate_built_in(const char *name);

/* A name that is no built-in method's is a path, and this waits for the compiler. Close the
 * candidate whatever this returns. */
bool candidate_open(Candidate *candidate, const char *name, Error *error);
void candidate_close(Candidate *candidate);

/* Returns false, and makes no call, once the calls have used up their time. */
bool candidate_try(Candidate *candidate, Attempt *attempt);
/* Why that happened, and what to do. */
Phrase candidate_slowness(const Candidate *candidate);
