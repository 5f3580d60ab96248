/* The judge is the part of hitstep that marks a student's collision function, the candidate. A
 * verdict is all that it finds out about one: which laws it keeps, which of six levels it reaches,
 * and the one thing to mend next. The judge calls the candidate on trials, which are small scenes
 * with a box, a move and some walls.
 *
 * A law is something that every correct function does. There are five: the call comes back with the
 * box's size unchanged (LAW_RUNS), and the box makes a free move in full, ends outside the walls,
 * goes no farther than asked, and slides along a wall. Two notes, on leaving a gap and on tunneling
 * through a wall, are tested like laws. So are two rules on how close to a wall the box stops.
 * Failing a note or a rule breaks no law, but may cost a level. A LawId or a LawSet can name any of
 * the nine. */
#pragma once

#include "check/search.h"

enum { LEVEL_COUNT = 6 };

/* A level holds if the candidate keeps some laws in one set of trials. */
typedef struct {
  const char *name; /* Reports call the level by this word, such as "Flush". */
  /* The level is judged on this kind of trials. For a function that works on ints, the plain trials
   * stand in for the decimal ones. */
  TrialSetKind trials;
  LawSet laws; /* None of those trials may break one of these laws. */
  /* A report puts these words before what the student must do, as in "with decimals too, " before
   * "never end inside a wall". They may be "". */
  const char *where;
} Level;

/* LEVELS[0] is level 1, the easiest. */
extern const Level LEVELS[LEVEL_COUNT];

typedef enum {
  LINE_HOLDS,   /* All the trials were tried, and none failed. */
  LINE_FAILS,   /* A trial failed. */
  LINE_UNKNOWN, /* No trial failed, but the search was cut short, as by crashes or slow calls. */
} LineStatus;

/* A VerdictLine says whether one level or one law holds, as one line of a report does. */
typedef struct {
  LineStatus status;
  LawId law; /* A line that fails has broken this law. In any other line it means nothing. */
  /* A line that fails points to the trial that shows it, which the Verdict owns. Any other line has
   * NULL. */
  const Finding *finding;
} VerdictLine;

/* A Verdict has pointers into itself, so it must not be copied or moved. */
typedef struct {
  /* `game` describes the user's scene, if the candidate was judged in one. Such a verdict has no
   * levels. Otherwise `game.scene` is NULL. */
  Game game;
  /* `searches` is indexed by TrialSetKind. The search of a set that was not needed is all zeros. */
  Search searches[TRIAL_SET_KIND_COUNT];
  /* `laws` is indexed by LawId. It tells how each law and note stands in the most general trials,
   * TRIALS_ANY, or in the user's scene if there is one. If the search of TRIALS_ANY was cut short
   * before a law failed, the line shows that law's failure in the plain trials, if it has one. */
  VerdictLine laws[LAW_AND_NOTE_COUNT];
  /* levels[0] is the line of level 1. A level's line may hold although a lower one fails. In a
   * user's scene these lines mean nothing, though they read LINE_HOLDS. */
  VerdictLine levels[LEVEL_COUNT];
  /* This level and all below it are known to hold. It is from 0 to LEVEL_COUNT, and is 0 in a
   * user's scene. */
  int level;
  /* `next` is what to mend next: the line of the level above `level`, or in a user's scene one line
   * for the five laws together. Its status is LINE_HOLDS if there is nothing left to mend, and
   * LINE_UNKNOWN if the judge could not tell. */
  VerdictLine next;
  Phrase hint; /* The hint leads to the mistake behind `next`. It is empty if none was found. */
  /* `incomplete` says why the judge gave up before the end, and is empty if it did not. A crash or
   * a hang needs no such explanation, so this is also empty if LAW_RUNS fails, unless `next` is
   * LINE_UNKNOWN. */
  Phrase incomplete;
} Verdict;

/* Judges a candidate that candidate_open has loaded, by calling it thousands of times. Free the
 * verdict with free().
 *
 * `scene` is usually NULL. If it is not, only the laws are judged, with that scene's walls and
 * first body, and the scene must outlive the verdict. Returns NULL and sets `error` if that body
 * has no room to start, or if the scene gives it no move to try. */
Verdict *verdict_of(Candidate *candidate, const Scene *scene, Error *error);

/* Returns whether the levels were judged. They were not if the candidate was judged in a user's
 * scene. */
static inline bool verdict_has_levels(const Verdict *verdict) {
  return verdict->game.scene == NULL;
}

/* Returns whether `verdict->level` may be given to the student. It may not if the judge could not
 * tell whether the next level holds, since the function may deserve more, or if the levels were not
 * judged at all. */
static inline bool verdict_gives_level(const Verdict *verdict) {
  return verdict_has_levels(verdict) && verdict->next.status != LINE_UNKNOWN;
}

/* Returns LINE_FAILS if one of the five laws fails, or else LINE_UNKNOWN if one is unknown, or else
 * LINE_HOLDS. The notes on gaps and tunneling do not count. */
LineStatus verdict_laws_status(const Verdict *verdict);
