/* From the world's pixels to the canvas's units, and back. */
#pragma once

#include "base/geometry.h"

#include <math.h>

typedef struct {
  double scale; /* The same on both axes. */
  Vec origin;
} Transform;

/* Shows all of `world` as large as fits, in the middle of `screen`. */
static inline Transform transform_fitting(Rect world, Rect screen) {
  const double scale = fmax(1e-9, fmin(screen.w / world.w, screen.h / world.h));
  const Vec from = rect_centre(world);
  const Vec to = rect_centre(screen);
  return (Transform){scale, vec(to.x - from.x * scale, to.y - from.y * scale)};
}

static inline double to_screen_on(Transform transform, Axis axis, double coordinate) {
  return coordinate * transform.scale + transform.origin.on[axis];
}

static inline Vec to_screen(Transform transform, Vec point) {
  return vec(to_screen_on(transform, AXIS_X, point.x), to_screen_on(transform, AXIS_Y, point.y));
}

static inline Rect to_screen_rect(Transform transform, Rect box) {
  /* The world's edges are huge rectangles. Clamping keeps their faces from rounding errors. */
  const double far = 1e7;
  Rect screen;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double start = to_screen_on(transform, axis, box.pos[axis]);
    const double end = to_screen_on(transform, axis, rect_end(box, axis));
    screen.pos[axis] = fmax(-far, fmin(start, far));
    screen.size[axis] = fmax(-far, fmin(end, far)) - screen.pos[axis];
  }
  return screen;
}

static inline Vec to_world(Transform transform, Vec point) {
  return vec((point.x - transform.origin.x) / transform.scale,
             (point.y - transform.origin.y) / transform.scale);
}

static inline Rect to_world_rect(Transform transform, Rect box) {
  const Vec corner = to_world(transform, rect_corner(box));
  return rect(corner.x, corner.y, box.w / transform.scale, box.h / transform.scale);
}
