#include "check/laws.h"

#include "base/number.h"
#include "student/tolerance.h"
#include "student/tunneling.h"

#include <math.h>

/* Two of a trial's numbers that are closer than this many px are the same. */
#define SAME 1e-6

static const char AXIS_LETTERS[] = "xy";

static double moved(const Trial *trial, Rect end, Axis axis) {
  return end.pos[axis] - trial->box.pos[axis];
}

/* Returns how many px of rounding a function may gather on this axis, on top of TOLERANCE. */
static double drift(const Trial *trial, Axis axis) {
  return drift_on(trial->box, trial->move, axis);
}

bool misses_move(const Trial *trial, Rect end, Axis axis) {
  return fabs(moved(trial, end, axis) - trial->move.on[axis]) > TOLERANCE + drift(trial, axis);
}

bool heads_for(const Trial *trial, Rect wall, Axis axis) {
  return (wall.pos[axis] - trial->box.pos[axis]) * trial->move.on[axis] > 0;
}

bool is_in_the_way(const Trial *trial, Rect wall) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (space_between(trial_reach(trial), wall, axis) >= CLEARLY_APART + drift(trial, axis) ||
        (surely_apart_on(trial->box, wall, axis) && !heads_for(trial, wall, axis))) {
      return false;
    }
  }
  return true;
}

const Rect *first_in_the_way(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (is_in_the_way(trial, trial->walls[i])) {
      return &trial->walls[i];
    }
  }
  return NULL;
}

Meeting first_meeting(const Trial *trial) {
  Meeting first = {0};
  double earliest = INFINITY;
  for (const Rect *wall = trial->walls; wall < trial->walls + trial->wall_count; wall++) {
    Entry entry;
    if (sweep_enters(trial->box, trial->move, *wall, &entry) && entry.time < earliest) {
      earliest = entry.time;
      first = (Meeting){wall, entry.axis, direction_of(trial->move.on[entry.axis])};
    }
  }
  return first;
}

/* Returns whether the box moves on this axis along a wall that it touches. */
static bool touches_along(const Trial *trial, Axis along) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (space_between(trial->box, trial->walls[i], axis_other(along)) == 0 &&
        space_between(trial_reach(trial), trial->walls[i], along) <= 0) {
      return trial->move.on[along] != 0;
    }
  }
  return false;
}

/* Returns whether the wall is in line with the tile and just as thick, so that they form a row. */
static bool is_in_row(Rect wall, Rect tile, Axis along) {
  const Axis across = axis_other(along);
  return wall.pos[across] == tile.pos[across] && wall.size[across] == tile.size[across];
}

/* Returns whether the tile's row covers the whole move, with no hole or end at which the box could
 * turn a corner. */
static bool row_spans_move(const Trial *trial, Rect tile, Axis along) {
  const Rect reach = trial_reach(trial);
  double covered = reach.pos[along];
  /* The tiles come in any order, so each pass extends the covered part until none can. */
  for (double before = -INFINITY; covered > before;) {
    before = covered;
    for (int i = 0; i < trial->wall_count; i++) {
      if (is_in_row(trial->walls[i], tile, along) && trial->walls[i].pos[along] <= covered + SAME) {
        covered = fmax(covered, rect_end(trial->walls[i], along));
      }
    }
  }
  return covered + SAME >= rect_end(reach, along);
}

/* Returns whether all that is in the way is one flat row beside the box, of which `tile` is a
 * part. */
static bool presses_on_row(const Trial *trial, Rect tile, Axis along) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (is_in_the_way(trial, trial->walls[i]) && !is_in_row(trial->walls[i], tile, along)) {
      return false;
    }
  }
  return trial->move.on[along] != 0 && surely_apart_on(trial->box, tile, axis_other(along)) &&
         row_spans_move(trial, tile, along);
}

static bool changes_size(const Trial *trial, Rect end, Phrase *how) {
  if (fabs(end.w - trial->box.w) <= TOLERANCE && fabs(end.h - trial->box.h) <= TOLERANCE) {
    return false;
  }
  *how = phrase("its size is now %sx%s", SHOWN(end.w), SHOWN(end.h));
  return true;
}

