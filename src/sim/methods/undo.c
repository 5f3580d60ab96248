/* Move back to old position. Simple and safe, but
 * the box stops short and leaves a gap. */
#include "sim/methods/methods.h"

static void undo_axis(World *world, Rect *box,
                      Axis axis, double step) {
  if (step == 0) {
    return;
  }
  const double old = box->pos[axis];
  box->pos[axis] += step;
  RECORD_STEP(axis, step);
  const Rect *wall =
      deepest_wall(world, box, axis, step);
  RECORD_TEST(wall);
  if (wall != NULL) {
    /* Restore it: "-= step" is not exact. */
    box->pos[axis] = old;
    RECORD_BACK(wall);
  }
}

void undo_move(World *world, Rect *box, Vec move) {
  undo_axis(world, box, AXIS_X, move.x);
  undo_axis(world, box, AXIS_Y, move.y);
}
