/* Push out the shortest way. A mistake: it
 * forgets where the box came from, so it may
 * push it out sideways, or out of the far
 * side. */
#include "methods/methods.h"

void shortest(Rect *box, double dx, double dy,
              Walls *walls) {
  const Rect *wall = NULL;
  box->x += dx;
  box->y += dy;
  while ((wall = next_wall(box, wall, walls))) {
    /* The shortest of the four ways out. */
    const Vec out = way_out(box, wall, walls);
    box->x += out.x;
    box->y += out.y;
  }
}
