#include "sim/run.h"

#include <math.h>

static Motion motion_of(const Body *body, double frame_ratio, const RunSettings *settings) {
  const OnHit *on_hit = settings->has_on_hit ? settings->on_hit : body->on_hit;
  return (Motion){.velocity = vec_times(body->velocity, frame_ratio),
                  .gravity = body->gravity * frame_ratio * frame_ratio,
                  .on_hit = {on_hit[AXIS_X], on_hit[AXIS_Y]}};
}

static void set_speed(Run *run, double speed) {
  Motion *first = &run->motions[0];
  const double own = vec_larger_component(first->velocity);
  if (!exceeds(own, 0)) {
    first->velocity = first->gravity != 0 ? vec(0, speed) : vec(speed, 0);
    return;
  }
  /* Dividing first makes the larger component exactly `speed`. */
  for (int i = 0; i < run->scene->body_count && own != speed; i++) {
    Vec *velocity = &run->motions[i].velocity;
    *velocity = vec(velocity->x / own * speed, velocity->y / own * speed);
  }
}

static void place_walls(Run *run) {
  const Scene *scene = run->scene;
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

void run_prepare(Run *run, const Scene *scene, const RunSettings *settings) {
  run->scene = scene;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    run->methods[pane] = settings->methods[pane] ? settings->methods[pane] : scene->methods[pane];
  }
  run->fps = settings->fps > 0 ? settings->fps : scene->fps;
  run->max_dt = settings->has_max_dt ? settings->max_dt : scene->max_dt;
  run->frames = settings->has_frames ? settings->frames : scene->frames;
  for (int i = 0; i < scene->body_count; i++) {
    run->motions[i] = motion_of(&scene->bodies[i], scene->fps / run->fps, settings);
  }
  if (settings->speed > 0) {
    set_speed(run, settings->speed);
  }
  run->speed = vec_larger_component(run->motions[0].velocity);
  run->extent = scene_extent(scene);
  place_walls(run);
}

FrameTime run_frame_time(const Run *run, int frame) {
  const Lag *lag = scene_lag_at(run->scene, frame);
  const double asked = lag ? lag->seconds : 1 / run->fps;
  const bool limited = run->max_dt > 0 && asked > run->max_dt;
  return (FrameTime){.asked = asked, .used = limited ? run->max_dt : asked, .lagged = lag};
}

static int last_steer(const Scene *scene) {
  return scene->steer_count > 0 ? scene->steers[scene->steer_count - 1].frame : 0;
}

int run_horizon(const Run *run) {
  if (run->frames != NO_FRAME) {
    return run->frames;
  }
  const int horizon = last_steer(run->scene) + ENDLESS_AFTER;
  return horizon < MAX_FRAMES ? horizon : MAX_FRAMES;
}

bool run_ends_at(const Run *run, int frame, bool all_settled) {
  if (run->frames != NO_FRAME) {
    return frame == run->frames;
  }
  const Scene *scene = run->scene;
  const int last_lag = scene->lag_count > 0 ? scene->lags[scene->lag_count - 1].frame : 0;
  return all_settled && frame > last_lag && frame >= last_steer(scene) && frame <= run_horizon(run);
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

bool run_settings_equal_but_for_speed(const RunSettings *a, const RunSettings *b) {
  return a->methods[0] == b->methods[0] && a->methods[1] == b->methods[1] && a->fps == b->fps &&
         a->has_frames == b->has_frames && a->frames == b->frames &&
         a->has_max_dt == b->has_max_dt && a->max_dt == b->max_dt &&
         a->has_on_hit == b->has_on_hit && a->on_hit[AXIS_X] == b->on_hit[AXIS_X] &&
         a->on_hit[AXIS_Y] == b->on_hit[AXIS_Y];
}
