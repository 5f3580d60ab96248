/* hitstep's method push as a move_box of its own: a model answer. */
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

/* Push to wall edge: take away the depth, and
 * the box ends flush. The move picks the side
 * once, with an else. Two separate tests could
 * both fire, and throw the box out of the far
 * side. */
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect *wall;

  /* x first. */
  box->x += dx;
  while ((wall = wall_hit(box, dx, 0, walls, wall_count))) {
    if (dx > 0) {
      box->x -= box->x + box->w - wall->x;
    } else {
      box->x += wall->x + wall->w - box->x;
    }
  }

  /* y next, the same way. */
  box->y += dy;
  while ((wall = wall_hit(box, 0, dy, walls, wall_count))) {
    if (dy > 0) {
      box->y -= box->y + box->h - wall->y;
    } else {
      box->y += wall->y + wall->h - box->y;
    }
  }
}
