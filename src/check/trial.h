/* The judge is the part of hitstep that marks a student's collision function. A trial is a small
 * scene on which it tries that function: one box, the move that it is asked to make, and some
 * walls. This module measures trials, and turns one into a Scene that can be shown. All positions
 * and lengths are in px of the scene's world, and not of the screen. */
#pragma once

#include "check/game.h"

/* A trial's own list of walls has room for this many. */
enum { TRIAL_MOST_WALLS = 72 };

typedef struct {
  Rect box; /* The box starts in this rectangle. */
  Vec move; /* The box is asked to go this far in a frame. */
  Rect walls[TRIAL_MOST_WALLS];
  int wall_count;
  /* The trial has this many frames, at least one, and the last is judged. Each starts where the one
   * before left the box. The move is repeated, unless it bounces or the function has changed it
   * through a pointer. */
  int frames;
  /* With `bounces`, a move that falls short on an axis is reversed on it for the next frame. */
  bool bounces;
  /* `game` is NULL unless the trial is set in a scene of the user's. The function is then given all
   * of that scene's walls, and `walls` has only those near the move. */
  const Game *game;
} Trial;

/* Rounds to two decimals, and turns -0 into 0. The numbers that the judge makes up are rounded like
 * this, so that a scene file can hold them exactly. */
double trial_round(double value);

/* The judge forgives an error of about 0.01 px, so it cannot tell such a space from none. A space
 * of this many px is clearly wider than that. */
#define CLEARLY_APART 0.019

/* At a scene's sizes, a float holds a multiple of this many px exactly, so sums of such numbers are
 * not rounded. */
#define EXACT_IN_FLOAT 0.25

/* Returns the space between two rectangles on an axis. It is 0 if they touch, and negative if they
 * overlap on that axis. */
double space_between(Rect a, Rect b, Axis axis);

/* Returns whether no rounding could make the two rectangles seem to overlap on this axis. That is
 * so if the space between them is at least CLEARLY_APART, or if it is exactly 0 and their positions
 * and sizes on the axis are multiples of EXACT_IN_FLOAT. */
bool surely_apart_on(Rect a, Rect b, Axis axis);

/* Returns whether the box starts surely apart from each wall, on one axis at least. */
bool trial_starts_free(const Trial *trial);

/* Returns the smallest rectangle around the box at its start and after one frame's move, as if no
 * wall were in the way. The box stays inside it whichever axis it moves on first. */
Rect trial_reach(const Trial *trial);

/* Returns the smallest rectangle around the walls and trial_reach. */
Rect trial_bounds(const Trial *trial);

/* Returns a copy in which the box and the trial's own `walls` are moved `by` px on the axis, to
 * positions that are rounded by trial_round. The copy points to the same `game`, which is not
 * moved. */
Trial trial_shifted(const Trial *trial, Axis axis, double by);

/* Returns the trial turned or mirrored, so that its move on the axis `from` becomes a move on `to`
 * in that direction. Walls that lie on a grid with cells of `grid` px stay on it. */
Trial trial_turned(const Trial *trial, Axis from, Axis to, Direction direction, double grid);

/* Returns whether all the numbers of the box, the move and the walls are multiples of `unit`. A
 * unit of 1 asks whether they are whole numbers. */
bool trial_is_on_grid(const Trial *trial, double unit);

/* Returns words for one of the trial's walls, such as "the wall at (1, 2)", which gives its
 * top-left corner. A wall of the user's scene goes by its name, as in "'floor'" or "the top
 * edge". */
Phrase trial_wall_name(const Trial *trial, Rect wall);

/* Returns a new scene that plays the trial, with its camera on the move. If the trial has a game,
 * the scene has that game's walls, and the edges of its world are solid if the game's are.
 * Otherwise it has the trial's walls, and its edges are not solid. Those walls are named as items
 * of the array `list_name`, such as "walls[0]". The caller sets the scene's methods, and frees it
 * with scene_free. */
Scene *trial_scene(const Trial *trial, const char *list_name);
