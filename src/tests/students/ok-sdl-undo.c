/* Back to the old place, with SDL's own test. */
#include "floats.h"

static int blocked(const SDL_FRect *box, const SDL_FRect *walls, int count) {
  for (int i = 0; i < count; i++) {
    if (SDL_HasIntersectionF(box, &walls[i])) {
      return 1;
    }
  }
  return 0;
}

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  box->x += dx;
  if (blocked(box, walls, wall_count)) {
    box->x = old.x;
  }
  box->y += dy;
  if (blocked(box, walls, wall_count)) {
    box->y = old.y;
  }
}
