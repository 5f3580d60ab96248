/* Several small steps: n parts, each shorter
 * than the thinnest thing, so none can skip a
 * wall. An axis that was pushed back goes no
 * further. */
#include "methods/methods.h"

MoveFunction push;

void substep(Rect *box, double dx, double dy,
             Walls *walls) {
  double move = fmax(fabs(dx), fabs(dy));
  int n = 1 + (int)((move + EPSILON) /
                    thinnest(box, walls));
  dx /= n;
  dy /= n;
  for (int i = 0; i < n; i++) {
    const Rect old = *box;
    push(box, dx, dy, walls);
    dx = box->x == old.x + dx ? dx : 0;
    dy = box->y == old.y + dy ? dy : 0;
  }
}
