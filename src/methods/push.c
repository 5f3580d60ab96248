/* Push to wall edge: take away the depth, and
 * the box ends flush. The move picks the side
 * once, with an else. Two separate tests could
 * both fire, and throw the box out of the far
 * side. */
#include "methods/methods.h"

void push(Rect *box, double dx, double dy,
          Walls *walls) {
  const Rect *wall;

  /* x first. */
  box->x += dx;
  while ((wall = wall_hit(box, dx, 0, walls))) {
    if (dx > 0) {
      box->x -= box->x + box->w - wall->x;
    } else {
      box->x += wall->x + wall->w - box->x;
    }
  }

  /* y next, the same way. */
  box->y += dy;
  while ((wall = wall_hit(box, 0, dy, walls))) {
    if (dy > 0) {
      box->y -= box->y + box->h - wall->y;
    } else {
      box->y += wall->y + wall->h - box->y;
    }
  }
}
