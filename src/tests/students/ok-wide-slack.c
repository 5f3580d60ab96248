/* The most slack that the laws allow. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  box->x += dx;
  if (hit_by(0.01F, box, walls, wall_count)) {
    box->x = old.x;
  }
  box->y += dy;
  if (hit_by(0.01F, box, walls, wall_count)) {
    box->y = old.y;
  }
}
