/* Your own collision method, for a ball in whole pixels. x, y is a
 * top-left corner, and y points down. */
#include <SDL.h>
#include <stdio.h>

/* A wall that a move by dx and dy has taken the box into. NULL if
 * there is none, or no move. Touching is not overlapping. */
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

/* Called once a frame. Move the box by its velocity, as far as the
 * walls allow. What you leave in *velocity is the next frame's.
 * This version takes back a move that ends in a wall and bounces,
 * which leaves a gap. Can you close it? */
void move_box(SDL_Rect *box, SDL_Point *velocity,
              const SDL_Rect *walls, int wall_count) {
  const SDL_Rect old = *box;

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
