#include "sim/run.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "sim/method_table.h"

#include <math.h>
#include <string.h>

/* Converting a frame number between rates can round a whole result to just beside it. This much of
 * a frame is allowed for that. */
#define FRAME_SLACK 1e-8

Scene pane_scene(const Scene *scene, int pane) {
  const PaneSettings *own = &scene->panes[pane];
  Scene copy = *scene;
  copy.drive = NULL;
  copy.drive_count = 0;
  if (own->has_max_dt) {
    copy.max_dt = own->max_dt;
  }
  if (own->has_numbers) {
    copy.numbers = own->numbers;
  }
  if (scene->methods[pane] != NULL && scene->methods[pane]->uses_ints) {
    copy.numbers = NUMBERS_INT;
  }
  if (scene->methods[pane] != NULL && scene->methods[pane]->owns_velocity) {
    scene_set_on_hit(&copy, (OnHit[]){ON_HIT_KEEP, ON_HIT_KEEP});
  } else if (own->has_on_hit) {
    scene_set_on_hit(&copy, own->on_hit);
  }
  if (copy.numbers == NUMBERS_INT) {
    for (int i = 0; i < copy.body_count; i++) {
      copy.bodies[i].rect = rect_as_ints(copy.bodies[i].rect);
    }
    copy.size = vec(number_as_int(copy.size.x), number_as_int(copy.size.y));
  }
  return copy;
}

double pane_fps(const Scene *scene, int pane) {
  return scene->panes[pane].has_fps ? scene->panes[pane].fps : scene->fps;
}

bool panes_differ_in_rate(const Scene *scene) {
  return pane_fps(scene, 0) != pane_fps(scene, 1);
}

double timeline_fps(const Scene *scene) {
  return fmax(pane_fps(scene, 0), pane_fps(scene, 1));
}

int pane_frame_at(const Scene *scene, int pane, int timeline_frame) {
  return (int)(timeline_frame * (pane_fps(scene, pane) / timeline_fps(scene)) + FRAME_SLACK);
}

/* Returns the first frame of the timeline at which the pane shows this frame of its own. */
static int pane_frame_shown_at(const Scene *scene, int pane, int own_frame) {
  return (int)ceil((own_frame - FRAME_SLACK) * (timeline_fps(scene) / pane_fps(scene, pane)));
}

int panes_next_common_frame(const Scene *scene, int timeline_frame) {
  const int slower = pane_fps(scene, 0) < pane_fps(scene, 1) ? 0 : 1;
  return pane_frame_shown_at(scene, slower, pane_frame_at(scene, slower, timeline_frame - 1) + 1);
}

bool panes_check_lag(const Scene *scene, Error *error) {
  if (scene->lag_count > 0 && panes_differ_in_rate(scene)) {
    return fail(error,
                "a scene with 'lag' cannot have two frame rates, here %s and %s fps: a lag names a "
                "frame, and the panes would not share their frames",
                EXACT(pane_fps(scene, 0)), EXACT(pane_fps(scene, 1)));
  }
  return true;
}

/* Scales every velocity so that the first body's larger component is `speed`. If the first body is
 * at rest, it alone gets the speed: downward if it has gravity, and otherwise to the right. */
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

static void measure_walls(Run *run) {
  const Scene *own = &run->own;
  const TileMap *map = &own->map;
  run->shortest_side = MAX_SIDE;
  run->occupied = scene_world(own);
  /* All tiles have one size, so the first stands for them. */
  for (int i = 0; i < own->wall_count + (map->tile_count > 0); i++) {
    const Rect wall = run_wall(run, i);
    run->shortest_side = fmin(run->shortest_side, fmin(wall.w, wall.h));
    run->occupied = rect_union(run->occupied, wall);
  }
  const Vec grid = tile_map_size(map);
  run->occupied = rect_union(run->occupied, rect(0, 0, grid.x, grid.y));
}

/* Converts a motion to frames that are `ratio` times as long, keeping it the same per second. */
static Motion in_frames_of(Motion motion, double ratio) {
  return (Motion){vec_times(motion.velocity, ratio), motion.gravity * ratio * ratio,
                  motion.jump * ratio};
}

