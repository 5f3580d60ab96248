#include "sim/nearby.h"

/* The walls are gathered from up to this many px around a search. On each axis, the reach is also
 * no longer than the move, so walls that only lie beside the body's path cost nothing. */
#define REACH 24.0

/* Each search costs this much work, besides one unit for each wall that it looks at. */
enum { SEARCH_WORK = 8 };

/* Makes sure that the remembered walls include all that overlap `area`, and counts the work of one
 * search among them. */
static void gather(Nearby *nearby, Rect area) {
  const Run *run = nearby->run;
  if (!rect_contains(nearby->region, area)) {
    const Vec reach = vec(fmin(REACH, fabs(nearby->move.x)), fmin(REACH, fabs(nearby->move.y)));
    const Rect region =
        rect(area.x - reach.x, area.y - reach.y, area.w + 2 * reach.x, area.h + 2 * reach.y);
    int count = 0;
    for (int i = 0; i < run->wall_count; i++) {
      if (rect_meets(region, run->walls[i])) {
        nearby->walls[count++] = i;
      }
    }
    nearby->region = region;
    nearby->count = count;
    nearby->work += run->wall_count;
  }
  nearby->work += nearby->count + SEARCH_WORK;
}

/* Returns the next remembered wall that overlaps the area, or NO_WALL if there are no more. Set
 * *cursor to 0 before the first call. */
static inline int next_met(const Nearby *nearby, Rect area, int *cursor) {
  while (*cursor < nearby->count) {
    const int wall = nearby->walls[(*cursor)++];
    if (rect_meets(area, nearby->run->walls[wall])) {
      return wall;
    }
  }
  return NO_WALL;
}

/* Returns whether time a comes at least EPSILON px before time b. The times are fractions of
 * `move`. */
static bool earlier(Vec move, double a, double b) {
  return exceeds((b - a) * vec_length(move), 0);
}

bool wall_has_face(const Scene *scene, int wall, Axis axis, Direction direction) {
  if (scene_is_edge(scene, wall)) {
    return axis == scene_edge_axis(scene, wall) && direction == scene_edge_direction(scene, wall);
  }
  return direction != DIRECTION_NONE;
}

int nearby_overlapped(Nearby *nearby, Rect box, int first) {
  gather(nearby, box);
  for (int i = 0, wall; (wall = next_met(nearby, box, &i)) != NO_WALL;) {
    if (wall >= first && rect_overlaps(box, nearby->run->walls[wall])) {
      return wall;
    }
  }
  return NO_WALL;
}

int nearby_deepest(Nearby *nearby, Rect box, Axis axis, Direction direction) {
  gather(nearby, box);
  const Run *run = nearby->run;
  int deepest = NO_WALL;
  double greatest = 0;
  for (int i = 0, wall; (wall = next_met(nearby, box, &i)) != NO_WALL;) {
    const double depth = rect_depth(box, run->walls[wall], axis, direction);
    if (rect_overlaps(box, run->walls[wall]) && wall_has_face(run->scene, wall, axis, direction) &&
        (deepest == NO_WALL || exceeds(depth, greatest))) {
      deepest = wall;
      greatest = depth;
    }
  }
  return deepest;
}

int nearby_ahead(Nearby *nearby, Rect box, Vec move, Entry *entry) {
  const Rect path = rect_union(box, rect_moved(box, move));
  const Rect *walls = nearby->run->walls;
  gather(nearby, path);
  int first = NO_WALL;
  Entry best = {.time = 1}, next;
  /* When hits tie, the one that wins may come a hair later than another. The box goes only as far
   * as the earliest, or else those small errors would add up. */
  double earliest = 1;
  for (int i = 0, wall; (wall = next_met(nearby, path, &i)) != NO_WALL;) {
    if (!rect_overlaps(box, walls[wall]) && sweep_enters(box, move, walls[wall], &next)) {
      earliest = fmin(earliest, next.time);
      const bool face_before_corner =
          best.corner && !next.corner && !earlier(move, best.time, next.time);
      if (first == NO_WALL || earlier(move, next.time, best.time) || face_before_corner) {
        first = wall;
        best = next;
      }
    }
  }
  *entry = (Entry){earliest, best.axis, best.corner};
  return first;
}

int nearby_passed(Nearby *nearby, Rect from, Rect to) {
  const Rect path = rect_union(from, to);
  const Vec move = vec(to.x - from.x, to.y - from.y);
  const Rect *walls = nearby->run->walls;
  gather(nearby, path);
  int first = NO_WALL;
  Entry best = {0}, next;
  for (int i = 0, wall; (wall = next_met(nearby, path, &i)) != NO_WALL;) {
    if (!rect_overlaps(from, walls[wall]) && !rect_overlaps(to, walls[wall]) &&
        sweep_enters(from, move, walls[wall], &next) &&
        (first == NO_WALL || earlier(move, next.time, best.time))) {
      first = wall;
      best = next;
    }
  }
  return first;
}
