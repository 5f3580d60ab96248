/* Move back on both axes. A mistake: a hit on
 * one axis also undoes the other, so walls
 * stick. */
#include "methods/methods.h"

void both_undo(Rect *box, double dx, double dy,
               Walls *walls) {
  if (dx == 0 && dy == 0) {
    return;
  }
  const Rect old = *box;
  box->x += dx;
  box->y += dy;
  if (next_wall(box, NULL, walls)) {
    *box = old; /* Both x and y. */
  }
}
