#include "sim/frame.h"

#include "base/number.h"
#include "sim/drive.h"
#include "sim/method_table.h"
#include "sim/recorder.h"

#include <math.h>

/* What a body's frame costs besides its tests. */
enum { FRAME_WORK = 60 };

static double limited_step(double step) {
  return fabs(step) < EPSILON ? 0 : number_clamp(step, -MAX_STEP, MAX_STEP);
}

/* dt in frames. An ordinary frame is exactly 1, so whole steps stay whole. */
static double frame_length(const Run *run, int frame) {
  const double seconds = run_frame_time(run, frame).used;
  return seconds == 1 / run->fps ? 1 : seconds * run->fps;
}

static double after_hit(double velocity, OnHit on_hit) {
  return on_hit == ON_HIT_KEEP ? velocity : on_hit == ON_HIT_BOUNCE ? -velocity : 0;
}

BodyFrame frame_first(const Run *run, int body) {
  BodyFrame first = {.from = run->scene->bodies[body].rect,
                     .velocity = run->motions[body].velocity,
                     .changed = true};
  World world;
  record_begin(&world, run, &first, NULL);
  record_end(&world, first.from);
  return first;
}

BodyFrame frame_next(const Run *run, int pane, int body, int frame, const BodyFrame *before,
                     StepLog *log) {
  const Motion *motion = &run->motions[body];
  const double dt = frame_length(run, frame);
  BodyFrame now = {.from = before->rect, .velocity = before->velocity, .work = FRAME_WORK};
  if (body == 0) {
    now.velocity = drive_velocity(run, frame, now.velocity);
  }
  now.velocity.y += motion->gravity * dt;
  now.move = vec(limited_step(now.velocity.x * dt), limited_step(now.velocity.y * dt));

  World world;
  Rect box = now.from;
  record_begin(&world, run, &now, log);
  run->methods[pane]->move(&world, &box, now.move);
  record_end(&world, box);

  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (world.recorder.stopped[axis]) {
      now.velocity.on[axis] = after_hit(now.velocity.on[axis], motion->on_hit[axis]);
    }
  }
  now.changed = !rect_same_place(box, now.from) ||
                exceeds(vec_larger_component(vec_between(before->velocity, now.velocity)), 0);
  now.gone = run_has_left(run, body, box, now.velocity);
  return now;
}

bool frame_has_hit(const BodyFrame *now) {
  return frame_first_hit(now)->wall != NO_WALL;
}

const Hit *frame_first_hit(const BodyFrame *now) {
  return &now->hits[now->hits[AXIS_X].wall != NO_WALL ? AXIS_X : AXIS_Y];
}

bool frame_has_new_contact(const BodyFrame *now, const BodyFrame *before, Axis axis) {
  const Hit *hit = &now->hits[axis];
  const Hit *earlier = &before->hits[axis];
  return hit->wall != NO_WALL && (earlier->wall == NO_WALL || earlier->direction != hit->direction);
}

bool frame_is_settled(const BodyFrame *now) {
  return !now->changed || now->gone;
}
