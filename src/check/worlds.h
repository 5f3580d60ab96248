/* The kinds of scene in which a method is judged, and how their trials are drawn by lot. */
#pragma once

#include "check/trial.h"

typedef enum {
  WORLD_PLAIN,   /* Tiles on a grid, a middling box, short moves, whole numbers. */
  WORLD_DECIMAL, /* The same with decimals. */
  WORLD_ANY,     /* Walls, boxes and moves of all sizes. */
  WORLD_GAME,
} WorldKind;

enum { TILE = 64, SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480 };

typedef struct {
  WorldKind kind;
  bool uses_ints;
  const Game *game; /* Of WORLD_GAME. */
} World;

/* The scene as a method with such numbers meets it. It is borrowed. Fails if no start is free. */
bool game_prepare(Game *game, const Scene *scene, bool uses_ints, Error *error);

/* A trial of one frame with a free start. A seed gives the same one on every machine. */
Trial world_trial(const World *world, int seed);

/* For a trial of this world whose box or move has changed: whether it still is one, with a free
 * start. In a game, it gets the walls that are near now. */
bool world_admits(const World *world, Trial *trial);
