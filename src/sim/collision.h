/* This module measures how a moving box stands to one wall: whether they overlap, how deep the box
 * is in the wall, and where a move would first meet it. Lengths are in px, and y points down. Two
 * lengths count as equal if they differ by less than EPSILON, which is 0.000001 px, so that
 * rounding does not decide a collision.
 *
 * The leading edge is the side of the box that goes first, and the face is the side of the wall
 * that it runs into. For a box that goes right, they are its right side and the wall's left side.
 * The box is flush with the wall when the two coincide. */
#pragma once

#include "methods/methods.h"

/* A Direction says which way something travels along an axis. Its value is the sign of the move. */
typedef enum {
  DIRECTION_MINUS = -1, /* The move goes left or up. */
  DIRECTION_NONE = 0,   /* There is no move on this axis. */
  DIRECTION_PLUS = 1,   /* The move goes right or down. */
} Direction;

/* An Exit is a way out of a wall: add `shift` to the box's position on `axis`. */
typedef struct {
  Axis axis;
  double shift;
} Exit;

/* An Entry says where a box on a straight path first touches a wall. */
typedef struct {
  double time; /* The box has made this fraction of its move by then, from 0 to 1. */
  Axis axis;   /* The wall blocks this axis. At an exact corner, that is AXIS_Y. */
  bool corner; /* The box meets the wall exactly corner to corner. */
} Entry;

/* Returns the sign of a move. Only exactly 0 gives DIRECTION_NONE. */
static inline Direction direction_of(double move) {
  if (move > 0) {
    return DIRECTION_PLUS;
  }
  return move < 0 ? DIRECTION_MINUS : DIRECTION_NONE;
}

/* Returns whether a is greater than b by at least EPSILON. */
static inline bool exceeds(double a, double b) {
  return a - b >= EPSILON;
}

/* Returns whether a and b differ by less than EPSILON. */
static inline bool equals(double a, double b) {
  return fabs(a - b) < EPSILON;
}

/* Returns whether two rectangles overlap by at least EPSILON on one axis, whatever they do on the
 * other. */
static inline bool rect_overlaps_on(Rect a, Rect b, Axis axis) {
  return exceeds(rect_end(a, axis), b.pos[axis]) && exceeds(rect_end(b, axis), a.pos[axis]);
}

/* Returns whether two rectangles overlap by at least EPSILON on both axes. Touching is not
 * overlapping, even where rounding leaves a box a hair inside a wall. */
static inline bool rect_overlaps(Rect a, Rect b) {
  return overlap(a, b) && rect_overlaps_on(a, b, AXIS_X) && rect_overlaps_on(a, b, AXIS_Y);
}

/* Returns the coordinate of the side of `body` that goes first when it travels along `axis` in
 * `direction`. DIRECTION_NONE counts as DIRECTION_MINUS. */
double rect_leading_edge(Rect body, Axis axis, Direction direction);

/* Returns the coordinate of the side of `wall` that a body runs into when it travels along `axis`
 * in `direction`. DIRECTION_NONE counts as DIRECTION_MINUS. */
double rect_face(Rect wall, Axis axis, Direction direction);

/* Returns how far the body's leading edge is past the wall's face. The depth is negative while the
 * body is short of the face, and may be more than the wall's thickness. The other axis is ignored.
 * DIRECTION_NONE gives 0. */
double rect_depth(Rect body, Rect wall, Axis axis, Direction direction);

/* Returns how far the body's leading edge is short of the wall's face, or 0 if it is flush or past
 * the face. The other axis is ignored. DIRECTION_NONE gives 0. */
double rect_gap(Rect body, Rect wall, Axis axis, Direction direction);

/* Returns the shortest of the four ways out of a wall that the body overlaps. On a tie, the order
 * of preference is up, down, left, right. */
Exit shortest_exit(Rect body, Rect wall);

/* Returns whether two rectangles have the same position, within EPSILON. Sizes are ignored. */
bool rect_same_position(Rect a, Rect b);

/* Returns whether the box comes to overlap the wall at any point of a straight move. The box must
 * start clear of the wall. Ending flush, sliding along a face and grazing a corner do not count.
 * After a result of true, *entry says where the box first touches the wall. After false, it may
 * have been overwritten. */
bool sweep_enters(Rect box, Vec move, Rect wall, Entry *entry);

/* Returns whether a box on the straight path from `from` to `to` goes into the wall through one of
 * its two faces on this axis, and comes out through the other. Meeting a face at its very end
 * counts. A box that goes in or out through a face on the other axis only cuts a corner. */
bool crosses_both_faces(Rect from, Rect to, Rect wall, Axis axis);

/* Returns `row` joined with those of the walls that are in line with it, just as thick, and touch
 * it, as the tiles of a floor do. It grows along one axis until it spans `way` or no further wall
 * continues it. */
Rect row_along(Rect row, Axis along, Rect way, const Rect *walls, int wall_count);

/* Returns the box with x, y, w and h each cut toward zero to a whole number, as an SDL_Rect would
 * hold them. A value within 0.000001 of a whole number is rounded to it instead. */
Rect rect_as_ints(Rect box);
