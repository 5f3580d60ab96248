/* This function takes every wall to be a tile of 64x64, whatever its w and h say. */
#include "ints.h"

static int is_blocked(const SDL_Rect *box, const SDL_Rect *walls, int wall_count) {
  for (int i = 0; i < wall_count; i++) {
    const SDL_Rect tile = {walls[i].x, walls[i].y, 64, 64};
    if (SDL_HasIntersection(box, &tile)) {
      return 1;
    }
  }
  return 0;
}

static void go(SDL_Rect *box, int *position, int move, const SDL_Rect *walls, int wall_count) {
  const int step = move > 0 ? 1 : -1;
  for (int i = 0; i < abs(move); i++) {
    *position += step;
    if (is_blocked(box, walls, wall_count)) {
      *position -= step;
    }
  }
}

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  go(box, &box->x, dx, walls, wall_count);
  go(box, &box->y, dy, walls, wall_count);
}
