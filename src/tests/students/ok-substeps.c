/* Parts of less than a pixel. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const int parts = (int)fmaxf(fabsf(dx), fabsf(dy)) + 1;
  for (int i = 0; i < parts; i++) {
    push_x(box, dx / (float)parts, walls, wall_count);
    push_y(box, dy / (float)parts, walls, wall_count);
  }
}
