#include "sim/collision.h"

#include "base/memory.h"
#include "base/number.h"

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
  /* The ways are up, down, left and right, and an earlier one wins a tie. */
  const Exit ways[] = {
      {AXIS_Y, -rect_depth(body, wall, AXIS_Y, DIRECTION_PLUS)},
      {AXIS_Y, rect_depth(body, wall, AXIS_Y, DIRECTION_MINUS)},
      {AXIS_X, -rect_depth(body, wall, AXIS_X, DIRECTION_PLUS)},
      {AXIS_X, rect_depth(body, wall, AXIS_X, DIRECTION_MINUS)},
  };
  Exit best = ways[0];
  for (int i = 1; i < COUNT_OF(ways); i++) {
    if (exceeds(fabs(best.shift), fabs(ways[i].shift))) {
      best = ways[i];
    }
  }
  return best;
}

bool rect_same_position(Rect a, Rect b) {
  return equals(a.x, b.x) && equals(a.y, b.y);
}

bool sweep_enters(Rect box, Vec move, Rect wall, Entry *entry) {
  /* Time runs from 0 to 1 along the move. On each axis, the box overlaps the wall during one span
   * of time. It overlaps on both from `first` to `last`, and first touches the wall at `time`. */
  double first = 0, last = 1, time = 0;
  Vec distance = vec(0, 0);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Direction direction = direction_of(move.on[axis]);
    const double length = fabs(move.on[axis]);
    if (direction != DIRECTION_NONE) {
      distance.on[axis] = -rect_depth(box, wall, axis, direction);
      time = fmax(time, distance.on[axis] / length);
      first = fmax(first, (distance.on[axis] + EPSILON) / length);
      last = fmin(last, (rect_depth(box, wall, axis, (Direction)-direction) - EPSILON) / length);
    } else if (!rect_overlaps_on(box, wall, axis)) {
      return false;
    }
  }
  /* The axis that is blocked is the one on which the box has only just arrived at `time`. */
  const bool flush_x = move.x != 0 && !exceeds(fabs(move.x) * time, distance.x);
  const bool flush_y = move.y != 0 && !exceeds(fabs(move.y) * time, distance.y);
  *entry = (Entry){time, flush_y || move.x == 0 ? AXIS_Y : AXIS_X, .corner = flush_x && flush_y};
  return first <= last;
}

bool crosses_both_faces(Rect from, Rect to, Rect wall, Axis axis) {
  const Vec way = vec_between(rect_corner(from), rect_corner(to));
  const Direction direction = direction_of(way.on[axis]);
  const double to_enter = -rect_depth(from, wall, axis, direction);
  const double to_leave = to_enter + from.size[axis] + wall.size[axis];
  const double length = fabs(way.on[axis]);
  if (exceeds(0, to_enter) || exceeds(to_leave, length)) {
    return false;
  }
  const Rect reach = rect_grown(wall, EPSILON);
  return overlap(rect_moved(from, vec_times(way, to_enter / length)), reach) &&
         overlap(rect_moved(from, vec_times(way, to_leave / length)), reach);
}

Rect row_along(Rect row, Axis along, Rect way, const Rect *walls, int wall_count) {
  const Axis across = axis_other(along);
  for (double length = 0; exceeds(row.size[along], length);) {
    length = row.size[along];
    for (const Rect *wall = walls; wall < walls + wall_count; wall++) {
      if (equals(wall->pos[across], row.pos[across]) &&
          equals(wall->size[across], row.size[across]) && rect_meets(way, *wall) &&
          !exceeds(wall->pos[along], rect_end(row, along)) &&
          !exceeds(row.pos[along], rect_end(*wall, along))) {
        row = rect_union(row, *wall);
      }
    }
  }
  return row;
}

Rect rect_as_ints(Rect box) {
  return rect(number_as_int(box.x), number_as_int(box.y), number_as_int(box.w),
              number_as_int(box.h));
}
