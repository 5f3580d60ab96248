/* A trial is a small scene on which the judge tries a student's collision function, the candidate.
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
  LawSet laws;         /* A changed trial works if it breaks none of these, nor LAW_RUNS. */
} ExperimentSetup;

typedef enum {
  /* Nothing was learnt: the change does not apply to the trial, the box would start inside a wall,
   * or the judge has given up on the candidate. */
  EXPERIMENT_NOT_TRIED,
  EXPERIMENT_FAILS, /* The changed trial breaks a law too. */
  EXPERIMENT_WORKS, /* The changed trial breaks no law of the setup. */
} ExperimentResult;
enum { EXPERIMENT_RESULT_COUNT = EXPERIMENT_WORKS + 1 };

/* Calls the candidate once on the attempt's trial, with fresh static variables, and returns whether
 * that works. Unless the trial is not tried, the attempt then says where the box ended. */
ExperimentResult experiment_attempt(const ExperimentSetup *setup, Attempt *attempt);

/* Calls the candidate once on the trial, with fresh static variables, and returns whether that
 * works. */
ExperimentResult experiment_try(const ExperimentSetup *setup, const Trial *trial);

/* An Experiment is given a failing trial of one frame, and tries a changed copy of it. If it
 * returns EXPERIMENT_WORKS, `hint` has sentences for the student. Otherwise `hint` must not be
 * used. */
typedef ExperimentResult Experiment(const ExperimentSetup *setup, const Trial *trial, Phrase *hint);

/* EXPERIMENTS lists them all, with those whose hints say most first. A NULL ends the list. */
extern Experiment *const EXPERIMENTS[];
