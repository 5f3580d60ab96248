/* The overlap test. Touching is not overlapping.
 * Decimals are not exact in a double, so < and >
 * must hold by EPSILON: 0.000001 px. */
#include "methods/methods.h"

static bool less(double a, double b) {
  return b - a >= EPSILON;
}

static bool greater(double a, double b) {
  return a - b >= EPSILON;
}

bool overlap(const Rect *box, const Rect *wall) {
  return less(box->x, wall->x + wall->w) &&
         greater(box->x + box->w, wall->x) &&
         less(box->y, wall->y + wall->h) &&
         greater(box->y + box->h, wall->y);
}
