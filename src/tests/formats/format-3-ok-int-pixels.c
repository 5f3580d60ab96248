/* A pixel at a time. */
#include <SDL_rect.h>
#include <stdlib.h>

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count);

static inline const SDL_Rect *hit(const SDL_Rect *box, const SDL_Rect *walls, int count) {
  for (int i = 0; i < count; i++) {
    if (SDL_HasIntersection(box, &walls[i])) {
      return &walls[i];
    }
  }
  return NULL;
}

void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  for (int i = 0; i < abs(dx); i++) {
    SDL_Rect next = *box;
    next.x += dx > 0 ? 1 : -1;
    *box = hit(&next, walls, wall_count) ? *box : next;
  }
  for (int i = 0; i < abs(dy); i++) {
    SDL_Rect next = *box;
    next.y += dy > 0 ? 1 : -1;
    *box = hit(&next, walls, wall_count) ? *box : next;
  }
}
