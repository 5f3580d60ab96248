/* The ways in which a failing trial is changed, to see whether it then works, and the hints that
 * come of that. */
#pragma once

#include "check/search.h"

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

/* In hints.c. A hint is what an experiment on the function has shown, never a guess from its text:
 * the failing scene is changed in one way, and then works. */

/* For the search's finding on that law. A changed scene works if it breaks none of `laws`. Empty if
 * no experiment has a result. */
Phrase hint_for(Tester *tester, const Search *search, LawId law, LawSet laws);
