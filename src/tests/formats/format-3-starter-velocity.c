/* Your own collision method, for a ball that bounces. x, y is a
 * top-left corner, and y points down. */
#include <SDL.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

/* A float is rounded, so a box that was put against a wall may be
 * a hair inside it. An overlap of fewer px does not count. */
#define EPSILON 0.001f

/* Whether they share some area. Touching is not overlapping. */
static bool overlap(SDL_FRect box, SDL_FRect wall) {
  return box.x + EPSILON < wall.x + wall.w &&
         box.x + box.w > wall.x + EPSILON &&
         box.y + EPSILON < wall.y + wall.h &&
         box.y + box.h > wall.y + EPSILON;
}

/* A wall that a move by dx and dy has taken the box into. NULL if
 * there is none, or no move. */
static const SDL_FRect *wall_hit(const SDL_FRect *box, float dx,
                                 float dy, const SDL_FRect *walls,
                                 int wall_count) {
  for (int i = 0; i < wall_count; i++) {
    if ((dx != 0 || dy != 0) && overlap(*box, walls[i])) {
      return &walls[i];
    }
  }
  return NULL;
}

/* Called once a frame. Move the box by its velocity, as far as the
 * walls allow. What you leave in *velocity is the next frame's.
 * This version takes back a move that ends in a wall and bounces,
 * which leaves a gap. Can you close it? */
void move_box(SDL_FRect *box, SDL_FPoint *velocity,
              const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;

  box->x += velocity->x;
  if (wall_hit(box, velocity->x, 0, walls, wall_count)) {
    box->x = old.x;
    velocity->x = -velocity->x;
  }

  box->y += velocity->y;
  if (wall_hit(box, 0, velocity->y, walls, wall_count)) {
    box->y = old.y;
    velocity->y = -velocity->y;
  }
}
