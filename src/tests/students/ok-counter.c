/* Remembers where the box last stood, and counts its calls aloud. */
#include "floats.h"

#include <stdio.h>

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  static int calls;
  static SDL_FRect last;
  printf("call %d\n", ++calls);
  if (calls == 1) {
    last = *box;
  }
  box->x += dx;
  if (hit(box, walls, wall_count)) {
    box->x = last.x;
  }
  box->y += dy;
  if (hit(box, walls, wall_count)) {
    box->y = last.y;
  }
  last = *box;
}
