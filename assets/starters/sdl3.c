/* This file uses SDL3. Change move_box, at the end. */
#include <SDL3/SDL.h>
#include <stdio.h>

/* A float is rounded, so a box that touches a wall may be a hair
 * inside it. An overlap of fewer px than this does not count. */
#define EPSILON 0.001f

/* Returns whether the two share some area. In SDL3, rectangles that
 * only touch intersect too, so the shared part must be measured. */
static bool overlap(SDL_FRect box, SDL_FRect wall) {
  SDL_FRect shared;
  return SDL_GetRectIntersectionFloat(&box, &wall, &shared) &&
         shared.w > EPSILON && shared.h > EPSILON;
}

/* Returns a wall that the move has taken the box into, or NULL. */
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

/* Going back to the old place leaves a gap. Can you close it? */
void move_box(SDL_FRect *box, float dx, float dy,
              const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  const SDL_FRect *wall;

  box->x += dx;
  wall = wall_hit(box, dx, 0, walls, wall_count);
  if (wall != NULL) { /* wall->x is the left side of that wall. */
    box->x = old.x;
  }

  box->y += dy;
  wall = wall_hit(box, 0, dy, walls, wall_count);
  if (wall != NULL) { /* wall->y is the top of that wall. */
    box->y = old.y;
  }
}
