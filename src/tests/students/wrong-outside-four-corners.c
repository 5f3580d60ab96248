/* This function tests only the box's four corners, so a wall smaller than the box fits between. */
#include "ints.h"

static int is_blocked(const SDL_Rect *box, const SDL_Rect *walls, int wall_count) {
  const int right = box->x + box->w - 1;
  const int bottom = box->y + box->h - 1;
  const SDL_Point corners[] = {
      {box->x, box->y}, {right, box->y}, {box->x, bottom}, {right, bottom}};
  for (int i = 0; i < wall_count; i++) {
    for (int corner = 0; corner < 4; corner++) {
      if (SDL_PointInRect(&corners[corner], &walls[i])) {
        return 1;
      }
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
