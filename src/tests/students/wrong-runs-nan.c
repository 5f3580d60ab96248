/* Divides by the length of a move that may be none. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const float length = hypotf(dx, dy);
  if (!hit(&(SDL_FRect){box->x + dx, box->y + dy, box->w, box->h}, walls, wall_count)) {
    box->x += dx / length * length;
    box->y += dy;
  }
}
