#include "student/tunneling.h"

#include "base/memory.h"
#include "sim/collision.h"
#include "student/tolerance.h"

/* Returns whether the box overlaps the wall anywhere on the straight path from `from` to `to`. */
static bool leg_meets(Rect from, Rect to, Rect wall) {
  Entry entry;
  return rect_overlaps(from, wall) ||
         sweep_enters(from, vec_between(rect_corner(from), rect_corner(to)), wall, &entry);
}

/* Returns whether the box is clear of the wall at both ends, while x then y and y then x both cross
 * it. The caller has already found that the straight line does. */
static bool every_way_crosses(Rect from, Rect to, Rect wall) {
  const Rect core = rect_grown(wall, -TOLERANCE);
  const Rect x_first = rect(to.x, from.y, from.w, from.h);
  const Rect y_first = rect(from.x, to.y, from.w, from.h);
  return !rect_overlaps(from, core) && !rect_overlaps(to, core) &&
         (leg_meets(from, x_first, core) || leg_meets(x_first, to, core)) &&
         (leg_meets(from, y_first, core) || leg_meets(y_first, to, core));
}

/* Returns the axis on which the box went from one side of the row to the other. If it did so on
 * both, the axis of the longer move counts. */
static Axis axis_crossed(Rect from, Rect to, Rect row) {
  const Axis longer = vec_main_axis(vec_between(rect_corner(from), rect_corner(to)));
  return crosses_both_faces(from, to, rect_grown(row, -TOLERANCE), longer) ? longer
                                                                           : axis_other(longer);
}

Crossing tunneling_find(Rect from, Rect to, const Rect *walls, int wall_count) {
  const Vec line = vec_between(rect_corner(from), rect_corner(to));
  const Rect way = rect_union(from, to);
  Crossing first = {.wall = NO_WALL};
  double earliest = INFINITY;
  for (int i = 0; i < wall_count; i++) {
    Entry entry;
    if (!rect_meets(way, walls[i]) ||
        !sweep_enters(from, line, rect_grown(walls[i], -TOLERANCE), &entry) ||
        entry.time >= earliest) {
      continue;
    }
    const Rect rows[] = {walls[i], row_along(walls[i], AXIS_X, way, walls, wall_count),
                         row_along(walls[i], AXIS_Y, way, walls, wall_count)};
    for (int k = 0; k < COUNT_OF(rows) && first.wall != i; k++) {
      if (every_way_crosses(from, to, rows[k])) {
        first = (Crossing){i, rows[k], axis_crossed(from, to, rows[k])};
        earliest = entry.time;
      }
    }
  }
  return first;
}

Crossing tunneling_find_in(Rect from, Rect to, const Scene *scene) {
  WallList near = scene_walls_in(scene, rect_union(from, to));
  Crossing first = tunneling_find(from, to, near.rects, near.count);
  if (first.wall >= 0 && first.wall < near.count) {
    first.wall = near.numbers[first.wall];
  }
  wall_list_free(&near);
  return first;
}
