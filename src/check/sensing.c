#include "check/sensing.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>

/* The wall of a measurement lies this many px from the origin or more, on the grid. */
enum { WALL_PLACE = 192 };

/* A function's idea of the box may reach this many px beyond the real one. */
enum { FARTHEST_REACH = 100 };

/* A measured side may be off by this many px, because some functions count touching as a hit. */
enum { SLACK = 1 };

/* Returns whether the function does anything about the wall in a move of 1 px that would end with
 * the box at `end`. */
static bool reacts(const ExperimentSetup *setup, Rect end, Rect wall, Vec move) {
  const Trial trial = {rect_moved(end, vec_times(move, -1)), move, {wall}, 1, .frames = 1};
  CallResult result;
  return !experiment_measure(setup, &trial, &result) || !rect_same_position(result.box, end);
}

static Rect probing_wall(const ExperimentSetup *setup) {
  Rect wall;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double tile = experiment_tile(setup, axis);
    wall.pos[axis] = ceil(WALL_PLACE / tile) * tile;
    wall.size[axis] = ceil(TILE / tile) * tile;
  }
  return wall;
}

/* Returns how far beyond the box's real side the function senses a wall, when the box travels that
 * way. The result is 0 for a right test, negative if the box gets into the wall first, and NAN if
 * no such distance is found. */
static double reach_of(const ExperimentSetup *setup, Vec size, Axis axis, Direction direction) {
  const Rect wall = probing_wall(setup);
  const Vec move = vec_on(axis, (double)direction, 0);
  Rect flush = rect_around(rect_centre(wall), size.x, size.y);
  flush.pos[axis] =
      direction == DIRECTION_PLUS ? wall.pos[axis] - size.on[axis] : rect_end(wall, axis);
  int free_gap = FARTHEST_REACH;
  int sensed_gap = -(int)size.on[axis] - SLACK - 1;
  if (reacts(setup, rect_moved(flush, vec_times(move, -free_gap)), wall, move) ||
      !reacts(setup, rect_moved(flush, vec_times(move, -sensed_gap)), wall, move)) {
    return NAN;
  }
  while (free_gap - sensed_gap > 1) {
    const int gap = sensed_gap + (free_gap - sensed_gap) / 2;
    if (reacts(setup, rect_moved(flush, vec_times(move, -gap)), wall, move)) {
      sensed_gap = gap;
    } else {
      free_gap = gap;
    }
  }
  return free_gap;
}

/* Returns the rectangle that the function tests, for a box of this size at (0, 0). Its numbers are
 * NAN where they could not be measured. */
static Rect sensed_rect(const ExperimentSetup *setup, Vec size) {
  Rect sensed;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double before = reach_of(setup, size, axis, DIRECTION_MINUS);
    sensed.pos[axis] = -before;
    sensed.size[axis] = before + size.on[axis] + reach_of(setup, size, axis, DIRECTION_PLUS);
  }
  return sensed;
}

/* Returns 0, 1 or 2 for a point at the start, in the middle or at the end of the box on this axis.
 */
static int third_of(Rect point, Vec size, Axis axis) {
  return (int)number_clamp(round(2 * point.pos[axis] / size.on[axis]), 0, 2);
}

static Clue point_clue(const ExperimentSetup *setup, Rect point, Vec size) {
  static const char *const places[3][3] = {
      {"its top-left corner", "the middle of its top", "its top-right corner"},
      {"the middle of its left side", "its centre", "the middle of its right side"},
      {"its bottom-left corner", "the middle of its bottom", "its bottom-right corner"}};
  return (Clue){
      phrase("Only one point of the box is stopped by walls: %s. The rest of the box goes into "
             "them.",
             places[third_of(point, size, AXIS_Y)][third_of(point, size, AXIS_X)]),
      phrase("Test the whole rectangle, which reaches to %s + %s and to %s + %s.",
             clue_box_field(setup, 'x').text, clue_box_field(setup, 'w').text,
             clue_box_field(setup, 'y').text, clue_box_field(setup, 'h').text)};
}

