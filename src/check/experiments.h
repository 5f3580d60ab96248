/* The ways in which a failing trial is changed, to see whether it then works. */
#pragma once

#include "check/tester.h"

typedef struct {
  Tester *tester;
  const World *world;
  LawId law;   /* The one that the trial breaks. */
  LawSet laws; /* A trial works if it breaks none of these. */
} Lab;

typedef enum { RESULT_NOT_TRIED, RESULT_FAILS, RESULT_WORKS } Result;

/* One call with fresh static variables. A trial whose start is not free is not tried. */
Result lab_call(const Lab *lab, Attempt *attempt);
Result lab_try(const Lab *lab, const Trial *trial);

/* It changes a trial of one frame that fails. If that then works, *hint says so. */
typedef Result Experiment(const Lab *lab, const Trial *trial, Phrase *hint);

/* The most telling first. The last is NULL. */
extern Experiment *const EXPERIMENTS[];
