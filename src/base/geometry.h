/* Points and rectangles, for the world and for the screen. y points down. */
#pragma once

#include <stdbool.h>

typedef enum { AXIS_X, AXIS_Y } Axis;
enum { AXIS_COUNT = 2 };

/* v.on[AXIS_X] is v.x, so that one piece of code serves both axes. */
typedef union {
  struct {
    double x, y;
  };
  double on[AXIS_COUNT];
} Vec;

/* x, y is the top-left corner. r.pos[AXIS_X] is r.x, and r.size[AXIS_X] is r.w. */
typedef union {
  struct {
    double x, y, w, h;
  };
  struct {
    double pos[AXIS_COUNT], size[AXIS_COUNT];
  };
} Rect;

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

/* The right or the bottom side. */
static inline double rect_end(Rect box, Axis axis) {
  return box.pos[axis] + box.size[axis];
}

/* Whether two rectangles share any area at all. Collisions use rect_overlaps. */
static inline bool rect_meets(Rect a, Rect b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool rect_contains(Rect outer, Rect inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
         inner.y + inner.h <= outer.y + outer.h;
}

/* The point that lies at `along` on `axis` and at `across` on the other. */
Vec vec_on(Axis axis, double along, double across);
Vec vec_between(Vec from, Vec to);
Vec vec_times(Vec v, double factor);
double vec_length(Vec v);
Axis vec_main_axis(Vec v);
double vec_larger_component(Vec v);

Vec rect_corner(Rect box);
Vec rect_centre(Rect box);
Rect rect_around(Vec centre, double w, double h);
Rect rect_moved(Rect box, Vec by);
Rect rect_grown(Rect box, double margin);
Rect rect_union(Rect a, Rect b);
/* Has no area if they do not meet. */
Rect rect_intersection(Rect a, Rect b);
/* Moves the box by the least that brings it inside `bounds`. */
Rect rect_kept_in(Rect box, Rect bounds);
/* The point of the box that is nearest. */
Vec rect_nearest_point(Rect box, Vec point);
bool rect_has_point(Rect box, Vec point);
bool rect_equal(Rect a, Rect b);

/* Each takes a strip off one side of *box and returns it. */
Rect rect_cut_top(Rect *box, double height);
Rect rect_cut_bottom(Rect *box, double height);
Rect rect_cut_left(Rect *box, double width);
Rect rect_cut_right(Rect *box, double width);
