#include "sim/world.h"

#include "sim/sweep.h"

#include <math.h>

/* How far around a query the nearby walls are gathered, in px. */
#define REACH 24.0

static const Nearby *walls_near(World *world, Rect area) {
  Nearby *nearby = &world->nearby;
  const Run *run = world->run;
  if (!rect_contains(nearby->region, area)) {
    const Rect region = nearby->region = rect_grown(area, REACH);
    int count = 0;
    for (int i = 0; i < run->wall_count; i++) {
      if (rect_meets(region, run->walls[i])) {
        nearby->walls[count++] = (uint16_t)i;
      }
    }
    nearby->count = count;
    world->result->work += run->wall_count;
  }
  world->result->work += nearby->count + 8;
  return nearby;
}

int world_wall_number(const World *world, const Rect *wall) {
  return wall != NULL ? (int)(wall - world->run->walls) : NO_WALL;
}

bool has_face(const World *world, const Rect *wall, Axis axis, double step) {
  const Scene *scene = world->run->scene;
  const int number = world_wall_number(world, wall);
  if (!scene_is_edge(scene, number)) {
    return step != 0;
  }
  return axis == scene_edge_axis(scene, number) &&
         direction_of(step) == scene_edge_direction(scene, number);
}

const Rect *deepest_wall(World *world, const Rect *box, Axis axis, double step) {
  const Nearby *nearby = walls_near(world, *box);
  const Rect *deepest = NULL;
  double greatest = 0;
  for (int i = 0; i < nearby->count; i++) {
    const Rect *wall = &world->run->walls[nearby->walls[i]];
    if (rect_overlaps(*box, *wall) && has_face(world, wall, axis, step)) {
      const double depth = rect_depth(*box, *wall, axis, direction_of(step));
      if (deepest == NULL || exceeds(depth, greatest)) {
        deepest = wall;
        greatest = depth;
      }
    }
  }
  world->result->tests += world->run->scene->wall_count + world->run->scene->solid_edges;
  return deepest;
}

int world_wall_at(World *world, Rect box, int first) {
  const Nearby *nearby = walls_near(world, box);
  for (int i = 0; i < nearby->count; i++) {
    const int wall = nearby->walls[i];
    if (wall >= first && rect_overlaps(box, world->run->walls[wall])) {
      return wall;
    }
  }
  return NO_WALL;
}

const Rect *next_wall(World *world, const Rect *box, const Rect *previous) {
  const int first = world_wall_number(world, previous) + 1;
  const int found = world_wall_at(world, *box, first);
  world->result->tests += (found == NO_WALL ? world->run->wall_count : found + 1) - first;
  return found == NO_WALL ? NULL : &world->run->walls[found];
}

Impact first_impact(World *world, const Rect *box, Vec move) {
  const Rect path = rect_union(*box, rect_moved(*box, move));
  const Nearby *nearby = walls_near(world, path);
  const Rect *first = NULL;
  Entry best = {.time = 1};
  /* Of hits that tie, the winner may be a hair later. Going that far would let errors add up. */
  double earliest = 1;
  for (int i = 0; i < nearby->count; i++) {
    const Rect *wall = &world->run->walls[nearby->walls[i]];
    Entry entry;
    if (rect_overlaps(*box, *wall) || !sweep_enters(*box, move, *wall, &entry)) {
      continue;
    }
    earliest = fmin(earliest, entry.time);
    const bool face_before_corner =
        best.corner && !entry.corner && !sweep_earlier(move, best.time, entry.time);
    if (first == NULL || sweep_earlier(move, entry.time, best.time) || face_before_corner) {
      first = wall;
      best = entry;
    }
  }
  world->result->tests += world->run->wall_count;
  return (Impact){.wall = first, .time = earliest, .axis = best.axis};
}

int world_wall_passed(World *world, Rect from, Rect to) {
  const Rect path = rect_union(from, to);
  const Vec move = vec_between(rect_corner(from), rect_corner(to));
  const Nearby *nearby = walls_near(world, path);
  int first = NO_WALL;
  double first_time = 0;
  for (int i = 0; i < nearby->count; i++) {
    const Rect *wall = &world->run->walls[nearby->walls[i]];
    Entry entry;
    if (rect_meets(path, *wall) && !rect_overlaps(from, *wall) && !rect_overlaps(to, *wall) &&
        sweep_enters(from, move, *wall, &entry) &&
        (first == NO_WALL || sweep_earlier(move, entry.time, first_time))) {
      first = nearby->walls[i];
      first_time = entry.time;
    }
  }
  return first;
}

double shortest_side(const World *world, const Rect *box) {
  return fmin(world->run->shortest_side, fmin(box->w, box->h));
}
