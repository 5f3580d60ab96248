/* Tests each axis from the start, so a slanted move enters a corner. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  SDL_FRect across = *box, down = *box;
  push_x(&across, dx, walls, wall_count);
  push_y(&down, dy, walls, wall_count);
  box->x = across.x;
  box->y = down.y;
}
