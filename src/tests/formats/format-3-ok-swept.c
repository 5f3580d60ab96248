/* Stops at the first impact, and slides on with the rest. */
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

typedef struct {
  double time;
  int axis;
} Impact;

static Impact sweep(const double *place, const double *size, const double *move,
                    const SDL_FRect *wall) {
  const double slack = 0.001;
  const double low[] = {wall->x - size[0] + slack, wall->y - size[1] + slack};
  const double high[] = {wall->x + wall->w - slack, wall->y + wall->h - slack};
  Impact entry = {-INFINITY, -1};
  double leaves = INFINITY;
  for (int axis = 0; axis < 2; axis++) {
    if (move[axis] != 0) {
      const double a = (low[axis] - place[axis]) / move[axis];
      const double b = (high[axis] - place[axis]) / move[axis];
      entry = fmin(a, b) > entry.time ? (Impact){fmin(a, b), axis} : entry;
      leaves = fmin(leaves, fmax(a, b));
    } else if (place[axis] <= low[axis] || place[axis] >= high[axis]) {
      return (Impact){1, -1};
    }
  }
  if (entry.axis < 0 || entry.time < 0 || entry.time >= fmin(leaves, 1)) {
    return (Impact){1, -1};
  }
  /* A corner comes a little later than a face, so the seam between two tiles catches nothing. */
  const int other = 1 - entry.axis;
  const double time = fmax(0, entry.time - slack / fabs(move[entry.axis]));
  const double across = place[other] + move[other] * time;
  const int corner = across <= low[other] || across >= high[other];
  return (Impact){time + (corner ? 1e-9 : 0), entry.axis};
}

void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  double place[] = {box->x, box->y};
  double move[] = {dx, dy};
  const double size[] = {box->w, box->h};
  for (int leg = 0; leg < 2; leg++) {
    Impact first = {1, -1};
    for (int i = 0; i < wall_count; i++) {
      const Impact impact = sweep(place, size, move, &walls[i]);
      first = impact.time < first.time ? impact : first;
    }
    for (int axis = 0; axis < 2; axis++) {
      place[axis] += move[axis] * first.time;
      move[axis] *= axis == first.axis ? 0 : 1 - first.time;
    }
  }
  box->x = (float)place[0];
  box->y = (float)place[1];
}
