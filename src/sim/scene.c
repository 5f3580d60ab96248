#include "sim/scene.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/method_table.h"

#include <math.h>
#include <stdlib.h>

/* An edge is a wall so thick that no run reaches its far side. A power of two keeps its face
 * exact. */
#define ENDLESS 1099511627776.0

Scene *scene_new(void) {
  Scene *scene = memory_alloc(1, sizeof *scene);
  scene->size = vec(640, 480);
  scene->solid_edges = true;
  scene->frames = NO_FRAME;
  scene->fps = 60;
  scene->methods[0] = method_at(0);
  scene->methods[1] = method_at(1);
  return scene;
}

Scene *scene_copy(const Scene *scene) {
  Scene *copy = memory_copy(scene, 1, sizeof *scene);
  copy->walls = memory_copy(scene->walls, (size_t)scene->wall_count, sizeof(Wall));
  copy->lags = memory_copy(scene->lags, (size_t)scene->lag_count, sizeof(Lag));
  copy->steers = memory_copy(scene->steers, (size_t)scene->steer_count, sizeof(Steer));
  return copy;
}

void scene_free(Scene *scene) {
  if (scene != NULL) {
    free(scene->walls);
    free(scene->lags);
    free(scene->steers);
    free(scene);
  }
}

static bool bodies_equal(const Body *a, const Body *b) {
  return string_equal(a->name.text, b->name.text) && rect_equal(a->rect, b->rect) &&
         a->velocity.x == b->velocity.x && a->velocity.y == b->velocity.y &&
         a->gravity == b->gravity && a->on_hit[AXIS_X] == b->on_hit[AXIS_X] &&
         a->on_hit[AXIS_Y] == b->on_hit[AXIS_Y];
}

static bool lists_equal(const Scene *a, const Scene *b) {
  bool equal = a->body_count == b->body_count && a->wall_count == b->wall_count &&
               a->lag_count == b->lag_count && a->steer_count == b->steer_count &&
               a->speeds.count == b->speeds.count;
  for (int i = 0; equal && i < a->body_count; i++) {
    equal = bodies_equal(&a->bodies[i], &b->bodies[i]);
  }
  for (int i = 0; equal && i < a->wall_count; i++) {
    equal = string_equal(a->walls[i].name.text, b->walls[i].name.text) &&
            rect_equal(a->walls[i].rect, b->walls[i].rect);
  }
  for (int i = 0; equal && i < a->lag_count; i++) {
    equal = a->lags[i].frame == b->lags[i].frame && a->lags[i].seconds == b->lags[i].seconds;
  }
  for (int i = 0; equal && i < a->steer_count; i++) {
    equal = a->steers[i].frame == b->steers[i].frame &&
            a->steers[i].held[AXIS_X] == b->steers[i].held[AXIS_X] &&
            a->steers[i].held[AXIS_Y] == b->steers[i].held[AXIS_Y];
  }
  for (int i = 0; equal && i < a->speeds.count; i++) {
    equal = a->speeds.values[i] == b->speeds.values[i];
  }
  return equal;
}

bool scene_equal(const Scene *a, const Scene *b) {
  return string_equal(a->title.text, b->title.text) &&
         string_equal(a->caption.text, b->caption.text) && a->size.x == b->size.x &&
         a->size.y == b->size.y && a->solid_edges == b->solid_edges && a->frames == b->frames &&
         a->fps == b->fps && a->max_dt == b->max_dt && a->methods[0] == b->methods[0] &&
         a->methods[1] == b->methods[1] && a->view == b->view && lists_equal(a, b);
}

int scene_solid_count(const Scene *scene) {
  return scene->wall_count + (scene->solid_edges ? EDGE_COUNT : 0);
}

bool scene_is_edge(const Scene *scene, int wall) {
  return wall >= scene->wall_count;
}

Axis scene_edge_axis(const Scene *scene, int edge) {
  return edge - scene->wall_count < 2 ? AXIS_X : AXIS_Y;
}

Direction scene_edge_direction(const Scene *scene, int edge) {
  return (edge - scene->wall_count) % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
}

Rect scene_wall_rect(const Scene *scene, int wall) {
  if (!scene_is_edge(scene, wall)) {
    return scene->walls[wall].rect;
  }
  const Axis axis = scene_edge_axis(scene, wall);
  Rect box = rect(-ENDLESS, -ENDLESS, 2 * ENDLESS, 2 * ENDLESS);
  box.pos[axis] =
      scene_edge_direction(scene, wall) == DIRECTION_MINUS ? -ENDLESS : scene->size.on[axis];
  box.size[axis] = ENDLESS;
  return box;
}

const char *scene_wall_name(const Scene *scene, int wall) {
  static const char *const edges[] = {"left edge", "right edge", "top edge", "bottom edge"};
  return scene_is_edge(scene, wall) ? edges[wall - scene->wall_count]
                                    : scene->walls[wall].name.text;
}

Rect scene_extent(const Scene *scene) {
  Rect extent = rect(0, 0, scene->size.x, scene->size.y);
  for (int i = 0; i < scene->body_count; i++) {
    extent = rect_union(extent, scene->bodies[i].rect);
  }
  return extent;
}

bool scene_allows_start(const Scene *scene, Rect body) {
  for (int edge = scene->wall_count; edge < scene_solid_count(scene); edge++) {
    if (rect_overlaps(body, scene_wall_rect(scene, edge))) {
      return false;
    }
  }
  return true;
}

Speeds scene_speeds(const Scene *scene) {
  static const double factors[] = {0.25, 0.5, 1, 1.5, 2, 3, 5};
  if (scene->speeds.count > 0) {
    return scene->speeds;
  }
  const double own = vec_larger_component(scene->bodies[0].velocity);
  const double middle = exceeds(own, 0) ? own : 8;
  const double grain = middle < 2 ? 100 : 1;
  Speeds spread = {0};
  double previous = 0;
  for (int i = 0; i < COUNT_OF(factors); i++) {
    const double speed = factors[i] == 1 ? middle : round(middle * factors[i] * grain) / grain;
    if (speed > previous && speed <= MAX_STEP) {
      spread.values[spread.count++] = previous = speed;
    }
  }
  return spread;
}

static int compare_frame_to_lag(const void *frame, const void *lag) {
  return *(const int *)frame - ((const Lag *)lag)->frame;
}

const Lag *scene_lag_at(const Scene *scene, int frame) {
  if (scene->lag_count == 0) {
    return NULL;
  }
  return bsearch(&frame, scene->lags, (size_t)scene->lag_count, sizeof(Lag), compare_frame_to_lag);
}

const Steer *scene_steer_at(const Scene *scene, int frame) {
  int low = 0;
  int high = scene->steer_count;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (scene->steers[middle].frame <= frame) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low > 0 ? &scene->steers[low - 1] : NULL;
}
