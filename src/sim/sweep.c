#include "sim/sweep.h"

#include <math.h>

/* Whether there is a time at which the box overlaps the wall on both axes. */
static bool overlaps_on_the_way(Rect box, Vec move, Rect wall) {
  double first = 0;
  double last = 1;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Direction direction = direction_of(move.on[axis]);
    if (direction == DIRECTION_NONE) {
      if (!rect_overlaps_on(box, wall, axis)) {
        return false;
      }
      continue;
    }
    const double length = fabs(move.on[axis]);
    first = fmax(first, (EPSILON - rect_depth(box, wall, axis, direction)) / length);
    last = fmin(last, (rect_depth(box, wall, axis, (Direction)-direction) - EPSILON) / length);
  }
  return first <= last;
}

bool sweep_enters(Rect box, Vec move, Rect wall, Entry *entry) {
  if (!overlaps_on_the_way(box, move, wall)) {
    return false;
  }
  double distance[AXIS_COUNT] = {0};
  double time = 0;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (move.on[axis] != 0) {
      distance[axis] = -rect_depth(box, wall, axis, direction_of(move.on[axis]));
      time = fmax(time, distance[axis] / fabs(move.on[axis]));
    }
  }
  const bool flush_x = move.x != 0 && !exceeds(fabs(move.x) * time, distance[AXIS_X]);
  const bool flush_y = move.y != 0 && !exceeds(fabs(move.y) * time, distance[AXIS_Y]);
  const bool on_y = flush_y || move.x == 0;
  *entry = (Entry){.time = time, .axis = on_y ? AXIS_Y : AXIS_X, .corner = flush_x && flush_y};
  return true;
}

bool sweep_earlier(Vec move, double a, double b) {
  return exceeds((b - a) * vec_length(move), 0);
}
