
#include "base/memory.h"
#include "sim/run.h"

#include <math.h>

/* In px per frame, for a scene that starts at rest and has been given no speed. */
#define SPEED_FROM_REST 4.0
#define JUMP_IN_BODY_HEIGHTS 3.0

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
  const HeldKeys *before = keys_in(run, frame - 1);
  velocity.x = (double)keys->held[AXIS_X] * speed;
  if (gravity == 0) {
    velocity.y = (double)keys->held[AXIS_Y] * speed;
  } else if (keys->held[AXIS_Y] == DIRECTION_MINUS &&
             (before == NULL || before->held[AXIS_Y] != DIRECTION_MINUS)) {
    /* Gravity acts before each move, which costs half a frame of it. */
    const double height = JUMP_IN_BODY_HEIGHTS * run->starts[0].h;
    velocity.y = -copysign(sqrt(2 * fabs(gravity) * height) + fabs(gravity) / 2, gravity);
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
