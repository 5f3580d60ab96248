/* A scene in which a student's function has failed is drawn in the names of the student's code,
 * such as walls[1].y. This module says which walls such a picture names. A face is the side of a
 * wall that a body meets. */
#pragma once

#include "sim/record.h"

enum { MOST_NAMED_WALLS = 4 };

/* A Naming lists the walls that matter in one frame of a body, by their numbers in the scene. A
 * function gets the walls under the same numbers. */
typedef struct {
  int walls[MOST_NAMED_WALLS];
  int wall_count;
  /* On this axis, a misplaced body should have stopped at this wall's face, or at none with
   * NO_WALL. */
  int stops[AXIS_COUNT];
} Naming;

/* Returns the walls that the frame is about. In a scene with very few walls, those are all. Pass a
 * PaneShot's scene. */
Naming naming_of(const Scene *scene, const BodyFrame *now);
