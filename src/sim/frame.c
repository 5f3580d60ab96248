#include "sim/frame.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/method_table.h"
#include "sim/recorder.h"

/* A body's frame costs this much of a Budget, besides its searches among the walls. */
enum { FRAME_WORK = 60 };

/* Returns the move limited to MAX_MOVE px either way. A move shorter than EPSILON becomes 0. */
static double limited_move(double move) {
  return fabs(move) < EPSILON ? 0 : number_clamp(move, -MAX_MOVE, MAX_MOVE);
}

/* Returns dt, the length of the frame, measured in ordinary frames. An ordinary frame gives exactly
 * 1, so that whole moves stay whole. */
static double frame_length(const Run *run, int frame) {
  const double seconds = run_frame_time(run, frame).used;
  return seconds == 1 / run->fps ? 1 : seconds * run->fps;
}

/* Changes the move so that it ends on a whole px, as `rect.x += move` does for an SDL_Rect. */
static void cut_move(BodyFrame *now) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double wanted = now->move.on[axis];
    now->move.on[axis] = number_as_int(now->from.pos[axis] + wanted) - now->from.pos[axis];
    now->cut_off.on[axis] = limited_move(wanted - now->move.on[axis]);
  }
}

BodyFrame frame_first(const Run *run, int body) {
  BodyFrame first = {
      .from = run->starts[body], .velocity = run->motions[body].velocity, .changed = true};
  record_frame(run, NULL, &first, NULL);
  if (run->method->student != NULL) {
    first.calls =
        (CallHistory){.to_pass = rect_corner(first.from), .failure = run->method->student->problem};
  }
  return first;
}

/* Does the first part of a frame: applies the keys and gravity, and works out the move that the
 * method is asked to make. */
static inline BodyFrame begin_frame(const Run *run, int body, int frame, const FrameStart *start) {
  const Motion *motion = &run->motions[body];
  const double dt = frame_length(run, frame);
  BodyFrame now = {.from = start->rect, .velocity = start->velocity, .work = FRAME_WORK};
  if (body == 0) {
    now.velocity = drive_velocity(run, frame, now.velocity);
  }
  now.velocity.y += motion->gravity * dt;
  now.move = vec(limited_move(now.velocity.x * dt), limited_move(now.velocity.y * dt));
  if (run->numbers == NUMBERS_INT) {
    cut_move(&now);
  }
  return now;
}

/* Returns whether the frame's hit on y is only the body's weight. That is so if the body began
 * flush with the wall, only this frame's gravity pressed it on, and the hit did not cost it its
 * move on x. */
static bool is_resting(const Run *run, int body, int frame, const BodyFrame *now) {
  const Hit *hit = &now->hits[AXIS_Y];
  const double gravity = run->motions[body].gravity;
  if (hit->wall == NO_WALL || hit->direction != direction_of(gravity) ||
      now->tunnel.wall != NO_WALL || now->inside != NO_WALL || now->stray.is_off) {
    return false;
  }
  const double dt = frame_length(run, frame);
  /* Without this frame's gravity, the move would have taken the body to this y. */
  const double weightless = now->from.y + (now->velocity.y - gravity * dt) * dt;
  const double kept = run->numbers == NUMBERS_INT ? number_as_int(weightless) : weightless;
  const bool lost_x =
      now->hits[AXIS_X].wall == NO_WALL && now->move.x != 0 && equals(now->rect.x, now->from.x);
  return equals(rect_depth(now->from, run_wall(run, hit->wall), AXIS_Y, hit->direction), 0) &&
         equals(kept, now->from.y) && equals(now->rect.y, now->from.y) && !lost_x;
}

/* Does the last part of a frame, after the method has moved the body: applies on_hit to the
 * velocity, and notes whether the body rests, has changed or has left. */
