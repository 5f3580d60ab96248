#include "sim/run.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

static void set_speed(Motion *motions, int count, double speed) {
  Motion *first = &motions[0];
  const double own = vec_larger_component(first->velocity);
  if (!exceeds(own, 0)) {
    first->velocity = first->gravity != 0 ? vec(0, speed) : vec(speed, 0);
    return;
  }
  /* Dividing first makes the larger component exactly `speed`. */
  for (int i = 0; i < count && own != speed; i++) {
    Vec *velocity = &motions[i].velocity;
    *velocity = vec(velocity->x / own * speed, velocity->y / own * speed);
  }
}

static void place_walls(Run *run, const Scene *scene) {
  run->wall_count = scene_solid_count(scene);
  run->shortest_side = MAX_SIDE;
  run->occupied = rect(0, 0, scene->size.x, scene->size.y);
  for (int i = 0; i < run->wall_count; i++) {
    const Rect wall = run->walls[i] = scene_wall_rect(scene, i);
    if (!scene_is_edge(scene, i)) {
      run->shortest_side = fmin(run->shortest_side, fmin(wall.w, wall.h));
      run->occupied = rect_union(run->occupied, wall);
    }
  }
}

/* The same motion per second, in frames that are `ratio` times as long. */
static Motion in_frames_of(Motion motion, double ratio) {
  return (Motion){vec_times(motion.velocity, ratio), motion.gravity * ratio * ratio};
}

void scene_motions(const Scene *scene, Motion motions[MAX_BODIES]) {
  for (int i = 0; i < MAX_BODIES; i++) {
    const Body *body = &scene->bodies[i];
    motions[i] =
        in_frames_of((Motion){body->velocity, body->gravity}, scene->written_fps / scene->fps);
  }
  if (scene->speed > 0) {
    set_speed(motions, scene->body_count, scene->speed);
  }
}

void run_prepare(Run *run, const Scene *scene, int pane) {
  const Scene own = pane_scene(scene, pane);
  run->scene = scene;
  run->pane = pane;
  run->method = scene->methods[pane];
  run->fps = pane_fps(scene, pane);
  run->max_dt = own.max_dt;
  run->whole = own.is_cut;
  scene_motions(scene, run->motions);
  run->speed = vec_larger_component(run->motions[0].velocity);
  for (int i = 0; i < scene->body_count; i++) {
    run->starts[i] = own.bodies[i].rect;
    run->motions[i] = in_frames_of(run->motions[i], scene->fps / run->fps);
    memcpy(run->on_hit[i], own.bodies[i].on_hit, sizeof run->on_hit[i]);
  }
  run->extent = scene_extent(&own);
  place_walls(run, &own);
}

FrameTime run_frame_time(const Run *run, int frame) {
  const Lag *lag = scene_lag_at(run->scene, frame);
  const double asked = lag ? lag->seconds : 1 / run->fps;
  const bool limited = run->max_dt > 0 && asked > run->max_dt;
  return (FrameTime){.asked = asked, .used = limited ? run->max_dt : asked, .lagged = lag};
}

static int last_driven_frame(const Scene *scene) {
  return scene->drive_count > 0 ? scene->drive[scene->drive_count - 1].frame : 0;
}

int run_horizon(const Run *run) {
  const int endless = int_min(last_driven_frame(run->scene) + ENDLESS_AFTER, MAX_FRAMES);
  return run->scene->frames != NO_FRAME ? run->scene->frames : endless;
}

static bool has_taken_all_keys(const Scene *scene, int pane, int frame) {
  return pane_frame_shown_at(scene, pane, pane_frame_at(scene, pane, frame)) >=
         last_driven_frame(scene);
}

bool run_ends_at(const Run *run, int frame, bool all_settled) {
  if (run->scene->frames != NO_FRAME) {
    return frame == run->scene->frames;
  }
  const Scene *scene = run->scene;
  const int last_lag = scene->lag_count > 0 ? scene->lags[scene->lag_count - 1].frame : 0;
  return all_settled && frame > last_lag && has_taken_all_keys(scene, 0, frame) &&
         has_taken_all_keys(scene, 1, frame) && frame <= run_horizon(run);
}

bool run_has_left(const Run *run, int body, Rect place, Vec velocity) {
  if (run->scene->solid_edges) {
    return false;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (rect_overlaps_on(place, run->occupied, axis)) {
      continue;
    }
    const double outward = place.pos[axis] > run->occupied.pos[axis] ? 1 : -1;
    const double gravity = axis == AXIS_Y ? run->motions[body].gravity : 0;
    if (!exceeds(0, velocity.on[axis] * outward) && gravity * outward >= 0) {
      return true;
    }
  }
  return false;
}

static void mix(uint64_t *hash, const double *values, int count) {
  for (int i = 0; i < count; i++) {
    /* Rounded, so that a speed that is changed and changed back counts as the same. */
    *hash = (*hash ^ (uint64_t)llround(values[i] / EPSILON)) * 1099511628211U + 1;
  }
}

static void mix_run(uint64_t *hash, const Run *run) {
  *hash = *hash * 31 + (uintptr_t)run->method;
  mix(hash, (const double[]){run->fps, run->max_dt, run->whole}, 3);
  for (int i = 0; i < run->scene->body_count; i++) {
    const Rect box = run->starts[i];
    const OnHit *on_hit = run->on_hit[i];
    const Motion *motion = &run->motions[i];
    mix(hash,
        (const double[]){box.x, box.y, box.w, box.h, motion->velocity.x, motion->velocity.y,
                         motion->gravity, on_hit[AXIS_X], on_hit[AXIS_Y]},
        9);
  }
  for (const Rect *wall = run->walls; wall < run->walls + run->wall_count; wall++) {
    mix(hash, (const double[]){wall->x, wall->y, wall->w, wall->h}, 4);
  }
}

uint64_t run_fingerprint(const Scene *scene) {
  uint64_t hash = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    Run run;
    run_prepare(&run, scene, pane);
    mix_run(&hash, &run);
  }
  for (int i = 0; i < scene->drive_count; i++) {
    const HeldKeys *keys = &scene->drive[i];
    mix(&hash, (const double[]){keys->frame, keys->held[AXIS_X], keys->held[AXIS_Y]}, 3);
  }
  return hash;
}

int scene_highlight(const Scene *scene) {
  return scene->highlight != NO_FRAME && run_fingerprint(scene) == scene->highlighted_run
             ? scene->highlight
             : NO_FRAME;
}

void scene_swap_method(Scene *scene, int pane, const Method *method) {
  const bool highlighted = scene_highlight(scene) != NO_FRAME;
  scene->methods[pane] = method;
  scene->highlighted_run = highlighted ? run_fingerprint(scene) : scene->highlighted_run;
}
