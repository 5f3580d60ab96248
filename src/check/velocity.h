/* Two forms of move_box get the move as a velocity, and decide what a hit does to it. This module
 * has the rule for that. On an axis without a hit, the velocity keeps its direction. On an axis
 * with a hit, it stops or turns round. It never grows.
 *
 * Correct functions may disagree on whether an axis has a hit, as at a corner, or where the move
 * ends just touching a wall. There the velocity only must not grow. */
#pragma once

#include "check/laws.h"

typedef enum {
  VELOCITY_RIGHT,
  VELOCITY_GROWS,
  VELOCITY_CHANGES, /* The velocity has stopped or turned round on an axis without a hit. */
  VELOCITY_GOES_ON, /* The velocity still points into the wall that was hit. */
} VelocityFault;

/* Judges one axis of a call that was given trial->move as its velocity, left the box at `end`, and
 * left `velocity`. */
VelocityFault velocity_fault_on(const Trial *trial, Rect end, Vec velocity, Axis axis);

/* Returns whether such a call broke the rule. If so, `how` gets a clause that says how. A call that
 * left the box in a wrong place is not judged, because that mistake comes first. */
bool velocity_is_wrong(const Trial *trial, Rect end, Vec velocity, Phrase *how);
