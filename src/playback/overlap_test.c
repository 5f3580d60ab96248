#include "playback/overlap_test.h"

#include <math.h>

/* Below 0 if they overlap. */
static double distance_between(Rect box, Rect wall) {
  Vec apart;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    apart.on[axis] =
        fmax(rect_gap(box, wall, axis, DIRECTION_PLUS), rect_gap(box, wall, axis, DIRECTION_MINUS));
  }
  return rect_overlaps(box, wall) ? -1 : vec_length(apart);
}

static int nearest_wall(const Run *run, Rect box) {
  int nearest = NO_WALL;
  double least = INFINITY;
  for (int wall = 0; wall < run->wall_count; wall++) {
    const double distance = distance_between(box, run->walls[wall]);
    if (exceeds(least, distance)) {
      nearest = wall;
      least = distance;
    }
  }
  return nearest;
}

static Comparison compare(Rect box, Rect wall, Axis axis, Direction direction) {
  const double depth = rect_depth(box, wall, axis, direction);
  return (Comparison){rect_leading_edge(box, axis, direction), rect_face(wall, axis, direction),
                      exceeds(depth, 0), fabs(depth) < EPSILON};
}

OverlapTest overlap_test(const Run *run, Rect box, int wall) {
  OverlapTest test = {.wall = wall != NO_WALL ? wall : nearest_wall(run, box), .box = box};
  if (test.wall == NO_WALL) {
    return test;
  }
  const Rect other = run->walls[test.wall];
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    test.comparisons[axis][0] = compare(box, other, axis, DIRECTION_MINUS);
    test.comparisons[axis][1] = compare(box, other, axis, DIRECTION_PLUS);
    test.overlaps_on[axis] = rect_overlaps_on(box, other, axis);
  }
  test.overlaps = rect_overlaps(box, other);
  test.touches = distance_between(box, other) == 0;
  return test;
}
