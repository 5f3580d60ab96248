/* Halves a move that is blocked, until it fits. */
#include <SDL_rect.h>
#include <math.h>

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count);

static inline const SDL_FRect *hit_by(float slack, const SDL_FRect *box, const SDL_FRect *walls,
                                      int count) {
  for (const SDL_FRect *wall = walls; wall < walls + count; wall++) {
    if (box->x + slack < wall->x + wall->w && wall->x + slack < box->x + box->w &&
        box->y + slack < wall->y + wall->h && wall->y + slack < box->y + box->h) {
      return wall;
    }
  }
  return NULL;
}

static inline const SDL_FRect *hit(const SDL_FRect *box, const SDL_FRect *walls, int count) {
  return hit_by(0.001F, box, walls, count);
}

static inline void push_x(SDL_FRect *box, float dx, const SDL_FRect *walls, int count) {
  box->x += dx;
  for (const SDL_FRect *wall = hit(box, walls, count); wall; wall = hit(box, walls, count)) {
    box->x = dx > 0 ? wall->x - box->w : wall->x + wall->w;
  }
}

static inline void push_y(SDL_FRect *box, float dy, const SDL_FRect *walls, int count) {
  box->y += dy;
  for (const SDL_FRect *wall = hit(box, walls, count); wall; wall = hit(box, walls, count)) {
    box->y = dy > 0 ? wall->y - box->h : wall->y + wall->h;
  }
}

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  for (int axis = 0; axis < 2; axis++) {
    float *place = axis == 0 ? &box->x : &box->y;
    float step = axis == 0 ? dx : dy;
    for (int i = 0; i < 16; i++) {
      const float old = *place;
      *place += step;
      if (hit_by(0, box, walls, wall_count)) {
        *place = old;
      } else if (i == 0) {
        break;
      }
      step /= 2;
    }
  }
}
