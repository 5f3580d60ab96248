/* This module simulates one frame of one body, a moving box. It works out the body's move from its
 * velocity, gravity and any held keys, has the collision method make that move, and then updates
 * the velocity. The result is a BodyFrame, which records all that happened.
 *
 * A Run is a scene as one pane (half of the split screen) simulates it, with that pane's method and
 * frame rate. `body` is an index into the scene's bodies, and `frame` counts that pane's own
 * frames. A hit is a wall that the body ran into on one axis. A body rests on a wall if it began
 * the frame touching it, and has a hit only because gravity presses it there. So landing is not
 * resting. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* Returns frame 0, in which the body is at its start and has not moved yet. */
BodyFrame frame_first(const Run *run, int body);

/* Simulates frame number `frame`, which is 1 or more, for a body that begins it as *start says.
 * With a built-in method, the same arguments always give the same frame. The method's steps, such
 * as its moves and its tests for overlap, are added to `log`, unless that is NULL.
 *
 * If the method is a student's function that has not returned yet, the result has `waiting` set and
 * nothing is logged: drop it, and call again later. If the function fails or cannot run,
 * `calls.failure` says why, and nothing is logged. The body then stands still in this frame and in
 * all later ones, although its `velocity` keeps its value. */
BodyFrame frame_from(const Run *run, int body, int frame, const FrameStart *start, StepLog *log);

/* Returns the start of the frame that follows `before`. `calls` is what the body carries from one
 * call of a student's function to the next. */
static inline FrameStart frame_start_after(const BodyFrame *before) {
  return (FrameStart){before->rect, before->velocity, before->calls};
}

/* Simulates frame number `frame` by calling frame_from. `before` is the body's previous frame. */
static inline BodyFrame frame_next(const Run *run, int body, int frame, const BodyFrame *before,
                                   StepLog *log) {
  const FrameStart start = frame_start_after(before);
  return frame_from(run, body, frame, &start, log);
}

/* Returns whether the body hit a wall on either axis. Resting on a wall counts as a hit. */
bool frame_has_hit(const BodyFrame *now);

/* Returns a pointer to the frame's hit on x if it has one, or else to its hit on y. The result is
 * never NULL: if there was no hit at all, its `wall` is NO_WALL. */
const Hit *frame_first_hit(const BodyFrame *now);

/* Returns the smallest rectangle that holds the body where it began the frame, where it was asked
 * to go, and where it ended. */
Rect frame_bounds(const BodyFrame *now);

/* Returns a copy of the frame as pictures and sentences describe it to the user. In the copy, a
 * body that merely rests on a wall has no hit on y. A body that cut across a wall's corner and also
 * hit that wall was only pushed round it, so the copy does not count that as tunneling (passing
 * through the wall). */
BodyFrame frame_as_told(const BodyFrame *now);

/* Returns whether `now` has a hit on this axis, and the previous frame `before` had none on that
 * axis in the same direction. Resting on a wall counts as a hit. */
bool frame_has_new_hit(const BodyFrame *now, const BodyFrame *before, Axis axis);

/* Returns whether the run could end as far as this body is concerned. That is so if the frame
 * changed neither its position nor its velocity, or if it has left the world for good: it is beyond
 * the world and all walls, and neither its velocity nor gravity points back. Frame 0 is never
 * settled. */
bool frame_is_settled(const BodyFrame *now);
