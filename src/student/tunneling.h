/* Decides whether a student's collision function has let a box tunnel, which means pass right
 * through a wall. The pictures use this rule, and so does the judge, the part of hitstep that
 * grades the function. Only the two ends of the move are known, so the rule must hold whichever
 * path the function took. */
#pragma once

#include "sim/scene.h"

/* A Crossing names the wall that a box has tunneled through. */
typedef struct {
  /* `wall` is an index into the walls. In a row of tiles, it names one that the straight line
   * enters. With NO_WALL the box did not tunnel, and the other fields mean nothing. */
  int wall;
  /* The box went through this rectangle. It is usually the wall itself. If the box could have gone
   * round that one wall, it is the wall's row of tiles. The row then has only the tiles that
   * overlap the smallest rectangle around the box's start and end. */
  Rect row;
  Axis axis; /* The box went from one side of `row` to the other on this axis. */
} Crossing;

/* Finds the wall that a box tunneled through on its way from `from` to `to`, all in px. If there
 * are several, it returns the one that the straight line between the two ends enters first.
 *
 * A box has tunneled through a wall if it is in the wall at neither end, and three paths all cross
 * the wall: x then y, y then x, and the straight line. Each wall is tested alone, and then joined
 * with its row of tiles as one wall. Tiles are walls of the same thickness that stand in line,
 * along x or y, with no gap between them. An overlap of up to TOLERANCE, about 0.01 px, does not
 * count. */
Crossing tunneling_find(Rect from, Rect to, const Rect *walls, int wall_count);
