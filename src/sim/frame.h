/* One frame of one body. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* Frame 0: the body as the scene has it. */
BodyFrame frame_first(const Run *run, int body);

/* The pane's own frame number `frame`. The same start always gives the same frame. Adds its steps
 * to `log`, unless that is NULL. With a student's method, it may be `waiting`. */
BodyFrame frame_from(const Run *run, int body, int frame, const FrameStart *start, StepLog *log);

static inline FrameStart frame_start_after(const BodyFrame *before) {
  return (FrameStart){before->rect, before->velocity, before->calls};
}

static inline BodyFrame frame_next(const Run *run, int body, int frame, const BodyFrame *before,
                                   StepLog *log) {
  const FrameStart start = frame_start_after(before);
  return frame_from(run, body, frame, &start, log);
}

bool frame_has_hit(const BodyFrame *now);

/* The hit on x if there is one, else that on y, which may be none. */
const Hit *frame_first_hit(const BodyFrame *now);

/* Around where the body began, where it was asked to go, and where it ended. */
Rect frame_way(const BodyFrame *now);

/* The frame as it is told: resting on a wall is no hit, and a push round the corner of the wall
 * that was hit is no tunneling. */
BodyFrame frame_as_told(const BodyFrame *now);

/* A hit on an axis and in a direction in which the frame before had none. It may be a rest. */
bool frame_has_new_hit(const BodyFrame *now, const BodyFrame *before, Axis axis);

/* Whether the body gives the run no reason to go on. */
bool frame_is_settled(const BodyFrame *now);
