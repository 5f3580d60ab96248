/* The judge tries a collision function on thousands of small scenes, called trials. It usually
 * makes up their walls. With `hitstep check --in SCENE`, it takes the walls, the box and the length
 * of the moves from a scene of the user's instead. That scene is called the game. */
#pragma once

#include "sim/scene.h"

/* A Game holds what the judge needs to know of the user's scene. trial_set_prepare_game fills it
 * in. All lengths are in world px. */
typedef struct {
  const Scene *scene; /* The scene is borrowed, and must outlive the Game. */
  Scene held; /* This shallow copy of the scene cuts its walls to whole px if the trials do. */
  /* `walls` has the scene's walls by their numbers, just as a student's function is given them. */
  Rect walls[MAX_SOLIDS];
  int wall_count; /* The count includes the solid edges. */
  /* `by_thickness` lists the indices into `walls`, with the thinnest wall first. A wall's thickness
   * is its shorter side. */
  int by_thickness[MAX_SOLIDS];
  Rect start; /* The scene's first body starts here. The box of every trial has this size. */
  /* No trial moves the box further than this on one axis. It is the largest of the scene's listed
   * speeds, the first body's jump, and the moves that this body makes in up to ENDLESS_AFTER frames
   * with the method "push". With `is_whole`, it is rounded up. */
  double longest_move;
  /* A body that stands on a floor and keeps its velocity is asked for ever longer moves, although
   * it goes nowhere. Without those, no move is longer than this. It is at most `longest_move`. */
  double everyday_move;
  /* The trials use only whole numbers. That is so if the body, its moves and jump, the listed
   * speeds and the walls have no decimals, or if the scene or the function works in ints. */
  bool is_whole;
  /* The sides of all the walls lie on the lines of a grid with cells of this size, as tiles do. On
   * an axis with no such grid, the size is 0. */
  Vec grid;
} Game;
