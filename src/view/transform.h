/* A transform converts between two kinds of coordinates. The world is the area in which bodies
 * move, and is measured in px. "Screen" here means the canvas on which the world is drawn, which is
 * measured in canvas units: the pixels of a 1920x1080 picture, which are scaled to the real size
 * when it is drawn. In both, y points down. */
#pragma once

#include "base/geometry.h"

#include <math.h>

/* A Transform scales and then shifts: screen = world * scale + origin. */
typedef struct {
  double scale; /* One px of the world is this many canvas units long, on both axes. */
  Vec origin;   /* The world's (0, 0) lies at this point of the canvas. */
} Transform;

/* Returns the transform that shows all of `world` as large as fits, in the middle of `screen`. Its
 * scale is above 0 even if `screen` has no area, so the transform can always be reversed. `world`
 * must have an area. */
static inline Transform transform_fitting(Rect world, Rect screen) {
  const double least_scale = 1e-9;
  const double scale = fmax(least_scale, fmin(screen.w / world.w, screen.h / world.h));
  const Vec from = rect_centre(world);
  const Vec to = rect_centre(screen);
  return (Transform){scale, vec(to.x - from.x * scale, to.y - from.y * scale)};
}

/* Converts one coordinate, an x or a y as `axis` says, from the world to the canvas. */
static inline double to_screen_on(Transform transform, Axis axis, double coordinate) {
  return coordinate * transform.scale + transform.origin.on[axis];
}

/* Converts a point from the world to the canvas. */
static inline Vec to_screen(Transform transform, Vec point) {
  return vec(to_screen_on(transform, AXIS_X, point.x), to_screen_on(transform, AXIS_Y, point.y));
}

/* Converts a rectangle from the world to the canvas. A side that would lie more than ten million
 * units from the canvas's corner is moved in to that distance. */
static inline Rect to_screen_rect(Transform transform, Rect box) {
  /* A solid edge of the world is a huge rectangle. Without this limit, its size would be so large
   * that rounding would shift the one side of it that can be seen. */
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

/* Converts a point from the canvas to the world. */
static inline Vec to_world(Transform transform, Vec point) {
  return vec((point.x - transform.origin.x) / transform.scale,
             (point.y - transform.origin.y) / transform.scale);
}

/* Converts a rectangle from the canvas to the world. */
static inline Rect to_world_rect(Transform transform, Rect box) {
  const Vec corner = to_world(transform, rect_corner(box));
  return rect(corner.x, corner.y, box.w / transform.scale, box.h / transform.scale);
}
