/* Pushes out of one wall, perhaps into the next. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  push_x(box, dx, walls, wall_count);
  box->y += dy;
  const SDL_FRect *wall = hit(box, walls, wall_count);
  if (wall) {
    box->y = dy > 0 ? wall->y - box->h : wall->y + wall->h;
  }
}
