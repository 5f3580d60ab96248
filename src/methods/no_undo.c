/* Detect, but stay inside. A mistake: the hit
 * is seen, but nothing takes the box out. */
#include "methods/methods.h"

void no_undo(Rect *box, double dx, double dy,
             Walls *walls) {

  /* x first. */
  box->x += dx;
  if (wall_hit(box, dx, 0, walls)) {
    /* A hit, but it stays in the wall. */
  }

  /* y next, the same way. */
  box->y += dy;
  if (wall_hit(box, 0, dy, walls)) {
    /* A hit, but it stays in the wall. */
  }
}
