/* The judge calls a collision function, the candidate, on small scenes called trials. One such call
 * is an attempt. A finding is a trial in which the candidate was seen to break a law, such as
 * "never ends inside a wall". This module makes findings, and puts them into words.
 *
 * A trial makes its move once in each of its frames. A call does not come back if, for example, it
 * crashes, exits or loops for ever. One that leaves a NaN is counted with those. */
#pragma once

#include "check/candidate.h"
#include "check/laws.h"
#include "check/trial_set.h"

typedef struct {
  bool found;   /* If `found` is false, there is no finding and the other fields mean nothing. */
  Trial trial;  /* The trial is kept as it stood before its first frame. */
  Attempt last; /* This attempt is the trial's last frame, in which the law is broken. */
  /* Some crashes and hangs happen only after earlier calls have left something in static variables.
   * `earlier_calls` then says how many such calls there were. For every other finding it is 0. */
  int earlier_calls;
  Phrase how; /* This clause says what went wrong, such as "that leaves a gap of 4 px". */
} Finding;

/* Returns whether an attempt that has been made breaks the law, and only then fills in `finding`,
 * with the attempt's own trial. A call that did not come back breaks LAW_RUNS and no other law. */
bool attempt_breaks(const Attempt *attempt, LawId law, Finding *finding);

/* Returns those of the laws that an attempt that has been made breaks. */
LawSet attempt_broken_laws(const Attempt *attempt, LawSet laws);

/* Changes an attempt that has been made into the attempt for the next frame: the box starts where
 * it ended, with the move as the function left it. If the trial `bounces`, the move is reversed on
 * each axis on which the box went less far than it was asked to. Returns false if the next frame
 * cannot be judged, because the call did not come back or the trial no longer belongs to the set.
 * The attempt is changed even then. */
bool attempt_advance(Attempt *attempt, const TrialSet *set);

/* Calls the candidate on each frame of the trial. Returns whether the last frame breaks the law,
 * and only then fills in `finding`. The calls see what earlier ones left in static variables.
 * Returns false too if the last frame is not reached. */
bool finding_replay(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                    Finding *finding);

/* Plays the trial as a student would see it on screen: the static variables start fresh, and a slow
 * call is given time. Returns whether the last frame breaks the law, and only then fills in
 * `finding`. */
bool finding_confirm(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                     Finding *finding);

/* Returns the frame, counted from 1, at which to show a scene made from the finding. That is the
 * trial's last frame, or the frame after `earlier_calls` if there were any. */
int finding_frame(const Finding *finding);

/* Appends sentences to `text` on the failing call: its box, move and walls, and what went wrong.
 * More than four walls are only counted. */
void finding_describe(const Finding *finding, Text *text);
