/* hitstep's method undo as a move_box of its own: a model answer. */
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

/* Move back to old position. Simple and safe,
 * but the box stops short and leaves a gap. It
 * keeps a copy, because x + dx - dx is not
 * always x. */
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;

  /* x first. */
  box->x += dx;
  if (wall_hit(box, dx, 0, walls, wall_count)) {
    box->x = old.x;
  }

  /* y next, the same way. */
  box->y += dy;
  if (wall_hit(box, 0, dy, walls, wall_count)) {
    box->y = old.y;
  }
}
