/* What methods/methods.h gives a built-in method, for SDL's types. tools/answer.awk puts those that
 * a method needs into its model answer. Each paragraph defines one name, and uses only earlier
 * ones. */

/* The first wall after `after` that the box overlaps, or NULL. Pass NULL to start. */
static const SDL_FRect *next_wall(const SDL_FRect *box, const SDL_FRect *after,
                                  const SDL_FRect *walls, int wall_count) {
  for (const SDL_FRect *wall = after ? after + 1 : walls; wall < walls + wall_count; wall++) {
    if (overlap(*box, *wall)) {
      return wall;
    }
  }
  return NULL;
}

/* The shortest move out of the wall. On a tie: up, down, left, right. */
static SDL_FPoint way_out(const SDL_FRect *box, const SDL_FRect *wall) {
  const SDL_FPoint ways[] = {{0, wall->y - box->h - box->y},
                             {0, wall->y + wall->h - box->y},
                             {wall->x - box->w - box->x, 0},
                             {wall->x + wall->w - box->x, 0}};
  SDL_FPoint best = ways[0];
  for (int i = 1; i < 4; i++) {
    if (fabsf(ways[i].x + ways[i].y) < fabsf(best.x + best.y)) {
      best = ways[i];
    }
  }
  return best;
}

/* The shortest side of the box or of any wall. */
static float thinnest(const SDL_FRect *box, const SDL_FRect *walls, int wall_count) {
  float side = fminf(box->w, box->h);
  for (int i = 0; i < wall_count; i++) {
    side = fminf(side, fminf(walls[i].w, walls[i].h));
  }
  return side;
}

/* Times are parts of the move. On one axis, the box touches the wall at `touch`, and overlaps it
 * from `enter` to `leave`. */
typedef struct {
  float touch, enter, leave;
} Span;

/* For a box from `at` to `at + size`, and a wall from `start` to `end`. */
static Span span_of(float at, float size, float move, float start, float end) {
  const float to_near_face = move >= 0 ? start - (at + size) : at - end;
  const float past_far_face = move >= 0 ? end - at : at + size - start;
  Span span = {-INFINITY, -INFINITY, INFINITY};
  if (move != 0) {
    span.touch = to_near_face / fabsf(move);
    span.enter = (to_near_face + EPSILON) / fabsf(move);
    span.leave = (past_far_face - EPSILON) / fabsf(move);
  } else if (to_near_face > -EPSILON || past_far_face < EPSILON) {
    span.enter = INFINITY; /* It stays beside the wall. */
  }
  return span;
}

/* The part of the move that is free, from 0 to 1, and which axis is blocked then, if any. */
typedef struct {
  float time;
  bool on_x, on_y;
} Impact;

/* Where the move would first take the box into a wall. */
static Impact next_impact(const SDL_FRect *box, float dx, float dy, const SDL_FRect *walls,
                          int wall_count) {
  Impact first = {1, false, false};
  float earliest = INFINITY;
  for (const SDL_FRect *wall = walls; wall < walls + wall_count; wall++) {
    const Span x = span_of(box->x, box->w, dx, wall->x, wall->x + wall->w);
    const Span y = span_of(box->y, box->h, dy, wall->y, wall->y + wall->h);
    const float enter = fmaxf(x.enter, y.enter);
    const float touch = fmaxf(x.touch, y.touch);
    /* A wall that is met corner to corner gives way to one that is met face on, as at a seam. */
    const float order = fminf(x.enter, y.enter) > touch ? enter + EPSILON : touch;
    if (enter >= 0 && enter < 1 && enter < fminf(x.leave, y.leave) && order < earliest) {
      earliest = order;
      first.time = fmaxf(touch, 0);
      first.on_x = x.touch > y.touch;
      first.on_y = !first.on_x;
    }
  }
  return first;
}
