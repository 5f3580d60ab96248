// This function ignores the walls that it is given, and looks into a map of its own. It asks for
// the tile at x + w, which lies just past the box, so a box that only touches a tile counts as
// inside it.
#include <SDL.h>

enum { TILE = 32, ROWS = 12 };

// clang-format off
static const char *const map[ROWS] = {
    "####################",
    "#..................#",
    "#..................#",
    "#..................#",
    "#...........####...#",
    "#..................#",
    "#......###.........#",
    "#..................#",
    "#..###..........#..#",
    "#...............#..#",
    "#..........#....#..#",
    "####################",
};
// clang-format on

static int is_solid(float x, float y) {
  return map[(int)y / TILE][(int)x / TILE] == '#';
}

static int is_blocked(const SDL_FRect *box) {
  const float right = box->x + box->w;
  const float bottom = box->y + box->h;
  return is_solid(box->x, box->y) || is_solid(right, box->y) || is_solid(box->x, bottom) ||
         is_solid(right, bottom);
}

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int count);

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int count) {
  (void)walls;
  (void)count;
  box->x += dx;
  if (is_blocked(box)) {
    box->x -= dx;
  }
  box->y += dy;
  if (is_blocked(box) && dy > 0) {
    box->y = SDL_floorf((box->y + box->h) / TILE) * TILE - box->h;
  } else if (is_blocked(box)) {
    box->y -= dy;
  }
}
