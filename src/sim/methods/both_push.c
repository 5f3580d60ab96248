/* Push on both axes. A mistake: it cannot tell
 * which axis hit, so it pushes on both, and throws
 * the box to a corner of the wall. */
#include "sim/methods/methods.h"

void both_push_move(World *world, Rect *box,
                    Vec move) {
  *box = rect_moved(*box, move);
  RECORD_MOVE(move);
  const Rect *wall = next_wall(world, box, NULL);
  RECORD_TEST(wall);
  while (wall != NULL) {
    if (has_face(world, wall, AXIS_X, move.x)) {
      box->x = move.x > 0 ? wall->x - box->w
                          : wall->x + wall->w;
      RECORD_EJECT(wall, AXIS_X);
    }
    if (has_face(world, wall, AXIS_Y, move.y)) {
      box->y = move.y > 0 ? wall->y - box->h
                          : wall->y + wall->h;
      RECORD_EJECT(wall, AXIS_Y);
    }
    wall = next_wall(world, box, wall);
    RECORD_TEST(wall);
  }
}
