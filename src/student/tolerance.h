/* How far off a student's result may be, in a pane as in the judge. */
#pragma once

#include "base/geometry.h"

#include <float.h>
#include <math.h>

/* In px. It is 0.01 with a float's rounding on top, so that a margin of just 0.01 passes. */
#define TOLERANCE 0.0102

/* In px. Beyond this, a result is wrong however it came about. */
#define MOST_DRIFT 0.5

/* Returns how many px more a long move may be off on that axis. A function may go in steps of a
 * tenth of a pixel, and a float is rounded at each. */
static inline double drift_on(Rect box, Vec move, Axis axis) {
  const double steps = 10 * vec_larger_component(move);
  const double largest = fabs(box.pos[axis]) + 2 * fabs(move.on[axis]);
  return fmin(MOST_DRIFT, steps * largest * FLT_EPSILON / 2);
}
