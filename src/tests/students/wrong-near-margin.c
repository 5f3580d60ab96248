/* Pushes two pixels too far. */
#include "ints.h"

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  box->x += dx;
  for (const SDL_Rect *wall; (wall = hit(box, walls, wall_count));) {
    box->x = dx > 0 ? wall->x - box->w - 2 : wall->x + wall->w;
  }
  box->y += dy;
  if (hit(box, walls, wall_count)) {
    box->y -= dy;
  }
}
