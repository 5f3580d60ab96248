/* The judge is the part of hitstep that marks a student's collision function, the candidate. It
 * tries the candidate on small scenes, called trials. A law is something that every correct
 * function does, such as never leave the box inside a wall.
 *
 * An experiment takes a trial in which the candidate breaks a law, changes it in one way, and tries
 * it again. For example, it makes the box square. What it finds is a clue, from which a hint is
 * made. This module has what all the experiments share. */
#pragma once

#include "check/finding.h"
#include "check/progress.h"

/* A Clue has whole sentences for the student. A zeroed one stands for none. */
typedef struct {
  Phrase fact;  /* The fact says what was measured. */
  Phrase cause; /* The cause is the likeliest one, usually as a question. It may be empty. */
} Clue;

static inline bool clue_is_found(const Clue *clue) {
  return clue->fact.text[0] != '\0';
}

/* An ExperimentSetup has what all the experiments on one failure share. */
typedef struct {
  Candidate *candidate;
  const CodeNames *names; /* The names are the candidate's. */
  const TrialSet *set; /* The failing trial came from this set. A changed one may lie outside it. */
  LawId law;           /* The failing trial breaks this law. */
  /* A changed trial works if it keeps these laws, and also LAW_RUNS: the call comes back, and the
   * box keeps its size. */
  LawSet laws;
} ExperimentSetup;

typedef enum {
  /* Nothing was learnt: the change does not apply to the trial, the box would start inside a wall
   * or within rounding of that, or the judge has given up on the candidate and calls it no more. */
  EXPERIMENT_NOT_TRIED,
  EXPERIMENT_FAILS, /* The changed trial breaks a law too. */
  EXPERIMENT_WORKS, /* The changed trial breaks no law of the setup. */
} ExperimentResult;
enum { EXPERIMENT_RESULT_COUNT = EXPERIMENT_WORKS + 1 };

/* Returns the size of a tile on this axis. A function may rightly depend on its game's grid, so an
 * experiment shifts a trial only by whole tiles. */
double experiment_tile(const ExperimentSetup *setup, Axis axis);

/* Makes the attempt without a restart. The call sees what the one before it left in static
 * variables, as a game's next frame does. */
ExperimentResult experiment_go_on(const ExperimentSetup *setup, Attempt *attempt);

/* Calls the candidate once on attempt->trial, which the caller sets, with fresh static variables.
 * With EXPERIMENT_WORKS or EXPERIMENT_FAILS, attempt->result then says how the call ended and where
 * it left the box. */
ExperimentResult experiment_attempt(const ExperimentSetup *setup, Attempt *attempt);

/* Calls the candidate once on the trial, with fresh static variables, and returns only whether the
 * trial worked, failed or was not tried. */
ExperimentResult experiment_try(const ExperimentSetup *setup, const Trial *trial);

/* Calls the candidate once on the trial, with fresh static variables, even if the box starts inside
 * a wall. Returns whether the call came back, and only then sets `result`. */
bool experiment_measure(const ExperimentSetup *setup, const Trial *trial, CallResult *result);

/* Turns or mirrors the trial into all four directions. Returns a sentence if it works in some and
 * fails in others, and otherwise an empty phrase. */
Phrase experiment_directions(const ExperimentSetup *setup, const Trial *trial);

/* Returns how the student writes a number of the box, such as "box->y" for the field 'y'. */
Phrase clue_box_field(const ExperimentSetup *setup, char field);

/* Returns how the student writes a number of a trial's only wall, such as "wall->y" or
 * "walls[0].y". */
Phrase clue_wall_field(const ExperimentSetup *setup, char field);
