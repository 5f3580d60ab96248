/* From the world's pixels to the canvas's units, and back. */
#pragma once

#include "base/geometry.h"

typedef struct {
  double scale; /* The same on both axes. */
  Vec origin;
} Transform;

/* Shows all of `world` as large as fits, in the middle of `screen`. */
Transform transform_fitting(Rect world, Rect screen);

double to_screen_on(Transform transform, Axis axis, double coordinate);
Vec to_screen(Transform transform, Vec point);
Rect to_screen_rect(Transform transform, Rect box);
Vec to_world(Transform transform, Vec point);
Rect to_world_rect(Transform transform, Rect box);
