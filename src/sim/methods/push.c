/* Push to wall edge: the box ends flush. The step
 * picks the side once, with an else. Two separate
 * tests could both fire, and throw the box out of
 * the far side. */
#include "sim/methods/methods.h"

bool push_axis(World *world, Rect *box, Axis axis,
               double step) {
  if (step == 0) {
    return false;
  }
  bool hit = false;
  box->pos[axis] += step;
  RECORD_STEP(axis, step);
  const Rect *wall =
      deepest_wall(world, box, axis, step);
  RECORD_TEST(wall);
  while (wall != NULL) {
    hit = true;
    if (step > 0) {
      box->pos[axis] =
          wall->pos[axis] - box->size[axis];
      RECORD_HIT(STEP_PUSH, wall, axis);
    } else {
      box->pos[axis] =
          wall->pos[axis] + wall->size[axis];
      RECORD_HIT(STEP_PUSH, wall, axis);
    }
    wall = deepest_wall(world, box, axis, step);
    RECORD_TEST(wall);
  }
  return hit;
}

void push_move(World *world, Rect *box, Vec move) {
  push_axis(world, box, AXIS_X, move.x);
  push_axis(world, box, AXIS_Y, move.y);
}
