/* Move back to old position. Simple and safe,
 * but the box stops short and leaves a gap. It
 * keeps a copy, because x + dx - dx is not
 * always x. */
#include "methods/methods.h"

void undo(Rect *box, double dx, double dy,
          Walls *walls) {
  const Rect old = *box;

  /* x first. */
  box->x += dx;
  if (wall_hit(box, dx, 0, walls)) {
    box->x = old.x;
  }

  /* y next, the same way. */
  box->y += dy;
  if (wall_hit(box, 0, dy, walls)) {
    box->y = old.y;
  }
}
