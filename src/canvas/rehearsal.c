#include "canvas/rehearsal.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* From a crest to the next trough, a wave is this many times as long as it is deep. */
#define WAVE_SLOPE 3.0

/* A Hole is a polygon that is cut out of the first `shapes_under` shapes. */
struct Hole {
  Vec *corners;
  int corner_count;
  Rect box;
  int shapes_under;
};

static void start_hole(Rehearsal *rehearsal, Vec corner) {
  APPEND(rehearsal->holes, rehearsal->hole_count,
         (Hole){.box = rect_around(corner, 0, 0), .shapes_under = rehearsal->shape_count});
}

static void add_corner(Rehearsal *rehearsal, Vec corner) {
  Hole *hole = &rehearsal->holes[rehearsal->hole_count - 1];
  APPEND(hole->corners, hole->corner_count, corner);
  hole->box = rect_union(hole->box, rect_around(corner, 0, 0));
}

/* Adds the hole that a straight line of this width makes. */
static void add_slit(Rehearsal *rehearsal, Vec from, Vec to, double width) {
  const Vec way = vec_between(from, to);
  if (vec_length(way) > 0) {
    const Vec side = vec_times(vec(-way.y, way.x), width / 2 / vec_length(way));
    start_hole(rehearsal, from);
    add_corner(rehearsal, vec(from.x + side.x, from.y + side.y));
    add_corner(rehearsal, vec(to.x + side.x, to.y + side.y));
    add_corner(rehearsal, vec(to.x - side.x, to.y - side.y));
    add_corner(rehearsal, vec(from.x - side.x, from.y - side.y));
  }
}

/* Adds a hole for each straight piece of a stroked path, or for each outline of a filled one. */
static void add_holes(Rehearsal *rehearsal, cairo_t *cairo, double line_width) {
  cairo_path_t *path = cairo_copy_path_flat(cairo);
  Vec start = {0};
  Vec last = {0};
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *piece = &path->data[i];
    const bool closes = piece->header.type == CAIRO_PATH_CLOSE_PATH;
    const Vec point = closes ? start : vec(piece[1].point.x, piece[1].point.y);
    if (piece->header.type == CAIRO_PATH_MOVE_TO) {
      start = point;
      start_hole(rehearsal, point);
      add_corner(rehearsal, point);
    } else if (line_width > 0) {
      add_slit(rehearsal, last, point, line_width);
    } else {
      add_corner(rehearsal, point);
    }
    last = point;
  }
  cairo_path_destroy(path);
}

static bool is_clockwise(const Hole *hole) {
  double area = 0;
  for (int i = 0; i < hole->corner_count; i++) {
    const Vec from = hole->corners[i];
    const Vec to = hole->corners[(i + 1) % hole->corner_count];
    area += from.x * to.y - to.x * from.y;
  }
  return area > 0;
}

/* Narrows cairo's clip to `box` without the hole. cairo draws a rectangle clockwise, so the hole
 * goes the other way round. The even-odd rule would be simpler, but cairo 1.16 writes that rule
 * into an SVG at a place where browsers ignore it. */
static void clip_around(cairo_t *cairo, Rect box, const Hole *hole) {
  const Rect outer = rect_grown(rect_union(box, hole->box), 1);
  const bool reverses = is_clockwise(hole);
  cairo_rectangle(cairo, outer.x, outer.y, outer.w, outer.h);
  cairo_new_sub_path(cairo);
  for (int i = 0; i < hole->corner_count; i++) {
    const Vec corner = hole->corners[reverses ? hole->corner_count - 1 - i : i];
    cairo_line_to(cairo, corner.x, corner.y);
  }
  cairo_clip(cairo);
}

/* If the shape runs on beyond one side of the crop, narrows cairo's clip to a wavy edge there.
 * `way` is -1 for the side at the start of `axis`, and 1 for the side at its end. */
