/* The small scenes that a method is tried on: their measures, and their text. */
#pragma once

#include "sim/scene.h"

enum { TRIAL_MOST_WALLS = 72 };

/* A scene of the user's, as the world in which a method is judged. */
typedef struct {
  const Scene *scene;
  Rect walls[MAX_WALLS + EDGE_COUNT]; /* As a student's function gets them. */
  int wall_count;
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
