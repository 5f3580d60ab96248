/* Takes back both axes. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  box->x += dx;
  box->y += dy;
  if (hit(box, walls, wall_count)) {
    *box = old;
  }
}
