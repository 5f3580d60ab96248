/* Back to the old place, with SDL's own test. */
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

static int blocked(const SDL_FRect *box, const SDL_FRect *walls, int count) {
  for (int i = 0; i < count; i++) {
    if (SDL_HasIntersectionF(box, &walls[i])) {
      return 1;
    }
  }
  return 0;
}

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  const SDL_FRect old = *box;
  box->x += dx;
  if (blocked(box, walls, wall_count)) {
    box->x = old.x;
  }
  box->y += dy;
  if (blocked(box, walls, wall_count)) {
    box->y = old.y;
  }
}
