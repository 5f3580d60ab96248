/* Makes the scenes on which the plain judge, a test program, tries a student's move_box. A scene
 * holds the arguments of one call: a box, a move and some walls. The scenes come in three sets, one
 * for each group of the levels (the grades from 1 to 6) that a function can reach. Each set starts
 * with a regular grid of cases, and goes on with random ones. */
#ifndef MUTATIONS_WORLDS_H
#define MUTATIONS_WORLDS_H

#include "scene.h"

/* A World names one of the three sets of scenes. */
typedef enum {
  /* Levels 1 to 3 use whole numbers, tiles of 64 px on a grid, and moves of up to 10 px. */
  PLAIN,
  /* Level 4 uses scenes like the plain ones, but with decimals and a shifted grid. */
  SHIFTED,
  /* Levels 5 and 6 use up to 72 walls of any size, and moves of up to 120 px. */
  WIDE,
  WORLD_COUNT
} World;

/* Returns how many scenes the set has, including those that make_scene refuses. */
int scene_count(World world);

/* Fills in *scene with the set's scene of that number, from 0 to scene_count(world) - 1. The same
 * arguments always give the same scene. `whole_numbers` keeps decimals out of the random scenes,
 * for a function that works in ints. Do not use SHIFTED for such a function. Returns false if the
 * scene is not a fair one and must be skipped, as when the box would start inside a wall. */
bool make_scene(World world, int number, bool whole_numbers, Scene *scene);

#endif