/* `ignored` says on which axes the box's size is ignored. At least one is. */
static Clue size_clue(const ExperimentSetup *setup, Rect sensed, const bool ignored[AXIS_COUNT]) {
  if (ignored[AXIS_X] && ignored[AXIS_Y]) {
    return (Clue){phrase("The box's size is ignored: whatever it is, walls stop the box as if it "
                         "were %sx%s.",
                         SHOWN(sensed.w), SHOWN(sensed.h)),
                  phrase("Use %s and %s; or, for a game with such a box, check it in the game's "
                         "scene, %s.",
                         clue_box_field(setup, 'w').text, clue_box_field(setup, 'h').text,
                         setup->candidate->way_into_game)};
  }
  const Axis axis = ignored[AXIS_X] ? AXIS_X : AXIS_Y;
  return (Clue){phrase("The box's %s is ignored: whatever it is, walls stop the box as if it were "
                       "%s px.",
                       axis == AXIS_X ? "width" : "height", SHOWN(sensed.size[axis])),
                phrase("Does your overlap test use %s + %s?",
                       clue_box_field(setup, "xy"[axis]).text,
                       clue_box_field(setup, "wh"[axis]).text)};
}

static bool is_centred(Rect sensed, Vec size, Axis axis) {
  return fabs(sensed.size[axis] - size.on[axis]) <= 2 * SLACK &&
         fabs(sensed.pos[axis] + size.on[axis] / 2) <= SLACK;
}

/* Measures with two sizes of box, to see what does not follow the size. Each comparison is written
 * so that NAN fails it. */
static Clue shape_clue(const ExperimentSetup *setup, const Trial *trial) {
  const Vec sizes[] = {vec(20, 28), vec(12, 16)};
  const Rect large = sensed_rect(setup, sizes[0]);
  const Rect small = sensed_rect(setup, sizes[1]);
  bool ignored[AXIS_COUNT];
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    ignored[axis] = large.size[axis] == small.size[axis] &&
                    fabs(large.size[axis] - trial->box.size[axis]) > 2 * SLACK;
  }
  if (ignored[AXIS_X] && ignored[AXIS_Y] && fmax(fabs(large.w), fabs(large.h)) <= SLACK) {
    return point_clue(setup, large, sizes[0]);
  }
  if (ignored[AXIS_X] || ignored[AXIS_Y]) {
    const bool is_fixed[] = {large.w == small.w, large.h == small.h};
    return size_clue(setup, large, is_fixed);
  }
  if (is_centred(large, sizes[0], AXIS_X) && is_centred(large, sizes[0], AXIS_Y) &&
      is_centred(small, sizes[1], AXIS_X) && is_centred(small, sizes[1], AXIS_Y)) {
    return (Clue){phrase("Walls stop the box as if %s and %s were its centre.",
                         clue_box_field(setup, 'x').text, clue_box_field(setup, 'y').text),
                  phrase("They are its top-left corner.")};
  }
  return (Clue){0};
}

/* Returns whether each side of the box senses a small wall at both of its ends, and none senses one
 * in its middle. */
static bool senses_only_corners(const ExperimentSetup *setup) {
  enum { BOX_SIDE = 30, WALL_SIDE = 8, DEPTH = 2, PLACES = 3 };
  const Rect box = rect(WALL_PLACE, WALL_PLACE, BOX_SIDE, BOX_SIDE);
  for (int i = 0; i < WAY_COUNT * PLACES; i++) {
    const int place = i % PLACES;
    const Axis axis = i / PLACES < 2 ? AXIS_X : AXIS_Y;
    const double sign = i / PLACES % 2 == 0 ? -1 : 1;
    const double side = rect_leading_edge(box, axis, direction_of(sign));
    const Vec centre =
        vec_on(axis, side + sign * (WALL_SIDE / 2.0 - DEPTH), WALL_PLACE + place * BOX_SIDE / 2.0);
    const Rect wall = rect_around(centre, WALL_SIDE, WALL_SIDE);
    if (reacts(setup, box, wall, vec_on(axis, sign * DEPTH, 0)) != (place != 1)) {
      return false;
    }
  }
  return true;
}

/* Returns whether a wall in the way could be in the box without holding one of its corners. */
static bool fits_between_corners(const Trial *trial) {
  const Rect *wall = first_in_the_way(trial);
  return wall != NULL && (wall->w <= trial->box.w || wall->h <= trial->box.h);
}

Clue sensing_clue(const ExperimentSetup *setup, const Trial *trial) {
  if (setup->law == LAW_RUNS || trial->wall_count == 0) {
    return (Clue){0};
  }
  if (setup->law == LAW_OUTSIDE && fits_between_corners(trial) && senses_only_corners(setup)) {
    return (Clue){phrase("Only the box's corners are stopped by walls. A wall that is smaller than "
                         "the box fits between them, and is not noticed."),
                  phrase("Test whether the two rectangles overlap, and not whether a corner is in "
                         "the wall.")};
  }
  return shape_clue(setup, trial);
}
