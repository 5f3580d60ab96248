/* What the examples with SDL_Rect share. */
#pragma once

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
