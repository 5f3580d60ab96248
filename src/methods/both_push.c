/* Push on both axes. A mistake: it cannot tell
 * which axis hit, so it pushes on both, and
 * throws the box to a corner of the wall. */
#include "methods/methods.h"

void both_push(Rect *box, double dx, double dy,
               Walls *walls) {
  const Rect *wall = NULL;
  box->x += dx;
  box->y += dy;
  while ((wall = next_wall(box, wall, walls))) {

    /* x first. */
    if (has_face(wall, dx, 0, walls)) {
      box->x = dx > 0 ? wall->x - box->w
                      : wall->x + wall->w;
    }

    /* y too, with no new test. */
    if (has_face(wall, 0, dy, walls)) {
      box->y = dy > 0 ? wall->y - box->h
                      : wall->y + wall->h;
    }
  }
}
