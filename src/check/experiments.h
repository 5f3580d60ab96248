/* The judge is the part of hitstep that marks a student's collision function, the candidate. It
 * tries the candidate on small scenes, called trials. A law is something that every correct
 * function does, such as never leave the box inside a wall.
 *
 * An experiment takes a trial in which the candidate breaks a law, changes it in one way, and tries
 * it again. For example, it makes the box square. If the trial then works, the change points to the
 * mistake, and the experiment's hint tells the student so. */
#pragma once

#include "check/finding.h"

/* An ExperimentSetup has what all the experiments on one failure share. */
typedef struct {
  Candidate *candidate;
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

/* Calls the candidate once on attempt->trial, which the caller sets, with fresh static variables.
 * With EXPERIMENT_WORKS or EXPERIMENT_FAILS, attempt->result then says how the call ended and where
 * it left the box. */
ExperimentResult experiment_attempt(const ExperimentSetup *setup, Attempt *attempt);

/* Calls the candidate once on the trial, with fresh static variables, and returns only whether the
 * trial worked, failed or was not tried. */
ExperimentResult experiment_try(const ExperimentSetup *setup, const Trial *trial);

/* An Experiment is given a trial that fails in a single call, and tries one or more changed copies
 * of it. If it returns EXPERIMENT_WORKS, `hint` has sentences for the student. Otherwise `hint`
 * must not be used. */
typedef ExperimentResult Experiment(const ExperimentSetup *setup, const Trial *trial, Phrase *hint);

/* EXPERIMENTS lists every experiment. Those with the most specific hints come first. A NULL ends
 * the list. */
extern Experiment *const EXPERIMENTS[];
