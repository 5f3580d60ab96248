/* One call of a move_box, as the plain judge sees it. */
#ifndef MUTATIONS_SCENE_H
#define MUTATIONS_SCENE_H

#include <stdbool.h>

enum { X, Y, AXES };
enum { MOST_WALLS = 72 };

/* A scene's numbers are hundredths of a pixel, rounded to floats. Two of them that differ by less
 * than this were meant to be equal. */
#define HAIR 0.005

typedef struct {
  double at[AXES], size[AXES];
} Rect;

typedef struct {
  Rect box;
  double move[AXES];
  int wall_count;
  Rect walls[MOST_WALLS];
} Scene;

static inline int other_axis(int axis) {
  return axis == X ? Y : X;
}

static inline double end_of(Rect rect, int axis) {
  return rect.at[axis] + rect.size[axis];
}

/* The room between two rectangles on one axis. It is negative where they overlap on that axis. */
static inline double gap_on(Rect a, Rect b, int axis) {
  const double before = b.at[axis] - end_of(a, axis);
  const double after = a.at[axis] - end_of(b, axis);
  return before > after ? before : after;
}

/* The larger gap of the two axes. It is 0 if they touch, and minus the depth if they overlap. */
static inline double gap_between(Rect a, Rect b) {
  const double x = gap_on(a, b, X);
  const double y = gap_on(a, b, Y);
  return x > y ? x : y;
}

static inline bool is_in_quarters(double number) {
  return number * 4 == (double)(long)(number * 4);
}

/* Whether floats hold the rectangle's numbers, and their sums, without rounding. */
static inline bool is_exact(Rect rect) {
  return is_in_quarters(rect.at[X]) && is_in_quarters(rect.at[Y]) && is_in_quarters(rect.size[X]) &&
         is_in_quarters(rect.size[Y]);
}

#endif
