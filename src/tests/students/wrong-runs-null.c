/* Forgets that there may be no wall. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  box->x += dx;
  box->y += dy;
  box->x = hit(box, walls, wall_count)->x - box->w;
}
