/* hitstep's method swept as a move_box of its own: a model answer. */
#include <SDL.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

/* A float is rounded, so a box that was put against a wall may be
 * a hair inside it. An overlap of fewer px does not count. */
#define EPSILON 0.001f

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

/* Sweep the whole path. It looks before it
 * moves, so the box is never inside a wall.
 * at.time is the part of the move that is free:
 * 0 to 1. */
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {
  while (dx != 0 || dy != 0) {
    Impact at = next_impact(box, dx, dy, walls, wall_count);
    box->x += dx * at.time;
    box->y += dy * at.time;
    /* The rest slides along the face. */
    dx = at.on_x ? 0 : dx * (1 - at.time);
    dy = at.on_y ? 0 : dy * (1 - at.time);
  }
}
