/* Detect, but stay inside. A mistake: the hit is
 * seen, but nothing takes the box out again. */
#include "sim/methods/methods.h"

static void stay_axis(World *world, Rect *box,
                      Axis axis, double step) {
  if (step == 0) {
    return;
  }
  box->pos[axis] += step;
  RECORD_STEP(axis, step);
  const Rect *wall =
      deepest_wall(world, box, axis, step);
  RECORD_TEST(wall);
  if (wall != NULL) {
    /* A hit, but the box is left in the wall. */
    RECORD_HIT(STEP_STAY, wall, axis);
  }
}

void no_undo_move(World *world, Rect *box,
                  Vec move) {
  stay_axis(world, box, AXIS_X, move.x);
  stay_axis(world, box, AXIS_Y, move.y);
}
