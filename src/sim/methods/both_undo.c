/* Move back on both axes. A mistake: a hit on one
 * axis also undoes the other, so walls stick. */
#include "sim/methods/methods.h"

void both_undo_move(World *world, Rect *box,
                    Vec move) {
  if (move.x == 0 && move.y == 0) {
    return;
  }
  const Rect old = *box;
  *box = rect_moved(*box, move);
  RECORD_MOVE(move);
  const Rect *wall = next_wall(world, box, NULL);
  RECORD_TEST(wall);
  if (wall != NULL) {
    *box = old; /* Both x and y. */
    RECORD_BACK(wall);
  }
}
