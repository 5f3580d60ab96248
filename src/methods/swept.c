/* Sweep the whole path. It looks before it moves,
 * so the box is never inside a wall. hit.time is
 * the part of the move that is free: 0 to 1. */
#include "methods/methods.h"

void swept(Rect *box, double dx, double dy,
           Walls *walls) {
  while (dx != 0 || dy != 0) {
    Impact hit = first_impact(box, dx, dy, walls);
    box->x += dx * hit.time;
    box->y += dy * hit.time;
    /* The rest of the move slides on the face. */
    dx = hit.on_x ? 0 : dx * (1 - hit.time);
    dy = hit.on_y ? 0 : dy * (1 - hit.time);
  }
}
