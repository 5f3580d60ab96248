/* A trial is a small scene on which the judge tries a collision function: a box, its move and some
 * walls. A trial set is all the trials of one kind, such as those with tiles and whole numbers. A
 * student's function is marked in levels, and a higher level may use a harder set. This module
 * draws random trials from a set. It also says whether a trial still belongs to its set after the
 * judge has changed it, as the judge does to make a failing trial simpler. */
#pragma once

#include "check/trial.h"

typedef enum {
  /* The walls are tiles on a grid, the box is of middling size, the moves are short, and all the
   * numbers are whole. The manual calls these "plain scenes". */
  TRIALS_PLAIN,
  TRIALS_DECIMAL, /* The tiles' grid is shifted, and the box and its move may have decimals. */
  TRIALS_ANY,     /* The walls, the box and the move may be tiny or large. */
  /* The walls, the box's size and the longest move come from the game, which is a scene that the
   * user gives. */
  TRIALS_GAME,
} TrialSetKind;
enum { TRIAL_SET_KIND_COUNT = TRIALS_GAME + 1 };

/* These limits hold in the two sets with tiles, TRIALS_PLAIN and TRIALS_DECIMAL. Lengths are in
 * px. */
enum {
  TILE = 64,          /* A tile is a square with sides of this length. */
  SCREEN_WIDTH = 640, /* The whole trial lies on a screen of this width and height. */
  SCREEN_HEIGHT = 480,
  TILES_MOST_WALLS = 16,
  TILES_SHORTEST_SIDE = 12, /* The box's width and height are at least this. */
  TILES_LONGEST_SIDE = 30,  /* The box's width and height are at most this. */
  TILES_LONGEST_MOVE = 10,  /* The move is at most this long on each axis. */
};

/* The random trials of TRIALS_ANY keep to these limits, in px. A changed trial has wider limits:
 * every side of its box and walls is at least 1, and its move is at most MAX_MOVE on each axis. */
enum {
  ANY_LONGEST_SIDE = 64,  /* The box's width and height are from 1 to this. */
  ANY_LONGEST_MOVE = 120, /* The move is at most this long on each axis. */
};

typedef struct {
  TrialSetKind kind;
  /* `uses_ints` says that the function takes ints, so TRIALS_ANY gives it whole numbers only. Such
   * a function is never tried on TRIALS_DECIMAL. TRIALS_GAME ignores this field, and goes by
   * `game->is_whole`. */
  bool uses_ints;
  const Game *game; /* TRIALS_GAME borrows its game. The other kinds have NULL. */
} TrialSet;

/* Fills in `game` from the user's scene, which must outlive it. There is nothing to free. With
 * `uses_ints`, the scene's rectangles lose their fractions, toward 0. Returns false and sets
 * `error` if the scene's first body has no room to start clear of the walls. It also fails if there
 * is no move to try: that body never moves and has no jump, and the scene lists no speeds. */
bool trial_set_prepare_game(Game *game, const Scene *scene, bool uses_ints, Error *error);

/* Returns a random trial of one frame, in which the box starts outside every wall. The seed is 0 or
 * more and below INT_MAX / 3, and gives the same trial on every machine. In a game where hardly any
 * start is free, the box may instead stand still where the scene puts it, even inside a wall. */
Trial trial_set_draw(const TrialSet *set, int seed);

/* Returns whether a trial that came from this set, and was then changed, still belongs to the set
 * and has its box start so surely outside every wall that no rounding could put it in one. It does
 * not check the tiles' size, grid or number, or that TRIALS_ANY still has whole numbers. In
 * TRIALS_GAME, this also replaces the trial's walls with those of the game that are now near its
 * move. After a false result, those walls mean nothing. */
bool trial_set_admits(const TrialSet *set, Trial *trial);
