/* Works out what happened in a frame in which a student's function, move_box, moved a box. hitstep
 * cannot watch that function's steps. It knows only where the box was, how far it was asked to go
 * and where it ended, and it infers from those which walls the box hit or passed through. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* Completes the record of one body's frame. `run` supplies the walls, and `result` must come with
 * `from` and `move` set. The function was given the box with its top left corner at `given`, and
 * left that corner at `end`. Both are in px. `given` may be a little off `from`, as through a
 * float's rounding. It fills in:
 * - `rect`, where the box ended. The rounding is taken out on each axis on which the box stayed
 *   put, went the whole move, or ended against a wall;
 * - `hits` and `stopped`, for each axis on which a wall explains why the box fell short;
 * - `tunnel`, if the box passed through a wall, and `inside`, if it ended in one;
 * - `stray`, if the box started outside the walls, and ended in a position that neither the move
 *   nor a wall explains;
 * - `calls.to_pass`, the corner to give to the next call. On each axis, that is the exact position
 *   after a whole move that ends away from any wall's face, and otherwise `end`.
 * It also adds the cost of its searches among the walls to `work`. */
void infer_frame(const Run *run, Vec given, Vec end, BodyFrame *result);