void scene_motions(const Scene *scene, Motion motions[MAX_BODIES]) {
  for (int i = 0; i < MAX_BODIES; i++) {
    const Body *body = &scene->bodies[i];
    motions[i] = in_frames_of((Motion){body->velocity, body->gravity, body->jump},
                              scene->written_fps / scene->fps);
  }
  if (scene->speed > 0) {
    set_speed(motions, scene->body_count, scene->speed);
  }
}

double scene_speed(const Scene *scene) {
  Motion motions[MAX_BODIES];
  scene_motions(scene, motions);
  return vec_larger_component(motions[0].velocity);
}

void run_prepare(Run *run, const Scene *scene, int pane) {
  const Scene *own = &run->own;
  run->own = pane_scene(scene, pane);
  run->scene = scene;
  run->pane = pane;
  run->method = scene->methods[pane];
  run->fps = pane_fps(scene, pane);
  run->max_dt = own->max_dt;
  run->numbers = own->numbers;
  scene_motions(scene, run->motions);
  run->speed = scene_speed(scene);
  for (int i = 0; i < scene->body_count; i++) {
    run->starts[i] = own->bodies[i].rect;
    run->motions[i] = in_frames_of(run->motions[i], scene->fps / run->fps);
    memcpy(run->on_hit[i], own->bodies[i].on_hit, sizeof run->on_hit[i]);
  }
  run->extent = scene_extent(own);
  measure_walls(run);
}

Rect run_wall_as_passed(const Run *run, int wall) {
  const Vec size = run->scene->size;
  const Rect around = rect_grown(rect(0, 0, ceil(size.x), ceil(size.y)), EDGE_THICKNESS);
  return scene_is_edge(run->scene, wall) ? rect_intersection(run_wall(run, wall), around)
                                         : run_wall(run, wall);
}

FrameTime run_frame_time(const Run *run, int frame) {
  const Lag *lag = scene_lag_at(run->scene, frame);
  const double asked = lag != NULL ? lag->seconds : 1 / run->fps;
  const bool limited = run->max_dt > 0 && asked > run->max_dt;
  return (FrameTime){.asked = asked, .used = limited ? run->max_dt : asked, .lagged = lag != NULL};
}

static int last_driven_frame(const Scene *scene) {
  return scene->drive_count > 0 ? scene->drive[scene->drive_count - 1].frame : 0;
}

int run_horizon(const Run *run) {
  const int endless = int_min(last_driven_frame(run->scene) + ENDLESS_AFTER, MAX_FRAMES);
  return run->scene->frames != NO_FRAME ? run->scene->frames : endless;
}

/* Returns whether the pane has simulated the last change of keys by this frame of the timeline. The
 * slower pane may do so some frames after the change. */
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

bool run_has_left(const Run *run, int body, Rect box, Vec velocity) {
  if (run->scene->solid_edges) {
    return false;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (rect_overlaps_on(box, run->occupied, axis)) {
      continue;
    }
    const double outward = box.pos[axis] > run->occupied.pos[axis] ? 1 : -1;
    const double gravity = axis == AXIS_Y ? run->motions[body].gravity : 0;
    if (!exceeds(0, velocity.on[axis] * outward) && gravity * outward >= 0) {
      return true;
    }
  }
  return false;
}

/* Adds `count` numbers to the hash. */
static void mix(uint64_t *hash, const double *values, int count) {
  const uint64_t fnv_prime = 1099511628211U;
  for (int i = 0; i < count; i++) {
    /* Rounding means that a speed that is changed and changed back counts as the same. */
    *hash = (*hash ^ (uint64_t)llround(values[i] / EPSILON)) * fnv_prime + 1;
  }
}

