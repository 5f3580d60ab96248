#include "sim/scene.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

/* An edge is a wall so thick that no run reaches its far side. A power of two keeps its face
 * exact. */
#define ENDLESS 1099511627776.0

Scene *scene_new(void) {
  Scene *scene = memory_alloc(1, sizeof *scene);
  scene->size = vec(640, 480);
  scene->solid_edges = true;
  scene->frames = scene->highlight = NO_FRAME;
  scene->fps = scene->written_fps = 60;
  return scene;
}

Scene *scene_copy(const Scene *scene) {
  Scene *copy = memory_copy(scene, 1, sizeof *scene);
  copy->walls = memory_copy(scene->walls, (size_t)scene->wall_count, sizeof(Wall));
  copy->lags = memory_copy(scene->lags, (size_t)scene->lag_count, sizeof(Lag));
  copy->drive = memory_copy(scene->drive, (size_t)scene->drive_count, sizeof(HeldKeys));
  return copy;
}

void scene_free(Scene *scene) {
  if (scene != NULL) {
    free(scene->walls);
    free(scene->lags);
    free(scene->drive);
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
               a->lag_count == b->lag_count && a->drive_count == b->drive_count &&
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
  for (int i = 0; equal && i < a->drive_count; i++) {
    equal = a->drive[i].frame == b->drive[i].frame &&
            a->drive[i].held[AXIS_X] == b->drive[i].held[AXIS_X] &&
            a->drive[i].held[AXIS_Y] == b->drive[i].held[AXIS_Y];
  }
  for (int i = 0; equal && i < a->speeds.count; i++) {
    equal = a->speeds.values[i] == b->speeds.values[i];
  }
  return equal;
}

bool pane_settings_equal(const PaneSettings *a, const PaneSettings *b) {
  return a->fps == b->fps && a->has_max_dt == b->has_max_dt && a->has_on_hit == b->has_on_hit &&
         a->has_numbers == b->has_numbers && (!a->has_max_dt || a->max_dt == b->max_dt) &&
         (!a->has_numbers || a->numbers == b->numbers) &&
         (!a->has_on_hit ||
          (a->on_hit[AXIS_X] == b->on_hit[AXIS_X] && a->on_hit[AXIS_Y] == b->on_hit[AXIS_Y]));
}

bool scene_equal_but_for_choices(const Scene *a, const Scene *b) {
  return string_equal(a->title.text, b->title.text) &&
         string_equal(a->caption.text, b->caption.text) && a->size.x == b->size.x &&
         a->size.y == b->size.y && a->solid_edges == b->solid_edges && a->frames == b->frames &&
         a->fps == b->fps && a->max_dt == b->max_dt && a->written_fps == b->written_fps &&
         a->numbers == b->numbers && pane_settings_equal(&a->panes[0], &b->panes[0]) &&
         pane_settings_equal(&a->panes[1], &b->panes[1]) && a->view == b->view &&
         rect_equal(a->camera, b->camera) && lists_equal(a, b);
}

bool scene_equal(const Scene *a, const Scene *b) {
  return a->speed == b->speed && a->highlight == b->highlight && a->methods[0] == b->methods[0] &&
         a->methods[1] == b->methods[1] && scene_equal_but_for_choices(a, b);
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
    return scene->is_cut ? rect_as_ints(scene->walls[wall].rect) : scene->walls[wall].rect;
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

bool scene_meets_wall(const Scene *scene, Rect box) {
  for (int i = 0; i < scene->wall_count; i++) {
    if (rect_meets(box, scene->walls[i].rect)) {
      return true;
    }
  }
  return false;
}

Rect scene_extent(const Scene *scene) {
  Rect extent = rect(0, 0, scene->size.x, scene->size.y);
  for (int i = 0; i < scene->body_count; i++) {
    extent = rect_union(extent, scene->bodies[i].rect);
  }
  return extent;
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
    if (speed > previous && speed <= MAX_MOVE) {
      spread.values[spread.count++] = previous = speed;
    }
  }
  return spread;
}

int count_up_to_frame(const void *items, int count, size_t size, int frame) {
  int low = 0;
  while (low < count) {
    const int middle = (low + count) / 2;
    const void *item = (const char *)items + (size_t)middle * size;
    if (*(const int *)item <= frame) {
      low = middle + 1;
    } else {
      count = middle;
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
