/* The box is pushed to the wall's face, and bounces with half its speed. */
#include <SDL.h>

static const SDL_FRect *hit(const SDL_FRect *box, const SDL_FRect *walls, int count) {
  for (const SDL_FRect *wall = walls; wall < walls + count; wall++) {
    if (box->x + 0.001f < wall->x + wall->w && wall->x + 0.001f < box->x + box->w &&
        box->y + 0.001f < wall->y + wall->h && wall->y + 0.001f < box->y + box->h) {
      return wall;
    }
  }
  return NULL;
}

void move_box(SDL_FRect *box, SDL_FPoint *velocity, const SDL_FRect *walls, int wall_count) {
  const SDL_FPoint move = *velocity;
  const SDL_FRect *wall;
  box->x += move.x;
  while (move.x != 0 && (wall = hit(box, walls, wall_count))) {
    box->x = move.x > 0 ? wall->x - box->w : wall->x + wall->w;
    velocity->x = -move.x / 2;
  }
  box->y += move.y;
  while (move.y != 0 && (wall = hit(box, walls, wall_count))) {
    box->y = move.y > 0 ? wall->y - box->h : wall->y + wall->h;
    velocity->y = -move.y / 2;
  }
}
