/* This file is C++. Change move_box, at the end. */
#include <SDL.h>
#include <cmath>
#include <cstdio>

/* A float is rounded, so a box that touches a wall may be a hair
 * inside it. An overlap of fewer px than this does not count. */
constexpr float EPSILON = 0.001f;

/* Returns whether the two overlap. Touching is not enough. */
static bool overlap(const SDL_FRect &box, const SDL_FRect &wall) {
  return box.x + EPSILON < wall.x + wall.w &&
         box.x + box.w > wall.x + EPSILON &&
         box.y + EPSILON < wall.y + wall.h &&
         box.y + box.h > wall.y + EPSILON;
}

/* Returns a wall that the move took the box into, or nullptr. */
static const SDL_FRect *wall_hit(const SDL_FRect *box, float dx,
                                 float dy, const SDL_FRect *walls,
                                 int wall_count) {
  for (int i = 0; i < wall_count; i++) {
    if ((dx != 0 || dy != 0) && overlap(*box, walls[i])) {
      return &walls[i];
    }
  }
  return nullptr;
}

/* Going back to the old place leaves a gap. Can you close it? */
void move_box(SDL_FRect *box, float dx, float dy,
              const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  const SDL_FRect *wall;

  box->x += dx;
  wall = wall_hit(box, dx, 0, walls, wall_count);
  if (wall !=
      nullptr) { /* wall->x is the left side of that wall. */
    box->x = old.x;
  }

  box->y += dy;
  wall = wall_hit(box, 0, dy, walls, wall_count);
  if (wall != nullptr) { /* wall->y is the top of that wall. */
    box->y = old.y;
  }
}
