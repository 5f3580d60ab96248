/* The scenes that the plain judge tries. Each world has a grid of cases, and then random ones. */
#ifndef MUTATIONS_WORLDS_H
#define MUTATIONS_WORLDS_H

#include "scene.h"

/* These are the worlds of levels 1 to 3, of level 4, and of levels 5 and 6. */
typedef enum { PLAIN, SHIFTED, WIDE, WORLD_COUNT } World;

int scene_count(World world);

/* Makes the scene of that number, which is always the same. It returns false if the rules do not
 * allow that scene, as when the box would start inside a wall. */
bool make_scene(World world, int number, bool whole_numbers, Scene *scene);

#endif