/* MIX adds all the numbers that follow `hash` to it. */
#define MIX(hash, ...)                                                                             \
  mix((hash), (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

/* Adds everything in the Run that changes how a body moves to the hash. */
static void mix_run(uint64_t *hash, const Run *run) {
  const uint64_t small_prime = 31;
  *hash = *hash * small_prime + (uintptr_t)run->method;
  MIX(hash, run->fps, run->max_dt, run->numbers);
  for (int i = 0; i < run->scene->body_count; i++) {
    const Rect box = run->starts[i];
    const OnHit *on_hit = run->on_hit[i];
    const Motion *motion = &run->motions[i];
    MIX(hash, box.x, box.y, box.w, box.h, motion->velocity.x, motion->velocity.y, motion->gravity,
        motion->jump, on_hit[AXIS_X], on_hit[AXIS_Y]);
  }
  for (int i = 0; i < scene_solid_count(run->scene); i++) {
    if (!scene_is_tile(run->scene, i)) {
      const Rect wall = run_wall(run, i);
      MIX(hash, wall.x, wall.y, wall.w, wall.h);
    }
  }
}

uint64_t run_fingerprint(const Scene *scene) {
  uint64_t hash = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    Run run;
    run_prepare(&run, scene, pane);
    mix_run(&hash, &run);
  }
  const TileMap *map = &scene->map;
  MIX(&hash, map->cell_size.x, map->cell_size.y);
  hash = hash_with_bytes(hash, map->tiles, (size_t)map->tile_count * sizeof(MapCell));
  for (int i = 0; i < scene->drive_count; i++) {
    const HeldKeys *keys = &scene->drive[i];
    MIX(&hash, keys->frame, keys->held[AXIS_X], keys->held[AXIS_Y]);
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
  if (highlighted) {
    scene->highlighted_run = run_fingerprint(scene);
  }
}

/* The keys drive a body at this speed, in px per frame, if it starts at rest and has been given no
 * speed. */
#define SPEED_FROM_REST 4.0
/* A body with no `jump` of its own jumps this many times its height. */
#define JUMP_IN_BODY_HEIGHTS 3.0

/* Returns the keys that are held in the pane's own frame `frame`, or NULL before driving begins. */
static const HeldKeys *keys_in(const Run *run, int frame) {
  return run->scene->drive_count > 0
             ? scene_keys_held(run->scene, pane_frame_shown_at(run->scene, run->pane, frame))
             : NULL;
}

Vec drive_velocity(const Run *run, int frame, Vec velocity) {
  const HeldKeys *keys = keys_in(run, frame);
  if (keys == NULL) {
    return velocity;
  }
  const double speed =
      (exceeds(run->speed, 0) ? run->speed : SPEED_FROM_REST) * (run->scene->fps / run->fps);
  const double gravity = run->motions[0].gravity;
  const double jump = run->motions[0].jump;
  const HeldKeys *before = keys_in(run, frame - 1);
  velocity.x = (double)keys->held[AXIS_X] * speed;
  if (gravity == 0) {
    velocity.y = keys->held[AXIS_Y] == DIRECTION_MINUS && jump > 0
                     ? -jump
                     : (double)keys->held[AXIS_Y] * speed;
  } else if (keys->held[AXIS_Y] == DIRECTION_MINUS &&
             (before == NULL || before->held[AXIS_Y] != DIRECTION_MINUS)) {
    /* A speed of sqrt(2 * gravity * height) reaches that height. Here gravity acts before each
     * move, so the jump needs half a frame's gravity on top of that. */
    const double height = JUMP_IN_BODY_HEIGHTS * run->starts[0].h;
    const double usual = sqrt(2 * fabs(gravity) * height) + fabs(gravity) / 2;
    velocity.y = -copysign(jump > 0 ? jump : usual, gravity);
  }
  return velocity;
}

bool drive_record(Scene *scene, HeldKeys keys) {
  const HeldKeys *before = scene_keys_held(scene, keys.frame - 1);
  const int kept = before != NULL ? (int)(before - scene->drive) + 1 : 0;
  const bool same = before != NULL && before->held[AXIS_X] == keys.held[AXIS_X] &&
                    before->held[AXIS_Y] == keys.held[AXIS_Y];
  const bool changed = !same || kept < scene->drive_count;
  scene->drive_count = kept;
  if (!same) {
    scene->drive = memory_resize(scene->drive, (size_t)kept + 1, sizeof keys);
    scene->drive[scene->drive_count++] = keys;
  }
  return changed;
}
