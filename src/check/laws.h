/* A law is something that every collision function must do, such as never leave the box inside a
 * wall. The judge, which marks a student's function and gives it a level, tests the laws on trials,
 * which are small scenes with a box, a move and some walls. A law looks only at where the box ends,
 * and applies only where all correct functions agree. Each allows about 0.01 px for a float's
 * rounding, and some allow up to 0.5 px more on a long move. */
#pragma once

#include "check/trial.h"
#include "sim/collision.h"

/* There are five laws. The two notes are reported beside them, but a function that fails a note
 * breaks no law. RULE_FLUSH, RULE_CLOSE and NOTE_TUNNELS are demanded for some of the levels.
 * RULE_VELOCITY is demanded for none. All ten are searched for in the same way, so the code calls
 * each of them a law. */
typedef enum {
  LAW_RUNS,      /* The call comes back, and the box keeps its size. */
  LAW_FREE,      /* The box goes the whole move when nothing is in the way. */
  LAW_OUTSIDE,   /* The box never ends inside a wall. */
  LAW_NEAR,      /* The box never moves farther on an axis than it was asked to. */
  LAW_SLIDES,    /* The box keeps its move along a wall that it touches or presses on. */
  NOTE_GAP,      /* A move on one axis into a wall does not stop short of the wall. */
  NOTE_TUNNELS,  /* The box never passes through a wall. */
  RULE_FLUSH,    /* A move on one axis into a wall ends touching that wall's near face. */
  RULE_CLOSE,    /* A move on one axis that a wall stops ends less than 1 px from the wall. */
  RULE_VELOCITY, /* A function that owns the velocity changes it as velocity.h says. */
} LawId;

enum {
  LAW_COUNT = NOTE_GAP,             /* The ids below this are the five laws. */
  LAW_AND_NOTE_COUNT = RULE_FLUSH,  /* The ids below this are the laws and the notes. */
  LAW_ID_COUNT = RULE_VELOCITY + 1, /* Every id is below this. */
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
  /* Returns whether a call that was given trial->box and trial->move broke the law by leaving the
   * box at `end`. The call must have come back, so for LAW_RUNS only the size is tested. The box
   * must have started outside every wall. If the law is broken, `how` gets a clause that says how,
   * such as "that leaves a gap of 4 px". Otherwise `how` means nothing. RULE_VELOCITY is about more
   * than the box, and has NULL here. */
  bool (*is_broken)(const Trial *trial, Rect end, Phrase *how);
} Law;

/* LAWS is indexed by LawId. */
extern const Law LAWS[LAW_ID_COUNT];

/* Returns a wall that the move may run into by some path, such as x first or y first, or NULL if
 * there is none. Of several, it returns the first in the trial's list, which need not be the
 * nearest. A wall that the move only just reaches counts. One that the box only slides along or
 * leaves does not, unless rounding could make the two seem to overlap. */
const Rect *first_in_the_way(const Trial *trial);

/* A Meeting says at which face a move runs into a wall. */
typedef struct {
  const Rect *wall;    /* The wall is one of the trial's. With NULL, the move runs into none. */
  Axis axis;           /* The face blocks this axis. */
  Direction direction; /* The box travels this way along `axis`. */
} Meeting;

/* Returns the first face that the box meets if it goes in a straight line. A diagonal move is named
 * by that face: one that meets a wall's left side counts as going right. */
Meeting first_meeting(const Trial *trial);

/* Returns whether the move may run into the wall by some path. A wall that the move only just
 * reaches counts, since rounding may make it a hit. */
bool is_in_the_way(const Trial *trial, Rect wall);

/* Returns whether the box ended farther from the whole move on this axis than rounding explains. */
bool misses_move(const Trial *trial, Rect end, Axis axis);

/* Returns whether the move on this axis points from the box's top-left corner toward the wall's,
 * however far off the wall is. With no move on this axis, it does not. */
bool heads_for(const Trial *trial, Rect wall, Axis axis);
