/* Halves a move that is blocked, until it fits. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  for (int axis = 0; axis < 2; axis++) {
    float *place = axis == 0 ? &box->x : &box->y;
    float step = axis == 0 ? dx : dy;
    for (int i = 0; i < 16; i++) {
      const float old = *place;
      *place += step;
      if (hit_by(0, box, walls, wall_count)) {
        *place = old;
      } else if (i == 0) {
        break;
      }
      step /= 2;
    }
  }
}
