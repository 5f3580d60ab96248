/* Describes one call of move_box, the function that students write to move a box among walls, and
 * gives the geometry for judging it. The plain judge uses this. It is a test program that grades a
 * move_box as `hitstep check` does, but shares no code with it. All lengths are in px. */
#ifndef MUTATIONS_SCENE_H
#define MUTATIONS_SCENE_H

#include <stdbool.h>

/* An `axis` is X or Y, and indexes the arrays below. AXES is their count. */
enum { X, Y, AXES };

/* `hitstep check` gives a call at most this many walls, and so does the plain judge. */
enum { MOST_WALLS = 72 };

/* A scene's numbers are hundredths of a pixel, rounded to floats. Two of them that differ by less
 * than this were meant to be equal. */
#define HAIR 0.005

/* A Rect has its top-left corner in `at`, and its width and height in `size`. */
typedef struct {
  double at[AXES], size[AXES];
} Rect;

/* A Scene holds the arguments of one call. */
typedef struct {
  Rect box;          /* The box starts in this rectangle. */
  double move[AXES]; /* The box is asked to go this far on each axis. */
  int wall_count;    /* The first `wall_count` walls are in use. */
  Rect walls[MOST_WALLS];
} Scene;

static inline int other_axis(int axis) {
  return axis == X ? Y : X;
}

/* Returns the rectangle's right side for X, or its bottom side for Y. */
static inline double end_of(Rect rect, int axis) {
  return rect.at[axis] + rect.size[axis];
}

/* Returns the distance between two rectangles on one axis. It is 0 if their sides are level, and
 * negative if they overlap on that axis. */
static inline double gap_on(Rect a, Rect b, int axis) {
  const double before = b.at[axis] - end_of(a, axis);
  const double after = a.at[axis] - end_of(b, axis);
  return before > after ? before : after;
}

/* Returns the larger of the gaps on the two axes. It is positive if the rectangles are apart, and 0
 * if they touch. If they overlap, it is minus the shortest move that would separate them. */
static inline double gap_between(Rect a, Rect b) {
  const double x = gap_on(a, b, X);
  const double y = gap_on(a, b, Y);
  return x > y ? x : y;
}

/* Returns whether the number is a multiple of 0.25. */
static inline bool is_in_quarters(double number) {
  return number * 4 == (double)(long)(number * 4);
}

/* Returns whether all four of the rectangle's numbers are multiples of 0.25. Floats then hold those
 * numbers, and their sums, without rounding. */
static inline bool is_exact(Rect rect) {
  return is_in_quarters(rect.at[X]) && is_in_quarters(rect.at[Y]) && is_in_quarters(rect.size[X]) &&
         is_in_quarters(rect.size[Y]);
}

#endif
