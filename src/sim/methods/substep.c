/* Several small steps. Each is shorter than the
 * thinnest thing, so none can skip a wall. */
#include "sim/methods/methods.h"

void substep_move(World *world, Rect *box,
                  Vec move) {
  const double side = shortest_side(world, box);
  const double step = vec_larger_component(move);
  const int parts =
      (int)floor((step + EPSILON) / side) + 1;
  RECORD_SPLIT(side, parts);
  Vec part = vec(move.x / parts, move.y / parts);
  for (int i = 0; i < parts; i++) {
    RECORD_PART(i);
    if (push_axis(world, box, AXIS_X, part.x)) {
      part.x = 0; /* It hit: go no further. */
    }
    RECORD_PART(i);
    if (push_axis(world, box, AXIS_Y, part.y)) {
      part.y = 0;
    }
  }
}
