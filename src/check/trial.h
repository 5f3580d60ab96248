/* The small scenes that a method is tried on: their measures, their text, and the worlds that they
 * come from. */
#pragma once

#include "sim/scene.h"

/* A trial has up to this many walls, or among tiles up to the second number. */
enum { TRIAL_MOST_WALLS = 72, TILES_MOST_WALLS = 16 };

/* A scene of the user's, as the world in which a method is judged. */
typedef struct {
  const Scene *scene;
  Rect walls[MAX_WALLS + EDGE_COUNT]; /* As a student's function gets them. */
  int wall_count;
  int by_thickness[MAX_WALLS + EDGE_COUNT]; /* The walls' numbers, the thinnest first. */
  Rect start;
  double fastest; /* The longest move on an axis. */
  bool is_whole;  /* It has no decimals. */
} Game;

typedef struct {
  Rect box;
  Vec move;
  Rect walls[TRIAL_MOST_WALLS];
  int wall_count;
  int frames;       /* The move is made this many times, and the last is judged. */
  bool bounces;     /* A move that falls short is reversed for the next frame. */
  const Game *game; /* If not NULL, the method gets its walls, and `walls` has the near ones. */
} Trial;

/* A trial's numbers have two decimals at most, so that a scene file holds them exactly. */
double trial_number(double value);

/* In px. More than any margin that a correct method may keep. */
#define CLEARLY_APART 0.019

/* Whether no way of rounding could take the two for overlapping on this axis: they are clearly
 * apart, or touch at numbers that a float holds exactly. */
bool surely_apart_on(Rect a, Rect b, Axis axis);
bool trial_starts_free(const Trial *trial);

/* The space between two rectangles on an axis; negative if they overlap on it. */
double space_between(Rect a, Rect b, Axis axis);

/* All the places that the box may pass on any way to the end of its move. */
Rect trial_reach(const Trial *trial);
/* That, and the walls. */
Rect trial_bounds(const Trial *trial);

/* With the box and every wall moved on that axis. */
Trial trial_shifted(const Trial *trial, Axis axis, double by);

/* Whether all its numbers are multiples of `unit`. */
bool trial_is_in(const Trial *trial, double unit);

/* "the wall at (1, 2)"; in a game "'floor'" or "the top edge". */
Phrase trial_wall_name(const Trial *trial, Rect wall);

/* A scene with just these walls and open edges, or else its game's, and no methods. Free it. */
Scene *trial_scene(const Trial *trial);

/* In worlds.c: the kinds of scene in which a method is judged, and their trials. */

typedef enum {
  WORLD_PLAIN,   /* Tiles on a grid, a middling box, short moves, whole numbers. */
  WORLD_DECIMAL, /* The same with decimals. */
  WORLD_ANY,     /* Walls, boxes and moves of all sizes. */
  WORLD_GAME,
} WorldKind;

enum { TILE = 64, SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480 };

/* The ranges of a box's sides and of a move on each axis, in px: among tiles, and in WORLD_ANY. */
enum { TILES_SHORTEST_SIDE = 12, TILES_LONGEST_SIDE = 30, TILES_LONGEST_MOVE = 10 };
enum { ANY_LONGEST_SIDE = 64, ANY_LONGEST_MOVE = 120 };

typedef struct {
  WorldKind kind;
  bool uses_ints;
  const Game *game; /* Of WORLD_GAME. */
} World;

/* The scene as a method with such numbers meets it. It is borrowed. Fails if no start is free. */
bool game_prepare(Game *game, const Scene *scene, bool uses_ints, Error *error);

/* The seeds from this one on stand for the trials of extremes.h. Those below it are drawn by lot.
 */
enum { FIRST_EXTREME_SEED = 1000000 };

/* A trial of one frame with a free start. A seed gives the same one on every machine. */
Trial world_trial(const World *world, int seed);

/* For a trial of this world whose box or move has changed: whether it still is one, with a free
 * start. In a game, it gets the walls that are near now. */
bool world_admits(const World *world, Trial *trial);
