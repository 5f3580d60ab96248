#include "sim/scene.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An edge is a wall of this thickness in px, so thick that no run reaches its far side. The number
 * is 2 to the 40th, because a power of two keeps the edge's face exact. */
#define ENDLESS 1099511627776.0

/* A new scene has a world of this size in px, and this frame rate. */
enum { DEFAULT_WIDTH = 640, DEFAULT_HEIGHT = 480, DEFAULT_FPS = 60 };

Scene *scene_new(void) {
  Scene *scene = memory_alloc(1, sizeof *scene);
  scene->size = vec(DEFAULT_WIDTH, DEFAULT_HEIGHT);
  scene->solid_edges = true;
  scene->frames = scene->highlight = NO_FRAME;
  scene->fps = scene->written_fps = DEFAULT_FPS;
  return scene;
}

Scene *scene_copy(const Scene *scene) {
  Scene *copy = memory_copy(scene, 1, sizeof *scene);
  copy->walls = memory_copy(scene->walls, (size_t)scene->wall_count, sizeof(Rect));
  copy->wall_names = memory_copy(scene->wall_names, (size_t)scene->wall_count, sizeof(UserText));
  copy->map = tile_map_copy(&scene->map);
  copy->lags = memory_copy(scene->lags, (size_t)scene->lag_count, sizeof(Lag));
  copy->drive = memory_copy(scene->drive, (size_t)scene->drive_count, sizeof(HeldKeys));
  return copy;
}

void scene_free(const Scene *scene) {
  if (scene != NULL) {
    free(scene->walls);
    free(scene->wall_names);
    free(scene->map.tiles);
    free(scene->lags);
    free(scene->drive);
    free((void *)scene);
  }
}

void scene_set_fps(Scene *scene, double fps) {
  scene->speed = number_clamp(scene->speed * (scene->fps / fps), 0, MAX_MOVE);
  scene->fps = fps;
}

void scene_set_on_hit(Scene *scene, const OnHit on_hit[AXIS_COUNT]) {
  for (Body *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
    body->on_hit[AXIS_X] = on_hit[AXIS_X];
    body->on_hit[AXIS_Y] = on_hit[AXIS_Y];
  }
}

void scene_add_wall(Scene *scene, const char *name, Rect wall) {
  const size_t count = (size_t)++scene->wall_count;
  scene->walls = memory_resize(scene->walls, count, sizeof(Rect));
  scene->wall_names = memory_resize(scene->wall_names, count, sizeof(UserText));
  scene->walls[count - 1] = wall;
  scene->wall_names[count - 1] = user_text_of(name);
}

void scene_remove_wall(Scene *scene, int wall) {
  if (scene_is_tile(scene, wall)) {
    Error never_set;
    tile_map_set(&scene->map, scene->map.tiles[wall - scene->wall_count], false, &never_set);
    return;
  }
  const size_t later = (size_t)(--scene->wall_count - wall);
  memmove(scene->walls + wall, scene->walls + wall + 1, later * sizeof(Rect));
  memmove(scene->wall_names + wall, scene->wall_names + wall + 1, later * sizeof(UserText));
}

bool scene_has_name(const Scene *scene, const char *name) {
  bool has_it = false;
  for (int i = 0; i < scene->wall_count; i++) {
    has_it = has_it || utf8_equal_folded(scene->wall_names[i].text, name);
  }
  for (int i = 0; i < scene->body_count; i++) {
    has_it = has_it || utf8_equal_folded(scene->bodies[i].name.text, name);
  }
  return has_it;
}

int scene_solid_count(const Scene *scene) {
  return scene_inner_count(scene) + (scene->solid_edges ? EDGE_COUNT : 0);
}

Axis scene_edge_axis(const Scene *scene, int edge) {
  return edge - scene_inner_count(scene) < 2 ? AXIS_X : AXIS_Y;
}

Direction scene_edge_direction(const Scene *scene, int edge) {
  return (edge - scene_inner_count(scene)) % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
}

Rect scene_edge_rect(const Scene *scene, int edge) {
  const Axis axis = scene_edge_axis(scene, edge);
  Rect box = rect(-ENDLESS, -ENDLESS, 2 * ENDLESS, 2 * ENDLESS);
  box.pos[axis] =
      scene_edge_direction(scene, edge) == DIRECTION_MINUS ? -ENDLESS : scene->size.on[axis];
  box.size[axis] = ENDLESS;
  return box;
}

UserText scene_wall_name(const Scene *scene, int wall) {
  static const char *const edges[] = {"left edge", "right edge", "top edge", "bottom edge"};
  if (scene_is_edge(scene, wall)) {
    return user_text_of(edges[wall - scene_inner_count(scene)]);
  }
  if (scene_is_tile(scene, wall)) {
    const MapCell cell = scene->map.tiles[wall - scene->wall_count];
    return user_text_of(phrase("tile [%d][%d]", cell.row, cell.column).text);
  }
  return scene->wall_names[wall];
}

