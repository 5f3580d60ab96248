#include "sim/drive.h"

#include "base/memory.h"

#include <math.h>

/* In px per frame, for a scene that starts at rest and has been given no speed. */
#define SPEED_FROM_REST 4.0
#define JUMP_IN_BODY_HEIGHTS 3.0

Vec drive_velocity(const Run *run, int frame, Vec velocity) {
  const Steer *steer = scene_steer_at(run->scene, frame);
  if (steer == NULL) {
    return velocity;
  }
  const double speed = exceeds(run->speed, 0) ? run->speed : SPEED_FROM_REST;
  const double gravity = run->motions[0].gravity;
  const Steer *before = scene_steer_at(run->scene, frame - 1);
  velocity.x = (double)steer->held[AXIS_X] * speed;
  if (gravity == 0) {
    velocity.y = (double)steer->held[AXIS_Y] * speed;
  } else if (steer->held[AXIS_Y] == DIRECTION_MINUS &&
             (before == NULL || before->held[AXIS_Y] != DIRECTION_MINUS)) {
    /* Gravity acts before each move, which costs half a frame of it. */
    const double height = JUMP_IN_BODY_HEIGHTS * run->scene->bodies[0].rect.h;
    velocity.y = -copysign(sqrt(2 * fabs(gravity) * height) + fabs(gravity) / 2, gravity);
  }
  return velocity;
}

bool drive_record(Scene *scene, Steer steer) {
  const Steer *before = scene_steer_at(scene, steer.frame - 1);
  const int kept = before != NULL ? (int)(before - scene->steers) + 1 : 0;
  const bool same = before != NULL && before->held[AXIS_X] == steer.held[AXIS_X] &&
                    before->held[AXIS_Y] == steer.held[AXIS_Y];
  const bool changed = !same || kept < scene->steer_count;
  scene->steer_count = kept;
  if (!same) {
    scene->steers = memory_resize(scene->steers, (size_t)kept + 1, sizeof steer);
    scene->steers[scene->steer_count++] = steer;
  }
  return changed;
}
