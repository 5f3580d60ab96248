/* The loop over the walls stops one too early, so the last wall is never tested. */
#include "ints.h"

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  const SDL_Rect old = *box;
  box->x += dx;
  box->y += dy;
  for (int i = 0; i < wall_count - 1; i++) {
    if (SDL_HasIntersection(box, &walls[i])) {
      *box = old;
    }
  }
}
