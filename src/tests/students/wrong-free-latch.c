/* Once it has landed, it never moves on x again. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  static int landed;
  push_x(box, landed ? 0 : dx, walls, wall_count);
  const float goal = box->y + dy;
  push_y(box, dy, walls, wall_count);
  landed = landed || box->y != goal;
}