static void clip_to_waves(const Rehearsal *rehearsal, cairo_t *cairo, const RehearsedShape *shape,
                          Axis axis, double way) {
  const Rect crop = rehearsal->crop;
  const double depth = rehearsal->wave_depth;
  const double side = way > 0 ? rect_end(crop, axis) : crop.pos[axis];
  const double reach = way > 0 ? rect_end(shape->box, axis) : shape->box.pos[axis];
  if ((reach - side) * way <= depth / 2) {
    return;
  }
  const Axis along = axis_other(axis);
  const double length = WAVE_SLOPE * depth;
  const double opposite = side - way * crop.size[axis];
  /* The waves are counted from 0, so that those of shapes which lie on each other agree. */
  const int first = (int)floor(shape->box.pos[along] / length);
  const int last = (int)ceil(rect_end(shape->box, along) / length);
  Vec from = vec_on(axis, opposite, first * length);
  cairo_move_to(cairo, from.x, from.y);
  for (int i = first; i <= last; i++) {
    const Vec to = vec_on(axis, i % 2 == 0 ? side : side - way * depth, i * length);
    const double middle = (from.on[along] + to.on[along]) / 2;
    const Vec pulls[] = {vec_on(axis, from.on[axis], middle), vec_on(axis, to.on[axis], middle)};
    cairo_curve_to(cairo, pulls[0].x, pulls[0].y, pulls[1].x, pulls[1].y, to.x, to.y);
    from = to;
  }
  from.on[axis] = opposite;
  cairo_line_to(cairo, from.x, from.y);
  cairo_clip(cairo);
}

/* Returns whether cairo's clip hides all that the path would paint. cairo 1.16 would put such a
 * shape into a PDF as a patch of pixels, together with whatever else lies there. */
static bool is_hidden(cairo_t *cairo, const cairo_path_t *path, double line_width) {
  Vec from;
  Vec to;
  cairo_append_path(cairo, path);
  if (line_width > 0) {
    cairo_stroke_extents(cairo, &from.x, &from.y, &to.x, &to.y);
  } else {
    cairo_path_extents(cairo, &from.x, &from.y, &to.x, &to.y);
  }
  cairo_save(cairo);
  cairo_new_path(cairo);
  cairo_rectangle(cairo, from.x, from.y, to.x - from.x, to.y - from.y);
  cairo_clip(cairo);
  cairo_clip_extents(cairo, &from.x, &from.y, &to.x, &to.y);
  cairo_restore(cairo);
  return to.x <= from.x || to.y <= from.y;
}

/* Paints cairo's path as the rehearsal's next shape, but not in the holes that come after it. */
static void paint_next(Rehearsal *rehearsal, cairo_t *cairo, double line_width) {
  const int index = rehearsal->painted++;
  const Rect box = rehearsal->shapes[index].box;
  cairo_path_t *path = cairo_copy_path(cairo);
  cairo_new_path(cairo);
  cairo_save(cairo);
  for (int i = 0; i < rehearsal->hole_count; i++) {
    const Hole *hole = &rehearsal->holes[i];
    if (index < hole->shapes_under && hole->corner_count > 1 && rect_meets(hole->box, box)) {
      clip_around(cairo, box, hole);
    }
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    clip_to_waves(rehearsal, cairo, &rehearsal->shapes[index], axis, -1);
    clip_to_waves(rehearsal, cairo, &rehearsal->shapes[index], axis, 1);
  }
  if (!is_hidden(cairo, path, line_width)) {
    cairo_append_path(cairo, path);
    if (line_width > 0) {
      cairo_stroke(cairo);
    } else {
      cairo_fill(cairo);
    }
  }
  cairo_restore(cairo);
  cairo_path_destroy(path);
}

static Rect path_box(cairo_t *cairo) {
  Vec from;
  Vec to;
  cairo_path_extents(cairo, &from.x, &from.y, &to.x, &to.y);
  return rect(from.x, from.y, to.x - from.x, to.y - from.y);
}

void rehearsal_take_shape(Rehearsal *rehearsal, cairo_t *cairo, Colour colour, double line_width,
                          Rect clip) {
  const bool is_hole = colour_opacity(colour) == 0;
  if (rehearsal->is_closed && !is_hole) {
    paint_next(rehearsal, cairo, line_width);
  } else if (!is_hole) {
    APPEND(rehearsal->shapes, rehearsal->shape_count,
           (RehearsedShape){rect_grown(path_box(cairo), line_width / 2), clip, colour});
  } else if (!rehearsal->is_closed) {
    add_holes(rehearsal, cairo, line_width);
  }
  cairo_new_path(cairo);
}

void rehearsal_close(Rehearsal *rehearsal, Rect crop, double wave_depth) {
  rehearsal->is_closed = true;
  rehearsal->crop = crop;
  rehearsal->wave_depth = wave_depth;
}

void rehearsal_free(Rehearsal *rehearsal) {
  for (int i = 0; i < rehearsal->hole_count; i++) {
    free(rehearsal->holes[i].corners);
  }
  free(rehearsal->holes);
  free(rehearsal->shapes);
}
