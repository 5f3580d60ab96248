/* Runs trials on a candidate. Work is counted in calls, not seconds, so that a busy machine finds
 * the same. */
#pragma once

#include "check/candidate.h"
#include "check/laws.h"

typedef struct {
  Candidate *candidate;
  int work;
  int calls; /* Since the static variables were fresh. At 0, the next call gets fresh ones. */
  int milliseconds; /* After which a call is given up. */
  /* The fault of a call that hung for all of STUDENT_MILLISECONDS, which is waited for only once. A
   * shorter wait cannot tell a loop from a sleep on a busy machine. */
  Phrase hang;
  bool is_out_of_time; /* No more calls are made, and `work` is over any budget. */
} Tester;

/* A trial that breaks a law. */
typedef struct {
  bool found;
  Trial trial;
  Attempt last;      /* Its last frame. */
  int earlier_calls; /* If it fails only after so many calls on other trials. Otherwise 0. */
  Phrase how;
} Finding;

Tester tester_of(Candidate *candidate);

/* The next call has fresh static variables. */
void tester_restart(Tester *tester);

/* Makes the move of `attempt->trial`. Returns false if there is no time left for that. */
bool tester_attempt(Tester *tester, Attempt *attempt);

/* Sets the finding only if the attempt breaks the law. */
bool attempt_breaks(const Attempt *attempt, LawId law, Finding *finding);

/* Makes it the next frame's. Returns whether that can be judged, as a trial of the world. */
bool attempt_go_on(Attempt *attempt, const World *world);

/* Sets the finding only if the trial's last frame breaks the law. */
bool tester_replay(Tester *tester, const World *world, const Trial *trial, LawId law,
                   Finding *finding);
/* The same as a pane would run it: with fresh static variables and the whole time limit. */
bool tester_confirm(Tester *tester, const World *world, const Trial *trial, LawId law,
                    Finding *finding);
