/* Push out the shortest way. A mistake: it forgets
 * where the box came from, so it may push it out
 * sideways, or out of the far side. */
#include "sim/methods/methods.h"

void shortest_move(World *world, Rect *box,
                   Vec move) {
  *box = rect_moved(*box, move);
  RECORD_MOVE(move);
  const Rect *wall = next_wall(world, box, NULL);
  RECORD_TEST(wall);
  while (wall != NULL) {
    /* Up, down, left or right. */
    const Exit way = shortest_exit(*box, *wall);
    box->pos[way.axis] += way.shift;
    RECORD_WAY_OUT(wall, way.axis);
    wall = next_wall(world, box, wall);
    RECORD_TEST(wall);
  }
}
