/* Takes a blocked move away again. */
#include "ints.h"

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  box->x += dx;
  if (hit(box, walls, wall_count)) {
    box->x -= dx;
  }
  box->y += dy;
  if (hit(box, walls, wall_count)) {
    box->y -= dy;
  }
}
