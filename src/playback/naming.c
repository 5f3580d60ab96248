#include "playback/naming.h"

#include "base/memory.h"

/* Adds a wall, unless it is NO_WALL, is listed already or finds no room. */
static void add_wall(Naming *naming, int wall) {
  bool is_new = wall != NO_WALL;
  for (int i = 0; i < naming->wall_count; i++) {
    is_new = is_new && naming->walls[i] != wall;
  }
  if (is_new && naming->wall_count < MOST_NAMED_WALLS) {
    naming->walls[naming->wall_count++] = wall;
  }
}

/* Returns the wall whose face a body in `should` touches as it travels on this axis, or NO_WALL. */
static int wall_that_stops(const Scene *scene, Rect should, Axis axis, Direction direction) {
  FOR_WALLS_IN(wall, scene, rect_grown(should, 1)) {
    const Rect solid = scene_wall_rect(scene, wall);
    if (direction != DIRECTION_NONE && equals(rect_depth(should, solid, axis, direction), 0) &&
        rect_overlaps_on(should, solid, axis_other(axis))) {
      return wall;
    }
  }
  return NO_WALL;
}

Naming naming_of(const Scene *scene, const BodyFrame *now) {
  Naming naming = {.stops = {NO_WALL, NO_WALL}};
  for (Axis axis = AXIS_X; axis <= AXIS_Y && now->stray.is_misplaced; axis++) {
    naming.stops[axis] =
        wall_that_stops(scene, stray_right_rect(now), axis, direction_of(now->move.on[axis]));
    add_wall(&naming, naming.stops[axis]);
  }
  const int involved[] = {now->hits[AXIS_X].wall, now->hits[AXIS_Y].wall, now->inside,
                          now->tunnel.wall, now->stray.is_off ? now->stray.wall : NO_WALL};
  for (int i = 0; i < COUNT_OF(involved); i++) {
    add_wall(&naming, involved[i]);
  }
  for (int i = 0; i < scene_inner_count(scene) && scene_inner_count(scene) <= MOST_NAMED_WALLS;
       i++) {
    add_wall(&naming, i);
  }
  return naming;
}