static inline void end_frame(const Run *run, int body, int frame, const FrameStart *start,
                             BodyFrame *now) {
  now->rests = is_resting(run, body, frame, now);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const OnHit on_hit = run->on_hit[body][axis];
    now->velocity.on[axis] += now->velocity_change.on[axis];
    if (now->stopped[axis] && on_hit != ON_HIT_KEEP) {
      now->velocity.on[axis] = on_hit == ON_HIT_BOUNCE ? -now->velocity.on[axis] : 0;
    }
  }
  now->changed = !rect_same_position(now->rect, now->from) ||
                 exceeds(vec_larger_component(vec_between(start->velocity, now->velocity)), 0);
  now->gone = run_has_left(run, body, now->rect, now->velocity);
}

/* Notes how a student's function has changed the velocity. The function was given now->move as its
 * velocity, and left it as `returned`. An axis that it did not change keeps its exact velocity,
 * including any fraction that an int could not hold. */
static void change_velocity(const Run *run, int frame, Vec returned, BodyFrame *now) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (returned.on[axis] != now->move.on[axis]) {
      now->velocity_change.on[axis] =
          returned.on[axis] / frame_length(run, frame) - now->velocity.on[axis];
    }
  }
}

/* Simulates a frame with a student's function. If the function fails, the body stands still in that
 * frame and in all later ones. */
static BodyFrame student_frame(const Run *run, int body, int frame, const FrameStart *start,
                               StepLog *log) {
  const StudentFile *student = run->method->student;
  BodyFrame now = begin_frame(run, body, frame, start);
  /* The history is kept even after a failure, because it is the key to what the calls printed. */
  now.calls.history = start->calls.history;
  /* A file may be saved with a mistake while a GIF of its run is being made. */
  now.calls.failure = start->calls.failure != NULL ? start->calls.failure : student->problem;
  if (now.calls.failure == NULL) {
    const Vec returned = student->move(run, body, frame, &start->calls, &now);
    change_velocity(run, frame, returned, &now);
  }
  if (now.waiting) {
    now.work = WAITING_WORK;
    return now;
  }
  if (now.calls.failure != NULL) {
    now = (BodyFrame){
        .from = start->rect, .velocity = start->velocity, .work = now.work, .calls = now.calls};
    record_frame(run, NULL, &now, NULL);
    return now;
  }
  end_frame(run, body, frame, start, &now);
  if (log != NULL) {
    APPEND(log->steps, log->count,
           (Step){.kind = STEP_CALL,
                  .from = now.from,
                  .to = now.rect,
                  .move = now.move,
                  .hit = *frame_first_hit(&now)});
  }
  return now;
}

BodyFrame frame_from(const Run *run, int body, int frame, const FrameStart *start, StepLog *log) {
  if (run->method->student != NULL) {
    return student_frame(run, body, frame, start, log);
  }
  BodyFrame now = begin_frame(run, body, frame, start);
  record_frame(run, run->method->move, &now, log);
  end_frame(run, body, frame, start, &now);
  return now;
}

bool frame_has_hit(const BodyFrame *now) {
  return frame_first_hit(now)->wall != NO_WALL;
}

const Hit *frame_first_hit(const BodyFrame *now) {
  return &now->hits[now->hits[AXIS_X].wall != NO_WALL ? AXIS_X : AXIS_Y];
}

Rect frame_bounds(const BodyFrame *now) {
  return rect_union(rect_union(now->from, rect_moved(now->from, now->move)), now->rect);
}

BodyFrame frame_as_told(const BodyFrame *now) {
  BodyFrame told = *now;
  if (now->rests) {
    told.hits[AXIS_Y] = (Hit){.wall = NO_WALL};
    told.stopped[AXIS_Y] = false;
    if (now->velocity.y == 0) {
      told.velocity_change.y = 0;
    }
  }
  if (told.tunnel.kind == TUNNEL_CORNER &&
      (told.tunnel.wall == told.hits[AXIS_X].wall || told.tunnel.wall == told.hits[AXIS_Y].wall)) {
    told.tunnel.wall = NO_WALL;
  }
  return told;
}

bool frame_has_new_hit(const BodyFrame *now, const BodyFrame *before, Axis axis) {
  const Hit *hit = &now->hits[axis];
  const Hit *earlier = &before->hits[axis];
  return hit->wall != NO_WALL && (earlier->wall == NO_WALL || earlier->direction != hit->direction);
}

bool frame_is_settled(const BodyFrame *now) {
  return !now->changed || now->gone;
}
