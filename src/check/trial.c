#include "check/trial.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>

double trial_round(double value) {
  /* Adding 0 turns -0 into 0. */
  return round(value * 100) / 100 + 0.0;
}

double space_between(Rect a, Rect b, Axis axis) {
  return fmax(b.pos[axis] - rect_end(a, axis), a.pos[axis] - rect_end(b, axis));
}

static bool is_exact_on(Rect box, Axis axis) {
  return fmod(box.pos[axis], EXACT_IN_FLOAT) == 0 && fmod(box.size[axis], EXACT_IN_FLOAT) == 0;
}

bool surely_apart_on(Rect a, Rect b, Axis axis) {
  const double space = space_between(a, b, axis);
  return space >= CLEARLY_APART || (space == 0 && is_exact_on(a, axis) && is_exact_on(b, axis));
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
  shifted.box.pos[axis] = trial_round(trial->box.pos[axis] + by);
  for (int i = 0; i < trial->wall_count; i++) {
    shifted.walls[i].pos[axis] = trial_round(trial->walls[i].pos[axis] + by);
  }
  return shifted;
}

Trial trial_turned(const Trial *trial, Axis from, Axis to, Direction direction, double grid) {
  Trial turn = *trial;
  const Rect bounds = trial_bounds(trial);
  const double mirror = ceil((bounds.pos[from] + rect_end(bounds, from)) / grid) * grid;
  const bool flips = direction_of(trial->move.on[from]) != direction;
  turn.move =
      vec_on(to, fabs(trial->move.on[from]) * (double)direction, trial->move.on[axis_other(from)]);
  for (int i = -1; i < trial->wall_count; i++) {
    /* The index -1 stands for the box. */
    Rect *box = i < 0 ? &turn.box : &turn.walls[i];
    const double along = flips ? trial_round(mirror - rect_end(*box, from)) : box->pos[from];
    const Vec position = vec_on(to, along, box->pos[axis_other(from)]);
    const Vec size = vec_on(to, box->size[from], box->size[axis_other(from)]);
    *box = rect(position.x, position.y, size.x, size.y);
  }
  return turn;
}

static bool rect_is_on_grid(Rect box, double unit) {
  return fmod(box.x, unit) == 0 && fmod(box.y, unit) == 0 && fmod(box.w, unit) == 0 &&
         fmod(box.h, unit) == 0;
}

bool trial_is_on_grid(const Trial *trial, double unit) {
  bool is_on_grid = rect_is_on_grid(trial->box, unit) &&
                    rect_is_on_grid(rect(trial->move.x, trial->move.y, 0, 0), unit);
  for (int i = 0; i < trial->wall_count; i++) {
    is_on_grid = is_on_grid && rect_is_on_grid(trial->walls[i], unit);
  }
  return is_on_grid;
}

Phrase trial_wall_name(const Trial *trial, Rect wall) {
  enum { LONGEST_NAME = 40 };
  const Game *game = trial->game;
  for (int i = 0; game != NULL && i < game->wall_count; i++) {
    if (rect_equal(game->walls[i], wall)) {
      return phrase(scene_is_edge(game->scene, i) ? "the %s" : "'%s'",
                    user_text_cut(scene_wall_name(game->scene, i).text, LONGEST_NAME).text);
    }
  }
  return phrase("the wall at (%s, %s)", SHOWN(wall.x), SHOWN(wall.y));
}

/* Returns what the trial's scene shows. That has room for a box that is thrown to the far side of a
 * wall. Only the near part of a very long wall is shown, or the box would be too small to see. A
 * game's walls may be of any size, so there the camera goes by the box alone. */
static Rect camera_for(const Trial *trial) {
  enum {
    FARTHEST_SHOWN = 100,  /* Walls are shown up to this many px from the box's way. */
    SPARE_MARGIN = 5,      /* The margin is this many px more than the box's longer side. */
    GAME_MARGIN_SIDES = 3, /* In a game, the margin is this many times the box's longer side. */
  };
  const double side = fmax(trial->box.w, trial->box.h);
  const Rect way =
      rect_union(trial->box, rect_moved(trial->box, vec_times(trial->move, trial->frames)));
  const Rect near_walls = rect_intersection(trial_bounds(trial), rect_grown(way, FARTHEST_SHOWN));
  const Rect seen = trial->game != NULL
                        ? rect_grown(way, GAME_MARGIN_SIDES * side)
                        : rect_grown(rect_union(way, near_walls), side + SPARE_MARGIN);
  return rect(floor(seen.x), floor(seen.y), ceil(seen.w), ceil(seen.h));
}

/* Gives the scene the size, the edges, the walls and the body's name of the user's own scene. */
static void copy_game(Scene *scene, const Game *game) {
  const Scene *own = game->scene;
  scene->solid_edges = own->solid_edges;
  scene->size = own->size;
  for (int i = 0; i < own->wall_count; i++) {
    scene_add_wall(scene, own->wall_names[i].text, game->walls[i]);
  }
  scene->map = tile_map_copy(&own->map);
  scene->bodies[0].name = own->bodies[0].name;
}

/* Gives the scene the trial's walls, open edges, and a size that reaches as far as its camera. */
static void copy_walls(Scene *scene, const Trial *trial, const char *list_name) {
  const Rect camera = scene->camera;
  scene->solid_edges = false;
  scene->size =
      vec(fmax(rect_end(camera, AXIS_X), camera.w), fmax(rect_end(camera, AXIS_Y), camera.h));
  for (int i = 0; i < trial->wall_count; i++) {
    scene_add_wall(scene, phrase("%s[%d]", list_name, i).text, trial->walls[i]);
  }
}

Scene *trial_scene(const Trial *trial, const char *list_name) {
  Scene *scene = scene_new();
  scene->camera = camera_for(trial);
  scene->frames = trial->frames;
  scene->bodies[scene->body_count++] =
      (Body){user_text_of("box"), trial->box, .velocity = trial->move};
  if (trial->bounces) {
    scene_set_on_hit(scene, (OnHit[]){ON_HIT_BOUNCE, ON_HIT_BOUNCE});
  }
  if (trial->game != NULL) {
    copy_game(scene, trial->game);
  } else {
    copy_walls(scene, trial, list_name);
  }
  return scene;
}
