#include "sim/frame.h"

#include "base/memory.h"
#include "base/number.h"
#include "os/clock.h"
#include "sim/caller.h"
#include "sim/inference.h"
#include "sim/method_table.h"
#include "sim/recorder.h"

/* What a body's frame costs besides its tests; a call into another process; a fresh process. */
enum { FRAME_WORK = 60, CALL_WORK = 2000, PROCESS_WORK = 400000, WORK_PER_SECOND = 400000000 };

/* A call that takes longer is counted by the clock, so that the window still answers keys. */
#define SLOW_CALL_SECONDS 0.004

typedef Answer Ask(Caller *caller, const Run *run, const Call *call);

static double limited_move(double move) {
  return fabs(move) < EPSILON ? 0 : number_clamp(move, -MAX_MOVE, MAX_MOVE);
}

/* dt in frames. An ordinary frame is exactly 1, so whole moves stay whole. */
static double frame_length(const Run *run, int frame) {
  const double seconds = run_frame_time(run, frame).used;
  return seconds == 1 / run->fps ? 1 : seconds * run->fps;
}

/* What `rect.x += move` does to an SDL_Rect. */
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
    first.calls = (Calls){caller_first_history(run), rect_corner(first.from),
                          .failure = run->method->student->problem};
  }
  return first;
}

/* A frame up to the move that the method is asked to make. */
static inline BodyFrame begin_frame(const Run *run, int body, int frame, const BodyFrame *before) {
  const Motion *motion = &run->motions[body];
  const double dt = frame_length(run, frame);
  BodyFrame now = {.from = before->rect, .velocity = before->velocity, .work = FRAME_WORK};
  if (body == 0) {
    now.velocity = drive_velocity(run, frame, now.velocity);
  }
  now.velocity.y += motion->gravity * dt;
  now.move = vec(limited_move(now.velocity.x * dt), limited_move(now.velocity.y * dt));
  if (run->whole) {
    cut_move(&now);
  }
  return now;
}

/* The rest of it, once the method has moved the body. */
static inline void end_frame(const Run *run, int body, const BodyFrame *before, BodyFrame *now) {
  /* Parts of a move may not add up exactly. */
  now->rect = run->whole ? rect_as_ints(now->rect) : now->rect;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const OnHit on_hit = run->on_hit[body][axis];
    if (now->stopped[axis] && on_hit != ON_HIT_KEEP) {
      now->velocity.on[axis] = on_hit == ON_HIT_BOUNCE ? -now->velocity.on[axis] : 0;
    }
  }
  now->changed = !rect_same_place(now->rect, now->from) ||
                 exceeds(vec_larger_component(vec_between(before->velocity, now->velocity)), 0);
  now->gone = run_has_left(run, body, now->rect, now->velocity);
}

/* Where a student's method has failed, and from then on. */
static BodyFrame stand_still(const Run *run, const BodyFrame *before, const char *failure) {
  BodyFrame now = {.from = before->rect,
                   .velocity = before->velocity,
                   .work = FRAME_WORK,
                   .calls.failure = failure};
  record_frame(run, NULL, &now, NULL);
  return now;
}

static Call call_of(int frame, const BodyFrame *before, Vec move) {
  const Calls *calls = &before->calls;
  return (Call){calls->history, frame,
                rect(calls->to_pass.x, calls->to_pass.y, before->rect.w, before->rect.h), move};
}

static BodyFrame student_frame(const Run *run, int body, int frame, const BodyFrame *before,
                               Ask *ask) {
  BodyFrame now = begin_frame(run, body, frame, before);
  const Call call = call_of(frame, before, now.move);
  const double started = clock_now();
  const Answer answer = ask(run->method->student->caller, run, &call);
  const double seconds = clock_now() - started;
  if (answer.failure != NULL) {
    now = stand_still(run, before, answer.failure);
  } else {
    now.calls.history = answer.history;
    infer_frame(run, before->calls.to_pass, answer.end, &now);
    end_frame(run, body, before, &now);
  }
  now.calls.slow_work =
      frame > 1 && seconds > SLOW_CALL_SECONDS ? (int)(fmin(seconds, 0.1) * WORK_PER_SECOND) : 0;
  now.work +=
      now.calls.slow_work + CALL_WORK + (frame == 1 || answer.failure != NULL ? PROCESS_WORK : 0);
  return now;
}

/* Gives a fresh process the static state that the body's frames before this one lead to. */
static void repeat_calls(const Run *run, int body, int frame) {
  BodyFrame past = frame_first(run, body);
  for (int i = 1; i < frame && past.calls.failure == NULL; i++) {
    past = student_frame(run, body, i, &past, caller_repeat);
  }
}

static BodyFrame next_of_student(const Run *run, int body, int frame, const BodyFrame *before,
                                 StepLog *log) {
  /* A file may be saved with a mistake while a GIF of its run is being made. */
  const char *failure =
      before->calls.failure != NULL ? before->calls.failure : run->method->student->problem;
  if (failure != NULL) {
    return stand_still(run, before, failure);
  }
  const Call call = call_of(frame, before, begin_frame(run, body, frame, before).move);
  if (!caller_is_ready(run->method->student->caller, &call)) {
    repeat_calls(run, body, frame);
  }
  const BodyFrame now = student_frame(run, body, frame, before, caller_ask);
  if (log != NULL && now.calls.failure == NULL) {
    APPEND(log->steps, log->count,
           (Step){.kind = STEP_CALL,
                  .from = now.from,
                  .to = now.rect,
                  .move = now.move,
                  .hit = *frame_first_hit(&now)});
  }
  return now;
}

BodyFrame frame_next(const Run *run, int body, int frame, const BodyFrame *before, StepLog *log) {
  if (run->method->student != NULL) {
    return next_of_student(run, body, frame, before, log);
  }
  BodyFrame now = begin_frame(run, body, frame, before);
  record_frame(run, run->method->move, &now, log);
  end_frame(run, body, before, &now);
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
