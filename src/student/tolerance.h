/* A student's collision function computes with floats, so even a right one leaves the box a little
 * off the exact position. This header says how far off still counts as right. The pictures and the
 * judge, which marks the function, both go by it. */
#pragma once

#include "base/geometry.h"

#include <float.h>
#include <math.h>

/* A position may always be off by this many px. The value is 0.01 with a float's rounding on top,
 * so that a function which keeps a margin of just 0.01 px passes. */
#define TOLERANCE 0.0102

/* Drift is the rounding that adds up over a long move. No more than this many px are allowed for
 * it, however long the move is. */
#define MOST_DRIFT 0.5

/* Returns the drift that is allowed on one axis when `box` makes `move`: from 0 to MOST_DRIFT px,
 * on top of TOLERANCE. It assumes a function that advances a tenth of a pixel at a time, and rounds
 * to a float each time. So it grows with the move's length and the box's distance from 0. */
static inline double drift_on(Rect box, Vec move, Axis axis) {
  const double roundings_per_px = 10;
  const double roundings = roundings_per_px * vec_larger_component(move);
  const double largest_coordinate = fabs(box.pos[axis]) + 2 * fabs(move.on[axis]);
  return fmin(MOST_DRIFT, roundings * largest_coordinate * FLT_EPSILON / 2);
}
