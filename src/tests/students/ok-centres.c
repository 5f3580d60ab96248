/* Back to the old place, with a test of the distance between centres. */
#include "floats.h"

static int blocked(const SDL_FRect *a, const SDL_FRect *walls, int count) {
  for (const SDL_FRect *b = walls; b < walls + count; b++) {
    if (fabsf(a->x + a->w / 2 - b->x - b->w / 2) < (a->w + b->w) / 2 &&
        fabsf(a->y + a->h / 2 - b->y - b->h / 2) < (a->h + b->h) / 2) {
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
