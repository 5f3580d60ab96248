/* The judge tries a collision function on thousands of small scenes, called trials. It usually
 * makes up their walls. With `hitstep check --in SCENE`, it takes the walls, the box and the length
 * of the moves from a scene of the user's instead. That scene is called the game. */
#pragma once

#include "sim/scene.h"

/* A Game holds what the judge needs to know of the user's scene. trial_set_prepare_game fills it
 * in. All lengths are in world px. */
typedef struct {
  const Scene *scene; /* The scene is borrowed, and must outlive the Game. */
  /* `walls` has the scene's walls and then its solid edges, just as a student's function is given
   * them. */
  Rect walls[MAX_WALLS + EDGE_COUNT];
  int wall_count; /* The count includes the solid edges. */
  /* `by_thickness` lists the indices into `walls`, with the thinnest wall first. */
  int by_thickness[MAX_WALLS + EDGE_COUNT];
  Rect start; /* The scene's first body starts here. The box of every trial has this size. */
  double longest_move; /* That body moves at most this far on one axis in one frame. */
  bool is_whole; /* `is_whole` says that the body, its moves and the walls have no decimals. */
} Game;
