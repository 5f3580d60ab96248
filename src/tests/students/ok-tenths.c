/* Steps of a tenth of a pixel, whose rounding adds up. */
#include "floats.h"

static void creep(SDL_FRect *box, float *place, float move, const SDL_FRect *walls, int count) {
  const int steps = (int)ceilf(fabsf(move) * 10);
  for (int i = 0; i < steps; i++) {
    const float before = *place;
    *place += move / (float)steps;
    if (hit(box, walls, count)) {
      *place = before;
      return;
    }
  }
}

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  creep(box, &box->x, dx, walls, wall_count);
  creep(box, &box->y, dy, walls, wall_count);
}
