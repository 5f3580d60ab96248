/* Your own collision method, in C++. */
#include <SDL.h>
#include <cmath>
#include <cstdio>

/* A float is rounded, so a box that was put against a wall may be
 * a hair inside it. An overlap of fewer px does not count. */
constexpr float EPSILON = 0.001f;

/* Whether they share some area. Touching is not overlapping. */
static bool overlap(const SDL_FRect &box, const SDL_FRect &wall) {
  return box.x + EPSILON < wall.x + wall.w &&
         box.x + box.w > wall.x + EPSILON &&
         box.y + EPSILON < wall.y + wall.h &&
         box.y + box.h > wall.y + EPSILON;
}

/* A wall that a move by dx and dy has taken the box into. nullptr
 * if there is none, or no move. */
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

/* Called once a frame. Move the box by dx and dy, as far as the
 * walls allow. x, y is its top-left corner, and y points down.
 * This version takes back a move that ends in a wall, which leaves
 * a gap. Can you close it? */
void move_box(SDL_FRect *box, float dx, float dy,
              const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;

  box->x += dx;
  if (wall_hit(box, dx, 0, walls, wall_count)) {
    box->x = old.x;
  }

  box->y += dy;
  if (wall_hit(box, 0, dy, walls, wall_count)) {
    box->y = old.y;
  }
}
