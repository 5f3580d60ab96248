#include "base/geometry.h"

#include "base/number.h"

#include <math.h>

Vec vec_on(Axis axis, double along, double across) {
  return axis == AXIS_X ? vec(along, across) : vec(across, along);
}

Vec vec_between(Vec from, Vec to) {
  return vec(to.x - from.x, to.y - from.y);
}

Vec vec_times(Vec v, double factor) {
  return vec(v.x * factor, v.y * factor);
}

double vec_length(Vec v) {
  return sqrt(v.x * v.x + v.y * v.y);
}

Axis vec_main_axis(Vec v) {
  return fabs(v.y) > fabs(v.x) ? AXIS_Y : AXIS_X;
}

double vec_larger_component(Vec v) {
  return fabs(v.on[vec_main_axis(v)]);
}

Vec rect_corner(Rect box) {
  return vec(box.x, box.y);
}

Vec rect_centre(Rect box) {
  return vec(box.x + box.w / 2, box.y + box.h / 2);
}

Rect rect_around(Vec centre, double w, double h) {
  return rect(centre.x - w / 2, centre.y - h / 2, w, h);
}

Rect rect_moved(Rect box, Vec by) {
  return rect(box.x + by.x, box.y + by.y, box.w, box.h);
}

Rect rect_times(Rect box, double factor) {
  return rect(box.x * factor, box.y * factor, box.w * factor, box.h * factor);
}

Rect rect_grown(Rect box, double margin) {
  return rect(box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin);
}

Rect rect_union(Rect a, Rect b) {
  const double x = fmin(a.x, b.x);
  const double y = fmin(a.y, b.y);
  return rect(x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y);
}

Rect rect_intersection(Rect a, Rect b) {
  const double x = fmax(a.x, b.x);
  const double y = fmax(a.y, b.y);
  return rect(x, y, fmax(0, fmin(a.x + a.w, b.x + b.w) - x),
              fmax(0, fmin(a.y + a.h, b.y + b.h) - y));
}

Rect rect_kept_in(Rect box, Rect bounds) {
  box.x = fmax(bounds.x, fmin(box.x, bounds.x + bounds.w - box.w));
  box.y = fmax(bounds.y, fmin(box.y, bounds.y + bounds.h - box.h));
  return box;
}

Vec rect_nearest_point(Rect box, Vec point) {
  return rect_corner(rect_kept_in(rect(point.x, point.y, 0, 0), box));
}

bool rect_has_point(Rect box, Vec point) {
  return rect_contains(box, rect(point.x, point.y, 0, 0));
}

bool rect_equal(Rect a, Rect b) {
  return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* Cuts a strip of this length off the box along `axis`: off the right or the bottom if `at_end` is
 * true, and otherwise off the left or the top. */
static Rect cut(Rect *box, Axis axis, bool at_end, double length) {
  Rect strip = *box;
  strip.size[axis] = number_clamp(length, 0, box->size[axis]);
  box->size[axis] -= strip.size[axis];
  if (at_end) {
    strip.pos[axis] = rect_end(*box, axis);
  } else {
    box->pos[axis] += strip.size[axis];
  }
  return strip;
}

Rect rect_cut_top(Rect *box, double height) {
  return cut(box, AXIS_Y, false, height);
}

Rect rect_cut_bottom(Rect *box, double height) {
  return cut(box, AXIS_Y, true, height);
}

Rect rect_cut_left(Rect *box, double width) {
  return cut(box, AXIS_X, false, width);
}

Rect rect_cut_right(Rect *box, double width) {
  return cut(box, AXIS_X, true, width);
}
