/* Runs trials on a candidate. The effort of a search is counted in calls, not in seconds, so that a
 * busy machine finds the same. */
#pragma once

#include "check/candidate.h"
#include "check/laws.h"

typedef struct {
  Candidate *candidate;
  int effort; /* A call adds 1, and a restart or a failed call more. */
  int calls;  /* Since the static variables were fresh. At 0, the next call gets fresh ones. */
  /* A call has used up all of MOST_WORK. That fails a level, so later loops need not be waited out.
   */
  bool has_hung;
} Tester;

/* A trial that breaks a law. */
typedef struct {
  bool found;
  Trial trial;
  Attempt last;      /* Its last frame. */
  int earlier_calls; /* If it fails only after so many calls on other trials. Otherwise 0. */
  Phrase how;
} Finding;

/* The next call has fresh static variables. */
void tester_restart(Tester *tester);

/* Makes the move of each attempt's trial, in order, and returns how many it made. It stops after
 * one that does not come back, and makes none once the candidate is given up. */
int tester_attempt(Tester *tester, Attempt *attempts, int count);
/* Does the same, but gives each move fresh static variables. */
int tester_attempt_afresh(Tester *tester, Attempt *attempts, int count);

/* Sets the finding only if the attempt breaks the law. */
bool attempt_breaks(const Attempt *attempt, LawId law, Finding *finding);

/* Makes it the next frame's. Returns whether that can be judged, as a trial of the world. */
bool attempt_go_on(Attempt *attempt, const World *world);

/* Sets the finding only if the trial's last frame breaks the law. */
bool tester_replay(Tester *tester, const World *world, const Trial *trial, LawId law,
                   Finding *finding);
/* The same as a pane would run it: with fresh static variables, and time for a slow call. */
bool tester_confirm(Tester *tester, const World *world, const Trial *trial, LawId law,
                    Finding *finding);
