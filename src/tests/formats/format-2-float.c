/* Your own collision method. Save this file as mine.c, and then:
 *
 *   hitstep --left mine.c    watch it; each time you save, it runs again
 *   hitstep check mine.c     search for scenes in which it goes wrong
 *
 * What you printf appears in the terminal. */
#include <SDL.h>

/* Whether two rectangles share some area. Touching is not overlapping. A float is rounded, so a
 * box that was put against a wall may be a hair inside it: the slack forgives that. */
static int overlap(const SDL_FRect *a, const SDL_FRect *b) {
  const float slack = 0.001f;
  return a->x + slack < b->x + b->w && b->x + slack < a->x + a->w && /* on x */
         a->y + slack < b->y + b->h && b->y + slack < a->y + a->h;   /* and on y */
}

static int hits_a_wall(const SDL_FRect *box, const SDL_FRect *walls, int wall_count) {
  for (int i = 0; i < wall_count; i++) {
    if (overlap(box, &walls[i])) {
      return 1;
    }
  }
  return 0;
}

/* Called once a frame. Move the box by dx and dy, as far as the walls allow. x, y is its top-left
 * corner, and y points down. Solid edges of the world come as four thick walls.
 *
 * If your game keeps whole pixels, use this form instead:
 *   void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count)
 *
 * This version takes back a move that ends in a wall, which leaves a gap. Can you close it? */
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect start = *box;

  box->x += dx;
  if (hits_a_wall(box, walls, wall_count)) {
    box->x = start.x;
  }

  box->y += dy;
  if (hits_a_wall(box, walls, wall_count)) {
    box->y = start.y;
  }
}
