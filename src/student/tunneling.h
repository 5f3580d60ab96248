/* Decides whether a student's collision function has let a box tunnel, which means pass right
 * through a wall. The pictures use this rule, and so does the judge, the part of hitstep that
 * grades the function. Only the two ends of the move are known, so the rule tries the three paths
 * that a function is likely to take between them.
 *
 * Tiles are walls of the same thickness that stand in line, along x or y, with no gap between them.
 * Together they make a row, which also counts as one wall. */
#pragma once

#include "sim/scene.h"

/* A Crossing names the wall that a box has tunneled through. */
typedef struct {
  /* `wall` is an index into the walls. In a row of tiles, it names one that the straight line
   * enters. With NO_WALL the box did not tunnel, and the other fields mean nothing. */
  int wall;
  /* The box went through this rectangle. It is the wall itself, unless one of the paths goes round
   * that wall. Then it is the wall's row, with only those tiles that overlap the smallest rectangle
   * around the box's start and end. */
  Rect row;
  /* The box went from one side of `row` to the other on this axis. If it did so on both, this is
   * the axis on which it moved further. */
  Axis axis;
} Crossing;

/* Finds the wall that a box tunneled through on its way from `from` to `to`, all in px. If there
 * are several, it returns the one that the straight line between the two ends enters first.
 *
 * A box has tunneled through a wall if it overlaps the wall at neither end, but does so somewhere
 * on each of three paths: x then y, y then x, and the straight line. Each wall is tested alone, and
 * then as part of its row. An overlap of up to TOLERANCE, about 0.01 px, does not count. */
Crossing tunneling_find(Rect from, Rect to, const Rect *walls, int wall_count);

/* Does what tunneling_find does, among a scene's named walls and tiles. The result's `wall` is a
 * wall number of that scene. */
Crossing tunneling_find_in(Rect from, Rect to, const Scene *scene);
