/* Sweep the whole path. It looks before it
 * moves, so the box is never inside a wall.
 * at.time is the part of the move that is free:
 * 0 to 1. */
#include "methods/methods.h"

void swept(Rect *box, double dx, double dy,
           Walls *walls) {
  while (dx != 0 || dy != 0) {
    Impact at = next_impact(box, dx, dy, walls);
    box->x += dx * at.time;
    box->y += dy * at.time;
    /* The rest slides along the face. */
    dx = at.on_x ? 0 : dx * (1 - at.time);
    dy = at.on_y ? 0 : dy * (1 - at.time);
  }
}
