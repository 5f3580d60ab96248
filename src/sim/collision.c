#include "sim/collision.h"

#include <math.h>

double rect_leading_edge(Rect body, Axis axis, Direction direction) {
  return direction == DIRECTION_PLUS ? rect_end(body, axis) : body.pos[axis];
}

double rect_face(Rect wall, Axis axis, Direction direction) {
  return direction == DIRECTION_PLUS ? wall.pos[axis] : rect_end(wall, axis);
}

double rect_depth(Rect body, Rect wall, Axis axis, Direction direction) {
  return (rect_leading_edge(body, axis, direction) - rect_face(wall, axis, direction)) *
         (double)direction;
}

double rect_gap(Rect body, Rect wall, Axis axis, Direction direction) {
  const double gap = -rect_depth(body, wall, axis, direction);
  return exceeds(gap, 0) ? gap : 0;
}

Exit shortest_exit(Rect body, Rect wall) {
  const Exit ways[] = {
      {AXIS_Y, -rect_depth(body, wall, AXIS_Y, DIRECTION_PLUS)},
      {AXIS_Y, rect_depth(body, wall, AXIS_Y, DIRECTION_MINUS)},
      {AXIS_X, -rect_depth(body, wall, AXIS_X, DIRECTION_PLUS)},
      {AXIS_X, rect_depth(body, wall, AXIS_X, DIRECTION_MINUS)},
  };
  Exit best = ways[0];
  for (int i = 1; i < 4; i++) {
    if (exceeds(fabs(best.shift), fabs(ways[i].shift))) {
      best = ways[i];
    }
  }
  return best;
}

bool rect_same_place(Rect a, Rect b) {
  return fabs(a.x - b.x) < EPSILON && fabs(a.y - b.y) < EPSILON;
}
