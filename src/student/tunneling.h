/* Decides whether a student's collision function has let a box tunnel, which means pass right
 * through a wall. The pictures use this rule, and so does the judge, the part of hitstep that
 * grades the function. Only the two ends of the move are known, so the rule must hold whichever
 * path the function took. */
#pragma once

#include "sim/scene.h"

/* A Crossing names the wall that a box has tunneled through. */
typedef struct {
  /* `wall` is an index into the walls. With NO_WALL the box did not tunnel, and the other fields
   * mean nothing. */
  int wall;
  /* The box went through this rectangle. It is the wall itself or, if the box could have gone round
   * that alone, the wall joined with the rest of its row, as far as those tiles meet the rectangle
   * around both ends of the move. */
  Rect row;
  Axis axis; /* The box went from one side of `row` to the other on this axis. */
} Crossing;

/* Finds the wall that a box tunneled through on its way from `from` to `to`, all in px. If there
 * are several, it returns the one that the straight line between the two ends enters first.
 *
 * A box has tunneled through a wall if it is in the wall at neither end, and three paths all cross
 * the wall: x then y, y then x, and the straight line. A row of tiles counts as one wall. Tiles are
 * walls of the same thickness that stand in line, with no gap between them. An overlap of up to
 * TOLERANCE, about 0.01 px, does not count. */
Crossing tunneling_find(Rect from, Rect to, const Rect *walls, int wall_count);
