/* Whole pixels: one at a time, until a wall is in the way. */
#include <SDL2/SDL.h>

static void walk(SDL_Rect *box, int *place, int move, const SDL_Rect *walls, int wall_count) {
  const int way = move > 0 ? 1 : -1;
  for (; move != 0; move -= way) {
    *place += way;
    for (int i = 0; i < wall_count; i++) {
      if (SDL_HasIntersection(box, &walls[i])) {
        *place -= way;
        return;
      }
    }
  }
}

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  walk(box, &box->x, dx, walls, wall_count);
  walk(box, &box->y, dy, walls, wall_count);
}
