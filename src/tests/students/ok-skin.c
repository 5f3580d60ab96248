/* Pushed to a hair before the face. */
#include "floats.h"

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const float skin = 0.004F;
  const SDL_FRect old = *box;
  box->x += dx;
  for (const SDL_FRect *wall = hit_by(0, box, walls, wall_count); wall;
       wall = hit_by(0, box, walls, wall_count)) {
    const float out = dx > 0 ? wall->x - box->w - skin : wall->x + wall->w + skin;
    box->x = dx > 0 ? fmaxf(out, old.x) : fminf(out, old.x);
  }
  box->y += dy;
  for (const SDL_FRect *wall = hit_by(0, box, walls, wall_count); wall;
       wall = hit_by(0, box, walls, wall_count)) {
    const float out = dy > 0 ? wall->y - box->h - skin : wall->y + wall->h + skin;
    box->y = dy > 0 ? fmaxf(out, old.y) : fminf(out, old.y);
  }
}
