/* Looks at one wall too many. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  push_x(box, dx, walls, wall_count + 1);
  push_y(box, dy, walls, wall_count + 1);
}