/* Cutting a wall to whole px moves none of its sides by this many px. */
#define CUT_REACH 2.0

int scene_next_wall(const Scene *scene, Rect area, int after) {
  const int named = scene->wall_count;
  const Rect near = rect_grown(area, CUT_REACH);
  int wall = after + 1;
  for (; wall < named; wall++) {
    if (rect_meets(near, scene->walls[wall]) && rect_meets(area, scene_wall_rect(scene, wall))) {
      return wall;
    }
  }
  for (int tile = tile_map_next_in(&scene->map, near, wall - named); tile != NO_TILE;
       tile = tile_map_next_in(&scene->map, near, tile + 1)) {
    if (rect_meets(area, scene_wall_rect(scene, named + tile))) {
      return named + tile;
    }
  }
  for (wall = int_max(wall, scene_inner_count(scene)); wall < scene_solid_count(scene); wall++) {
    if (rect_meets(area, scene_edge_rect(scene, wall))) {
      return wall;
    }
  }
  return NO_WALL;
}

WallList scene_walls_in(const Scene *scene, Rect area) {
  WallList list = {0};
  for (int wall = scene_next_wall(scene, area, NO_WALL);
       wall != NO_WALL && !scene_is_edge(scene, wall); wall = scene_next_wall(scene, area, wall)) {
    list.numbers = memory_append(list.numbers, list.count, sizeof *list.numbers);
    list.numbers[list.count] = wall;
    APPEND(list.rects, list.count, scene_wall_rect(scene, wall));
  }
  return list;
}

void wall_list_free(WallList *list) {
  free(list->rects);
  free(list->numbers);
}

bool scene_check_start(const Scene *scene, const char *name, Rect start, Error *error) {
  for (int edge = scene_inner_count(scene); edge < scene_solid_count(scene); edge++) {
    if (rect_overlaps(start, scene_edge_rect(scene, edge))) {
      return fail(error,
                  "'%s' starts partly outside the world of %s by %s, whose edges are solid; "
                  "move it, or set 'edges = open'",
                  name, EXACT(scene->size.x), EXACT(scene->size.y));
    }
  }
  return true;
}

bool scene_meets_wall(const Scene *scene, Rect box) {
  const int first = scene_next_wall(scene, box, NO_WALL);
  return first != NO_WALL && !scene_is_edge(scene, first);
}

Rect scene_world(const Scene *scene) {
  return rect(0, 0, scene->size.x, scene->size.y);
}

Rect scene_extent(const Scene *scene) {
  Rect extent = scene_world(scene);
  for (int i = 0; i < scene->body_count; i++) {
    extent = rect_union(extent, scene->bodies[i].rect);
  }
  return extent;
}

/* If the first body starts at rest, the speeds are spread around this one, in px per frame. */
#define MIDDLE_SPEED_AT_REST 8.0
/* A spread around a lower speed than this is rounded to hundredths of a px, not to whole px. */
#define SLOW_SPEED 2.0
#define HUNDREDTHS_PER_PX 100.0

Speeds scene_speeds(const Scene *scene) {
  static const double factors[] = {0.25, 0.5, 1, 1.5, 2, 3, 5};
  if (scene->speeds.count > 0) {
    return scene->speeds;
  }
  const double own = vec_larger_component(scene->bodies[0].velocity);
  const double middle = exceeds(own, 0) ? own : MIDDLE_SPEED_AT_REST;
  const double grain = middle < SLOW_SPEED ? HUNDREDTHS_PER_PX : 1;
  Speeds spread = {0};
  double previous = 0;
  for (int i = 0; i < COUNT_OF(factors); i++) {
    const double speed = factors[i] == 1 ? middle : round(middle * factors[i] * grain) / grain;
    if (speed > previous && speed <= MAX_MOVE) {
      spread.values[spread.count++] = speed;
      previous = speed;
    }
  }
  return spread;
}

int count_up_to_frame(const void *items, int count, size_t size, int frame) {
  /* This is a binary search for the first item that comes after `frame`. */
  int low = 0;
  int high = count;
  while (low < high) {
    const int middle = (low + high) / 2;
    const void *item = (const char *)items + (size_t)middle * size;
    if (*(const int *)item <= frame) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

const Lag *scene_lag_at(const Scene *scene, int frame) {
  const int count = count_up_to_frame(scene->lags, scene->lag_count, sizeof(Lag), frame);
  return count > 0 && scene->lags[count - 1].frame == frame ? &scene->lags[count - 1] : NULL;
}

const HeldKeys *scene_keys_held(const Scene *scene, int frame) {
  const int count = count_up_to_frame(scene->drive, scene->drive_count, sizeof(HeldKeys), frame);
  return count > 0 ? &scene->drive[count - 1] : NULL;
}