static bool stops_for_nothing(const Trial *trial, Rect end, Phrase *how) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (misses_move(trial, end, axis) && first_in_the_way(trial) == NULL &&
        !touches_along(trial, axis)) {
      const Rect goal = rect_moved(trial->box, trial->move);
      *how = phrase("nothing is in the way, so it should be at (%s, %s)", SHOWN(goal.x),
                    SHOWN(goal.y));
      return true;
    }
  }
  return false;
}

static bool ends_inside(const Trial *trial, Rect end, Phrase *how) {
  for (int i = 0; i < trial->wall_count; i++) {
    const Rect wall = trial->walls[i];
    const double depth = -fmax(space_between(end, wall, AXIS_X), space_between(end, wall, AXIS_Y));
    if (depth > TOLERANCE) {
      *how = phrase("that is %s px inside %s", SHOWN(depth), trial_wall_name(trial, wall).text);
      return true;
    }
  }
  return false;
}

static bool goes_too_far(const Trial *trial, Rect end, Phrase *how) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (fabs(moved(trial, end, axis)) >
        fabs(trial->move.on[axis]) + TOLERANCE + drift(trial, axis)) {
      *how = phrase("it moved %s px on %c, but was asked for %s", SHOWN(moved(trial, end, axis)),
                    AXIS_LETTERS[axis], SHOWN(trial->move.on[axis]));
      return true;
    }
  }
  return false;
}

/* Returns whether every correct function keeps the whole move on this axis, along a wall. `tile` is
 * the first wall in the way, or NULL. */
static bool must_slide(const Trial *trial, const Rect *tile, Axis along) {
  if (tile == NULL) {
    return touches_along(trial, along);
  }
  return presses_on_row(trial, *tile, along);
}

static bool sticks(const Trial *trial, Rect end, Phrase *how) {
  const Rect *tile = first_in_the_way(trial);
  for (Axis along = AXIS_X; along <= AXIS_Y; along++) {
    if (misses_move(trial, end, along) && must_slide(trial, tile, along)) {
      *how = phrase("along the wall it should move %s px on %c, but it moved %s",
                    SHOWN(trial->move.on[along]), AXIS_LETTERS[along],
                    SHOWN(moved(trial, end, along)));
      return true;
    }
  }
  return false;
}

/* Returns the nearest wall that a move on this axis alone runs into. Returns NULL if there is none,
 * if the box would only graze it, or if the move is diagonal, whose path is not known. */
static const Rect *wall_straight_ahead(const Trial *trial, Axis axis) {
  const Axis across = axis_other(axis);
  const Rect *nearest = NULL;
  double distance = trial->move.on[across] == 0 ? fabs(trial->move.on[axis]) - TOLERANCE : -1;
  for (const Rect *wall = trial->walls; wall < trial->walls + trial->wall_count; wall++) {
    if (!surely_apart_on(trial->box, *wall, across) && heads_for(trial, *wall, axis) &&
        space_between(trial->box, *wall, axis) < distance) {
      nearest = wall;
      distance = space_between(trial->box, *wall, axis);
    }
  }
  if (nearest == NULL || space_between(trial->box, *nearest, across) >= -TOLERANCE) {
    return NULL;
  }
  return nearest;
}

static bool leaves_gap(const Trial *trial, Rect end, Phrase *how) {
  const Axis axis = vec_main_axis(trial->move);
  const Rect *wall = wall_straight_ahead(trial, axis);
  if (wall == NULL || space_between(end, *wall, axis) <= TOLERANCE ||
      (wall->pos[axis] - end.pos[axis]) * trial->move.on[axis] < 0) {
    return false;
  }
  *how = phrase("that leaves a gap of %s px", SHOWN(space_between(end, *wall, axis)));
  return true;
}

static bool misses_face(const Trial *trial, Rect end, Phrase *how) {
  const Axis axis = vec_main_axis(trial->move);
  const Rect *wall = wall_straight_ahead(trial, axis);
  if (wall == NULL) {
    return false;
  }
  const Direction direction = direction_of(trial->move.on[axis]);
  const double depth = rect_depth(end, *wall, axis, direction);
  if (fabs(depth) <= TOLERANCE && space_between(end, *wall, axis_other(axis)) <= TOLERANCE) {
    return false;
  }
  if (fabs(depth) <= TOLERANCE) {
    *how = phrase("it has slipped off the wall");
  } else if (depth < 0) {
    *how = phrase("that leaves a gap of %s px", SHOWN(-depth));
  } else {
    *how = phrase("that is %s px past the wall's face", SHOWN(depth));
  }
  return true;
}

