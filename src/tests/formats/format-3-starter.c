/* Your own collision method. In the page, press Run. On Linux,
 * save this file as mine.c, and then:
 *
 *   hitstep check mine.c    your level, and what to do next
 *   hitstep --left mine.c   watch it; it runs again at each save
 *
 * You can printf. In lines from the slides,
 * write SDL_FRect for Rect, and "walls, wall_count" for "walls". */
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

/* If your game keeps whole pixels, write SDL_Rect and int for
 * SDL_FRect and float. To change the velocity, as a bouncing ball
 * does, take SDL_FPoint *velocity in place of dx and dy.
 *
 * Called once a frame. Move the box by dx and dy, as far as the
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
