#include "sim/nearby.h"

/* The walls are gathered from up to this many px around a search. On each axis, the reach is also
 * no longer than the move, so walls that only lie beside the body's path cost nothing. */
#define REACH 24.0

/* Each search costs this much work, besides one unit for each wall that it looks at. */
enum { SEARCH_WORK = 8 };
/* Gathering from a map costs MAP_WORK, and TILE_WORK more for each wall that is found. */
enum { MAP_WORK = 100, TILE_WORK = 20 };

/* Makes sure that the remembered walls include all that overlap `area`, and counts the work of one
 * search among them. */
static void gather(Nearby *nearby, Rect area) {
  const Run *run = nearby->run;
  if (!rect_contains(nearby->region, area)) {
    const Vec reach = vec(fmin(REACH, fabs(nearby->move.x)), fmin(REACH, fabs(nearby->move.y)));
    const Rect region =
        rect(area.x - reach.x, area.y - reach.y, area.w + 2 * reach.x, area.h + 2 * reach.y);
    int count = 0;
    FOR_WALLS_IN(wall, &run->own, region) {
      nearby->walls[count++] = wall;
    }
    nearby->region = region;
    nearby->count = count;
    /* Each named wall and each edge is looked at, but only those tiles that are in the region. */
    nearby->work += scene_solid_count(run->scene) - run->scene->map.tile_count;
    nearby->work += scene_has_map(run->scene) ? MAP_WORK + TILE_WORK * count : 0;
  }
  nearby->work += nearby->count + SEARCH_WORK;
}

/* Returns the next remembered wall that overlaps the area, or NO_WALL if there are no more. Set
 * *cursor to 0 before the first call. */
static inline int next_met(const Nearby *nearby, Rect area, int *cursor) {
  while (*cursor < nearby->count) {
    const int wall = nearby->walls[(*cursor)++];
    if (rect_meets(area, run_wall(nearby->run, wall))) {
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
    if (wall >= first && rect_overlaps(box, run_wall(nearby->run, wall))) {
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
    const double depth = rect_depth(box, run_wall(run, wall), axis, direction);
    if (rect_overlaps(box, run_wall(run, wall)) &&
        wall_has_face(run->scene, wall, axis, direction) &&
        (deepest == NO_WALL || exceeds(depth, greatest))) {
      deepest = wall;
      greatest = depth;
    }
  }
  return deepest;
}

int nearby_ahead(Nearby *nearby, Rect box, Vec move, Entry *entry) {
  const Rect path = rect_union(box, rect_moved(box, move));
  const Run *run = nearby->run;
  gather(nearby, path);
  int first = NO_WALL;
  Entry best = {.time = 1}, next;
  /* When hits tie, the one that wins may come a hair later than another. The box goes only as far
   * as the earliest, or else those small errors would add up. */
  double earliest = 1;
  for (int i = 0, wall; (wall = next_met(nearby, path, &i)) != NO_WALL;) {
    if (!rect_overlaps(box, run_wall(run, wall)) &&
        sweep_enters(box, move, run_wall(run, wall), &next)) {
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
  const Run *run = nearby->run;
  gather(nearby, path);
  int first = NO_WALL;
  Entry best = {0}, next;
  for (int i = 0, wall; (wall = next_met(nearby, path, &i)) != NO_WALL;) {
    if (!rect_overlaps(from, run_wall(run, wall)) && !rect_overlaps(to, run_wall(run, wall)) &&
        sweep_enters(from, move, run_wall(run, wall), &next) &&
        (first == NO_WALL || earlier(move, next.time, best.time))) {
      first = wall;
      best = next;
    }
  }
  return first;
}