/* A game's edges are left out, as they are in a pane. */
static bool tunnels(const Trial *trial, Rect end, Phrase *how) {
  const Game *game = trial->game;
  const Crossing crossing = game != NULL
                                ? tunneling_find_in(trial->box, end, &game->held)
                                : tunneling_find(trial->box, end, trial->walls, trial->wall_count);
  if (crossing.wall == NO_WALL) {
    return false;
  }
  *how = phrase("it went through a wall %s px thick", SHOWN(crossing.row.size[crossing.axis]));
  return true;
}

/* Returns how far the box is from the next wall that may be in its lane, or INFINITY. The result is
 * negative if the box is in such a wall. */
static double gap_ahead(const Trial *trial, Rect end, Axis axis) {
  const Direction direction = direction_of(trial->move.on[axis]);
  double gap = INFINITY;
  for (const Rect *wall = trial->walls; wall < trial->walls + trial->wall_count; wall++) {
    const bool is_passed = rect_depth(end, *wall, axis, (Direction)-direction) <= TOLERANCE;
    if (is_in_the_way(trial, *wall) && !is_passed) {
      gap = fmin(gap, -rect_depth(end, *wall, axis, direction));
    }
  }
  return gap;
}

/* A function that goes pixel by pixel may rightly refuse a step that ends flush, where rounding
 * makes that a hit. So a gap of just 1 px is wrong only if a float holds all the numbers exactly.
 */
static bool stops_far_off(const Trial *trial, Rect end, Phrase *how) {
  const Axis axis = vec_main_axis(trial->move);
  if (trial->move.on[axis_other(axis)] != 0 || !misses_move(trial, end, axis) ||
      first_in_the_way(trial) == NULL) {
    return false;
  }
  const double gap = gap_ahead(trial, end, axis);
  const double least_wrong =
      trial_is_on_grid(trial, EXACT_IN_FLOAT) ? 1 : 1 + TOLERANCE + drift(trial, axis);
  /* A box that has tunneled may have lost part of its move at that wall. Level 6 judges that. */
  if (gap < least_wrong || gap == INFINITY || tunnels(trial, end, how)) {
    return false;
  }
  *how = phrase("that leaves a gap of %s px", SHOWN(gap));
  return true;
}

const Law LAWS[LAW_ID_COUNT] = {
    [LAW_RUNS] = {"runs", "is moved with no crash, endless loop or NaN, and keeps its size",
                  "never crash or loop for ever, and leave the box's w and h as they are",
                  changes_size},
    [LAW_FREE] = {"free", "goes the whole move when nothing is in the way",
                  "go the whole move when nothing is in the way", stops_for_nothing},
    [LAW_OUTSIDE] = {"outside", "never ends inside a wall", "never end inside a wall", ends_inside},
    [LAW_NEAR] = {"near", "never moves farther on an axis than it was asked to",
                  "never move farther on an axis than was asked", goes_too_far},
    [LAW_SLIDES] = {"slides", "keeps its move along a wall that it touches or presses on",
                    "keep the move along a wall that the box touches or presses on", sticks},
    [NOTE_GAP] = {"gap", "stops at the wall's face", "stop at the wall's face", leaves_gap},
    [NOTE_TUNNELS] = {"tunnels", "does not pass through a wall",
                      "never pass through a wall, however long the move", tunnels},
    [RULE_FLUSH] = {"flush", "ends touching the wall that stops it",
                    "end touching the wall that stops the box", misses_face},
    [RULE_CLOSE] = {"close", "ends less than 1 px from the wall that stops it",
                    "end less than 1 px from the wall that stops the box", stops_far_off},
    [RULE_VELOCITY] = {"velocity", "stops or turns round on the axis of a hit, and only there",
                       "stop or turn round the velocity on the axis of a hit, and only there",
                       NULL},
};
