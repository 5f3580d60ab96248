/* Trims the box in place of moving it. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  box->x += dx;
  const SDL_FRect *wall = hit(box, walls, wall_count);
  if (wall) {
    box->w = wall->x - box->x;
  }
  box->y += dy;
}
