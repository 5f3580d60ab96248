/* Keeps a history that runs full. */
#include "floats.h"

#include <assert.h>

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  static int calls;
  assert(++calls < 500);
  push_x(box, dx, walls, wall_count);
  push_y(box, dy, walls, wall_count);
}
