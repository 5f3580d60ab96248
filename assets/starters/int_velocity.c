/* This ball bounces in whole pixels. Change move_box, at the end.
 */
#include <SDL.h>
#include <stdio.h>

/* Returns a wall that the move has taken the box into, or NULL. */
static const SDL_Rect *wall_hit(const SDL_Rect *box, int dx, int dy,
                                const SDL_Rect *walls,
                                int wall_count) {
  for (int i = 0; i < wall_count; i++) {
    if ((dx != 0 || dy != 0) &&
        SDL_HasIntersection(box, &walls[i])) {
      return &walls[i];
    }
  }
  return NULL;
}

/* What you leave in *velocity is the next frame's move. Going back
 * to the old place leaves a gap. Can you close it? */
void move_box(SDL_Rect *box, SDL_Point *velocity,
              const SDL_Rect *walls, int wall_count) {
  const SDL_Rect old = *box;
  const SDL_Rect *wall;

  box->x += velocity->x;
  wall = wall_hit(box, velocity->x, 0, walls, wall_count);
  if (wall != NULL) { /* wall->x is the left side of that wall. */
    box->x = old.x;
    velocity->x = -velocity->x;
  }

  box->y += velocity->y;
  wall = wall_hit(box, 0, velocity->y, walls, wall_count);
  if (wall != NULL) { /* wall->y is the top of that wall. */
    box->y = old.y;
    velocity->y = -velocity->y;
  }
}
