/* The box goes a pixel at a time, and a wall stops it on that axis. */
#include <SDL.h>
#include <algorithm>
#include <cstdlib>

static void creep(SDL_Rect &box, int &place, int &speed, const SDL_Rect *walls, int count) {
  const int step = speed > 0 ? 1 : -1;
  for (int i = 0; i < std::abs(speed); i++) {
    place += step;
    if (std::any_of(walls, walls + count,
                    [&](const SDL_Rect &wall) { return SDL_HasIntersection(&box, &wall); })) {
      place -= step;
      speed = 0;
    }
  }
}

void move_box(SDL_Rect *box, SDL_Point *velocity, const SDL_Rect *walls, int wall_count) {
  creep(*box, box->x, velocity->x, walls, wall_count);
  creep(*box, box->y, velocity->y, walls, wall_count);
}
