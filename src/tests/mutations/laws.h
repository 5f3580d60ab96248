/* A student's move_box moves a box among walls. A law is something that each call of it must do.
 * These are the laws of the plain judge, a test program whose grades are compared with those of
 * `hitstep check`. They state the rules of docs/students.md a second time, with no regard for
 * speed. Most of them allow about 0.01 px for rounding. */
#ifndef MUTATIONS_LAWS_H
#define MUTATIONS_LAWS_H

#include "scene.h"

typedef enum {
  RUNS,    /* The box keeps its size, and its position is a finite number on both axes. */
  FREE,    /* The box makes the whole move when nothing is in the way. */
  OUTSIDE, /* The box does not end inside a wall. */
  NEAR,    /* The box moves no farther on an axis than it was asked to. */
  FLUSH,   /* A box that moves on one axis into a wall ends touching it. */
  SLIDES,  /* The box keeps its move along a wall, or a row of tiles, that it touches. */
  CLOSE,   /* A box that moves on one axis, and stops before a wall, ends less than 1 px from it. */
  TUNNELS, /* The box does not pass through a wall. */
  LAW_COUNT
} Law;

/* Returns the law's name in lower case, such as "slides". The string is a constant. */
const char *law_name(Law law);

/* Returns whether a call of move_box broke the law. `scene` has the box, the move and the walls
 * that the call was given, and the call left the box at `end`. Only a call that returned can be
 * judged here, so the caller must notice a crash or an endless loop. */
bool breaks(Law law, const Scene *scene, Rect end);

#endif
