#include "check/trial.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>

double trial_number(double value) {
  return round(value * 100) / 100 + 0.0;
}

double space_between(Rect a, Rect b, Axis axis) {
  return fmax(b.pos[axis] - rect_end(a, axis), a.pos[axis] - rect_end(b, axis));
}

static bool is_in_quarters(Rect box, Axis axis) {
  return fmod(box.pos[axis], 0.25) == 0 && fmod(box.size[axis], 0.25) == 0;
}

bool surely_apart_on(Rect a, Rect b, Axis axis) {
  const double space = space_between(a, b, axis);
  return space >= CLEARLY_APART ||
         (space == 0 && is_in_quarters(a, axis) && is_in_quarters(b, axis));
}

bool trial_starts_free(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (!surely_apart_on(trial->box, trial->walls[i], AXIS_X) &&
        !surely_apart_on(trial->box, trial->walls[i], AXIS_Y)) {
      return false;
    }
  }
  return true;
}

Rect trial_reach(const Trial *trial) {
  return rect_union(trial->box, rect_moved(trial->box, trial->move));
}

Rect trial_bounds(const Trial *trial) {
  Rect bounds = trial_reach(trial);
  for (int i = 0; i < trial->wall_count; i++) {
    bounds = rect_union(bounds, trial->walls[i]);
  }
  return bounds;
}

Trial trial_shifted(const Trial *trial, Axis axis, double by) {
  Trial shifted = *trial;
  shifted.box.pos[axis] = trial_number(trial->box.pos[axis] + by);
  for (int i = 0; i < trial->wall_count; i++) {
    shifted.walls[i].pos[axis] = trial_number(trial->walls[i].pos[axis] + by);
  }
  return shifted;
}

static bool rect_is_in(Rect box, double unit) {
  return fmod(box.x, unit) == 0 && fmod(box.y, unit) == 0 && fmod(box.w, unit) == 0 &&
         fmod(box.h, unit) == 0;
}

bool trial_is_in(const Trial *trial, double unit) {
  bool is_in =
      rect_is_in(trial->box, unit) && rect_is_in(rect(trial->move.x, trial->move.y, 0, 0), unit);
  for (int i = 0; i < trial->wall_count; i++) {
    is_in = is_in && rect_is_in(trial->walls[i], unit);
  }
  return is_in;
}

Phrase trial_wall_name(const Trial *trial, Rect wall) {
  const Game *game = trial->game;
  for (int i = 0; game != NULL && i < game->wall_count; i++) {
    if (rect_equal(game->walls[i], wall)) {
      return phrase(scene_is_edge(game->scene, i) ? "the %s" : "'%s'",
                    user_text_cut(scene_wall_name(game->scene, i), 40).text);
    }
  }
  return phrase("the wall at (%s, %s)", SHOWN(wall.x), SHOWN(wall.y));
}

/* With room for a box that is thrown to the far side of a wall. A game's walls may be any size. Of
 * a very long wall only the near part is shown, or the box would be too small to see. */
static Rect camera_for(const Trial *trial) {
  enum { FARTHEST_SHOWN = 100 };
  const double side = fmax(trial->box.w, trial->box.h);
  const Rect way =
      rect_union(trial->box, rect_moved(trial->box, vec_times(trial->move, trial->frames)));
  const Rect near_walls = rect_intersection(trial_bounds(trial), rect_grown(way, FARTHEST_SHOWN));
  const Rect seen = trial->game != NULL ? rect_grown(way, 3 * side)
                                        : rect_grown(rect_union(way, near_walls), side + 5);
  return rect(floor(seen.x), floor(seen.y), ceil(seen.w), ceil(seen.h));
}

Scene *trial_scene(const Trial *trial) {
  const Scene *own = trial->game != NULL ? trial->game->scene : NULL;
  const Rect camera = camera_for(trial);
  Scene *scene = scene_new();
  scene->camera = camera;
  scene->frames = trial->frames;
  scene->bodies[scene->body_count++] =
      (Body){user_text_of("box"), trial->box, .velocity = trial->move};
  if (trial->bounces) {
    scene_set_on_hit(scene, (OnHit[]){ON_HIT_BOUNCE, ON_HIT_BOUNCE});
  }
  scene->solid_edges = own != NULL && own->solid_edges;
  scene->size = own != NULL ? own->size
                            : vec(fmax(rect_end(camera, AXIS_X), camera.w),
                                  fmax(rect_end(camera, AXIS_Y), camera.h));
  for (int i = 0; i < (own != NULL ? own->wall_count : trial->wall_count); i++) {
    APPEND(scene->walls, scene->wall_count,
           own != NULL ? (Wall){own->walls[i].name, trial->game->walls[i]}
                       : (Wall){user_text_of(phrase("wall %d", i + 1).text), trial->walls[i]});
  }
  if (own != NULL) {
    scene->bodies[0].name = own->bodies[0].name;
  }
  return scene;
}
