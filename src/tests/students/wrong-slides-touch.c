/* Takes touching for overlapping. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  box->x += dx;
  if (hit_by(-0.001F, box, walls, wall_count)) {
    box->x = old.x;
  }
  box->y += dy;
  if (hit_by(-0.001F, box, walls, wall_count)) {
    box->y = old.y;
  }
}
