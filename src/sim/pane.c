#include "sim/pane.h"

#include "base/number.h"
#include "sim/method_table.h"

#include <math.h>
#include <string.h>

/* In frames: what rounding may take off a product that is whole. */
#define FRAME_SLACK 1e-8

Scene pane_scene(const Scene *scene, int pane) {
  const PaneSettings *own = &scene->panes[pane];
  Scene copy = *scene;
  copy.drive = NULL;
  copy.drive_count = 0;
  copy.max_dt = own->has_max_dt ? own->max_dt : scene->max_dt;
  copy.numbers = own->has_numbers ? own->numbers : scene->numbers;
  if (scene->methods[pane] != NULL && scene->methods[pane]->uses_ints) {
    copy.numbers = NUMBERS_INT;
  }
  if (own->has_on_hit) {
    scene_set_on_hit(&copy, own->on_hit);
  }
  copy.is_cut = copy.numbers == NUMBERS_INT;
  for (int i = 0; copy.is_cut && i < copy.body_count; i++) {
    copy.bodies[i].rect = rect_as_ints(copy.bodies[i].rect);
  }
  copy.size = copy.is_cut ? vec(number_as_int(copy.size.x), number_as_int(copy.size.y)) : copy.size;
  return copy;
}

double pane_fps(const Scene *scene, int pane) {
  return scene->panes[pane].fps > 0 ? scene->panes[pane].fps : scene->fps;
}

bool panes_differ_in_rate(const Scene *scene) {
  return pane_fps(scene, 0) != pane_fps(scene, 1);
}

bool panes_differ(const Scene *scene) {
  const Scene left = pane_scene(scene, 0);
  const Scene right = pane_scene(scene, 1);
  bool differ =
      panes_differ_in_rate(scene) || left.max_dt != right.max_dt || left.numbers != right.numbers;
  for (int i = 0; i < scene->body_count; i++) {
    differ =
        differ || memcmp(left.bodies[i].on_hit, right.bodies[i].on_hit, 2 * sizeof(OnHit)) != 0;
  }
  return differ;
}

bool panes_have_settings(const Scene *scene) {
  const PaneSettings none = {0};
  return scene->numbers != NUMBERS_EXACT || !pane_settings_equal(&scene->panes[0], &none) ||
         !pane_settings_equal(&scene->panes[1], &none);
}

double timeline_fps(const Scene *scene) {
  return fmax(pane_fps(scene, 0), pane_fps(scene, 1));
}

int pane_frame_at(const Scene *scene, int pane, int timeline_frame) {
  return (int)(timeline_frame * (pane_fps(scene, pane) / timeline_fps(scene)) + FRAME_SLACK);
}

int pane_frame_shown_at(const Scene *scene, int pane, int own_frame) {
  return (int)ceil((own_frame - FRAME_SLACK) * (timeline_fps(scene) / pane_fps(scene, pane)));
}

bool panes_check_lag(const Scene *scene, Error *error) {
  return scene->lag_count == 0 || !panes_differ_in_rate(scene) ||
         fail(error,
              "a scene with 'lag' cannot have two frame rates, here %s and %s fps: a lag names a "
              "frame, and the panes would not share their frames",
              EXACT(pane_fps(scene, 0)), EXACT(pane_fps(scene, 1)));
}
