/* A law is something that every collision function must do, such as never leave the box inside a
 * wall. The judge tests the laws on trials, which are small scenes with a box, a move and some
 * walls. A law looks only at where the box ends, and applies only where all correct functions
 * agree. */
#pragma once

#include "check/trial.h"

/* There are five laws. The two notes are reported, but a function that fails them breaks no law.
 * The two rules are demanded only for some of a student's levels. All nine are tested in the same
 * way, so the code calls each of them a law. */
typedef enum {
  LAW_RUNS,     /* The call comes back, and the box keeps its size. */
  LAW_FREE,     /* The box goes the whole move when nothing is in the way. */
  LAW_OUTSIDE,  /* The box never ends inside a wall. */
  LAW_NEAR,     /* The box never moves farther on an axis than it was asked to. */
  LAW_SLIDES,   /* The box keeps its move along a wall that it touches or presses on. */
  NOTE_GAP,     /* A move on one axis into a wall does not stop short of the wall. */
  NOTE_TUNNELS, /* The box never passes through a wall. */
  RULE_FLUSH,   /* A move on one axis into a wall ends touching that wall's near face. */
  RULE_CLOSE,   /* A move on one axis that a wall stops ends less than 1 px from the wall. */
} LawId;

enum {
  LAW_COUNT = NOTE_GAP,            /* The ids below this are the five laws. */
  LAW_AND_NOTE_COUNT = RULE_FLUSH, /* The ids below this are the laws and the notes. */
  LAW_ID_COUNT = RULE_CLOSE + 1,   /* Every id is below this. */
};

/* A LawSet has one bit for each LawId. Sets are joined with `|`. */
typedef unsigned LawSet;

/* LAW_BIT gives the set that has only that law. */
#define LAW_BIT(law) (1U << (law))

/* FIVE_LAWS is the set from LAW_RUNS to LAW_SLIDES, without the notes and the rules. */
#define FIVE_LAWS (LAW_BIT(LAW_COUNT) - 1)

typedef struct {
  const char *name;    /* Reports call the law by this word, such as "outside". */
  const char *promise; /* The promise follows the words "The box": "never ends inside a wall". */
  const char *task;    /* The task tells a student what to do: "never end inside a wall". */
  /* Returns whether one move of the trial broke the law, given that the call came back and left the
   * box at `end`. The box must have started outside every wall. If the law is broken, `how` gets a
   * clause that says how, such as "that leaves a gap of 4 px". */
  bool (*is_broken)(const Trial *trial, Rect end, Phrase *how);
} Law;

/* LAWS is indexed by LawId. */
extern const Law LAWS[LAW_ID_COUNT];

/* Returns the first wall in the trial's list that the move may run into, whichever axis the box
 * moves on first, or NULL if there is none. A wall that the move only just reaches counts. One that
 * the box only slides along or leaves does not. */
const Rect *first_in_the_way(const Trial *trial);

/* Returns whether the move on this axis points from the box's top-left corner toward the wall's,
 * however far off the wall is. */
bool heads_for(const Trial *trial, Rect wall, Axis axis);
