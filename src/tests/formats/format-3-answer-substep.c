/* hitstep's method substep as a move_box of its own: a model answer. */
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

/* The shortest side of the box or of any wall. */
static float thinnest(const SDL_FRect *box, const SDL_FRect *walls, int wall_count) {
  float side = fminf(box->w, box->h);
  for (int i = 0; i < wall_count; i++) {
    side = fminf(side, fminf(walls[i].w, walls[i].h));
  }
  return side;
}

/* Push to wall edge: take away the depth, and
 * the box ends flush. The move picks the side
 * once, with an else. Two separate tests could
 * both fire, and throw the box out of the far
 * side. */
static void push(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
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

/* Several small steps: n parts, each shorter
 * than the thinnest thing, so none can skip a
 * wall. An axis that was pushed back goes no
 * further. */
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  float move = fmax(fabs(dx), fabs(dy));
  int n = 1 + (int)((move + EPSILON) /
                    thinnest(box, walls, wall_count));
  dx /= n;
  dy /= n;
  for (int i = 0; i < n; i++) {
    const SDL_FRect old = *box;
    push(box, dx, dy, walls, wall_count);
    dx = box->x == old.x + dx ? dx : 0;
    dy = box->y == old.y + dy ? dy : 0;
  }
}
