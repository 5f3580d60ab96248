/* The one rule by which a student's move has tunneled, in a pane and in the judge. Only the two
 * ends of the move are known, so the rule must hold whichever way the function took between them.
 */
#pragma once

#include "sim/scene.h"

typedef struct {
  int wall;  /* The straight line crosses this wall first. It is NO_WALL if nothing was tunneled. */
  Rect row;  /* This is that wall, with the tiles that continue it if it is one of a row. */
  Axis axis; /* The box went from one side of the row to the other on this axis. */
} Crossing;

/* A box has tunneled through a wall if it is in the wall at neither end, while x then y, y then x
 * and the straight line all cross it. Then no way between the ends avoids the wall. A row of tiles
 * with no gap counts as one wall, and an overlap within TOLERANCE does not count. */
Crossing tunneling_find(Rect from, Rect to, const Rect *walls, int wall_count);
