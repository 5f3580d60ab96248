/* This module has the points and upright rectangles that the whole program uses. x points right and
 * y points down. Nothing here has a unit of its own: the same types hold positions in a scene's
 * world, in px, and positions on the screen. Every comparison here is exact, and makes no allowance
 * for rounding. */
#pragma once

#include <stdbool.h>

/* An Axis also serves as an index into an array of AXIS_COUNT items. */
typedef enum { AXIS_X, AXIS_Y } Axis;
enum { AXIS_COUNT = 2 };

/* A Vec is a point, or a vector such as a move or a velocity. Each component has two names:
 * v.on[AXIS_X] is v.x, and v.on[AXIS_Y] is v.y. That lets one piece of code serve both axes. */
typedef union {
  struct {
    double x, y;
  };
  double on[AXIS_COUNT];
} Vec;

/* A Rect has its top-left corner at x, y, and is w wide and h high. Each number can also be reached
 * by its axis: r.pos[AXIS_X] is r.x, and r.size[AXIS_Y] is r.h. */
typedef union {
  struct {
    double x, y, w, h;
  };
  struct {
    double pos[AXIS_COUNT], size[AXIS_COUNT];
  };
} Rect;

/* A PixelSize is the size of a picture or a window, in whole pixels. */
typedef struct {
  int width, height;
} PixelSize;

static inline Axis axis_other(Axis axis) {
  return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static inline Vec vec(double x, double y) {
  return (Vec){.x = x, .y = y};
}

static inline Rect rect(double x, double y, double w, double h) {
  return (Rect){.x = x, .y = y, .w = w, .h = h};
}

/* Returns where the box ends on an axis: its right side, x + w, or its bottom side, y + h. */
static inline double rect_end(Rect box, Axis axis) {
  return box.pos[axis] + box.size[axis];
}

/* Returns whether two rectangles overlap by any amount, however small. Two that only touch do not
 * meet, but one with no area does meet another that it lies strictly inside. Collisions use
 * rect_overlaps from sim/collision.h instead, which ignores an overlap that rounding has caused. */
static inline bool rect_meets(Rect a, Rect b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Returns whether all of `inner` lies in `outer`. Their sides may coincide. */
static inline bool rect_contains(Rect outer, Rect inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
         inner.y + inner.h <= outer.y + outer.h;
}

/* Returns the vector whose component is `along` on `axis`, and `across` on the other axis. For
 * example, vec_on(AXIS_Y, 5, 0) has x = 0 and y = 5. */
Vec vec_on(Axis axis, double along, double across);

/* Returns the vector that leads from one point to another: to - from. */
Vec vec_between(Vec from, Vec to);

/* Returns the vector with both components multiplied by `factor`. */
Vec vec_times(Vec v, double factor);

/* Returns the straight-line length of the vector: 5 for (3, -4). */
double vec_length(Vec v);

/* Returns the axis on which the vector is longer, ignoring signs. A tie gives AXIS_X. */
Axis vec_main_axis(Vec v);

/* Returns the larger of |v.x| and |v.y|: 4 for (3, -4). */
double vec_larger_component(Vec v);

/* Returns the top-left corner. */
Vec rect_corner(Rect box);

Vec rect_centre(Rect box);

/* Returns the rectangle of that size whose centre is at `centre`. */
Rect rect_around(Vec centre, double w, double h);

/* Returns the box with `by` added to its position. */
Rect rect_moved(Rect box, Vec by);

/* Returns the box with its position and its size multiplied by `factor`. */
Rect rect_times(Rect box, double factor);

/* Returns the box with each of its four sides moved outward by `margin`. A negative margin shrinks
 * the box, and may leave it with a negative size. */
Rect rect_grown(Rect box, double margin);

/* Returns the smallest rectangle that contains both, even if one of them has no area. */
Rect rect_union(Rect a, Rect b);

/* Returns the area that the two rectangles share. If they do not meet, its width or height is 0. */
Rect rect_intersection(Rect a, Rect b);

/* Returns the box moved by the least distance that brings it inside `bounds`. The box keeps its
 * size. If it is too wide or too high to fit, it lines up with the left or the top of `bounds`. */
Rect rect_kept_in(Rect box, Rect bounds);

/* Returns the point of the box that is nearest to `point`. If `point` lies in the box, that is
 * `point` itself. */
Vec rect_nearest_point(Rect box, Vec point);

/* Returns whether the point lies in the box or on its outline. */
bool rect_has_point(Rect box, Vec point);

/* Returns whether the two have exactly the same position and size. */
bool rect_equal(Rect a, Rect b);

/* Each of these four functions cuts a strip off the named side of *box and returns the strip. *box
 * shrinks to what is left. The strip's height or width is limited to what *box has, and a negative
 * one counts as 0. Layouts use them to share out an area. */
Rect rect_cut_top(Rect *box, double height);
Rect rect_cut_bottom(Rect *box, double height);
Rect rect_cut_left(Rect *box, double width);
Rect rect_cut_right(Rect *box, double width);
