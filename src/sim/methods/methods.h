/* What the files in this folder share. Students
 * read them on a projector: keep them short. */
#pragma once

#include "sim/method_table.h"
#include "sim/recorder.h"

#include <math.h>

MoveFunction undo_move;
MoveFunction push_move;
MoveFunction no_undo_move;
MoveFunction both_undo_move;
MoveFunction both_push_move;
MoveFunction shortest_move;
MoveFunction substep_move;
MoveFunction swept_move;

/* One axis of push. Returns whether it hit. */
bool push_axis(World *world, Rect *box, Axis axis,
               double step);
