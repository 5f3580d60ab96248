/* The overlap test. Touching is not
 * overlapping. Decimals are not exact in a
 * double, so the helpers that call it then also
 * ignore an overlap of less than EPSILON:
 * 0.000001 px. */
#include "methods/methods.h"

bool overlap(Rect box, Rect wall) {
  return box.x < wall.x + wall.w &&
         box.x + box.w > wall.x &&
         box.y < wall.y + wall.h &&
         box.y + box.h > wall.y;
}
