/* Backs out on x, even when the move was on y. */
#include "ints.h"

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  box->x += dx;
  box->y += dy;
  while (hit(box, walls, wall_count)) {
    box->x -= (dx > 0) - (dx < 0);
  }
}
