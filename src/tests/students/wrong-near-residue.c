/* Has no slack, so the y pass finds what rounding left of the hit on x. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  push_x(box, dx, walls, wall_count);
  box->y += dy;
  const SDL_FRect *wall = hit_by(0, box, walls, wall_count);
  if (wall && dy != 0) {
    box->y = dy > 0 ? wall->y - box->h : wall->y + wall->h;
  }
}
