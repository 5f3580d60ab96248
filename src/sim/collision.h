/* How two rectangles stand to each other. docs/rules.md defines each word. */
#pragma once

#include "methods/methods.h"

typedef enum { DIRECTION_MINUS = -1, DIRECTION_NONE = 0, DIRECTION_PLUS = 1 } Direction;

/* A way out of a wall: add `shift` to the position on `axis`. */
typedef struct {
  Axis axis;
  double shift;
} Exit;

/* Where a box on a straight path first touches a wall. */
typedef struct {
  double time; /* The part of the move, 0 to 1, that is done when the box touches. */
  Axis axis;   /* That of the face it touches; y at an exact corner. */
  bool corner;
} Entry;

static inline Direction direction_of(double move) {
  return move > 0 ? DIRECTION_PLUS : move < 0 ? DIRECTION_MINUS : DIRECTION_NONE;
}

/* a > b, by enough to count. */
static inline bool exceeds(double a, double b) {
  return a - b >= EPSILON;
}

static inline bool equals(double a, double b) {
  return fabs(a - b) < EPSILON;
}

static inline bool rect_overlaps_on(Rect a, Rect b, Axis axis) {
  return exceeds(rect_end(a, axis), b.pos[axis]) && exceeds(rect_end(b, axis), a.pos[axis]);
}

/* Whether a box is clear of the wall on this axis at both ends of its way. */
static inline bool ends_clear_on(Rect from, Rect to, Rect wall, Axis axis) {
  return !rect_overlaps_on(from, wall, axis) && !rect_overlaps_on(to, wall, axis);
}

/* Touching is not overlapping, even where rounding leaves a box a hair inside. */
static inline bool rect_overlaps(Rect a, Rect b) {
  return overlap(a, b) && rect_overlaps_on(a, b, AXIS_X) && rect_overlaps_on(a, b, AXIS_Y);
}

/* The side of `body` that goes first when it travels in `direction`. */
double rect_leading_edge(Rect body, Axis axis, Direction direction);

/* The side of `wall` that such a body meets. */
double rect_face(Rect wall, Axis axis, Direction direction);

/* How far the leading edge is past the face. Negative while there is still a gap. */
double rect_depth(Rect body, Rect wall, Axis axis, Direction direction);

/* How far the leading edge is short of the face; 0 if it is at it or past it. */
double rect_gap(Rect body, Rect wall, Axis axis, Direction direction);

/* The shortest of the four ways out. On a tie: up, down, left, right. */
Exit shortest_exit(Rect body, Rect wall);

/* Whether both have the same position, within EPSILON. */
bool rect_same_place(Rect a, Rect b);

/* Whether `box`, clear of `wall`, comes to overlap it on the way to box + move. Ending flush,
 * sliding along a face and grazing a corner do not count. */
bool sweep_enters(Rect box, Vec move, Rect wall, Entry *entry);

/* As an SDL_Rect would hold it. */
Rect rect_as_ints(Rect box);
