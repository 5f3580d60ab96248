/* Sweep the whole path. It looks before it moves,
 * so the box is never inside a wall. hit.time is
 * the part of the move that is free: 0 to 1. */
#include "sim/methods/methods.h"

void swept_move(World *world, Rect *box, Vec move) {
  while (move.x != 0 || move.y != 0) {
    const Impact hit =
        first_impact(world, box, move);
    RECORD_SWEEP(move, hit);
    const Vec clear = vec_times(move, hit.time);
    *box = rect_moved(*box, clear);
    RECORD_MOVE(clear);
    /* The rest of the move slides on the face. */
    move = vec_times(move, 1 - hit.time);
    if (hit.wall != NULL) {
      move.on[hit.axis] = 0;
      RECORD_HIT(STEP_STOP, hit.wall, hit.axis);
    }
  }
}
