/* The recorder runs a built-in collision method for one frame, and watches what the method does to
 * the box. It writes down each step (move, test, respond), the last wall that the box hits on each
 * axis, and the first wall that it tunnels (passes) through. The method's own source thus stays as
 * simple as a student would write it. A usual response to a hit is to move the box back, or to push
 * it out of the wall.
 *
 * The recorder watches in two ways. It implements the helpers that a method calls, such as
 * wall_hit, and the `walls` that a method passes to them is really the recorder. Besides that, the
 * build runs tools/instrument.awk over each method, which adds calls to the functions below. Only
 * record_frame is meant to be called by hand. Lengths are in px. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* Has `method` move a box from result->from by result->move, among the walls of `run`. The caller
 * sets those two fields, and zeroes `tests`, `retests` and `stopped`. This function fills in those
 * three as well as `rect`, `hits`, `tunnel` and `inside`, and adds to `work`. If `method` is NULL,
 * the box stands still. The method's steps are added to `log`, unless that is NULL. */
void record_frame(const Run *run, MoveFunction *method, BodyFrame *result, StepLog *log);

/* Notes that this line of this source file is running. Files are told apart by the address of
 * `file`, and not by its text. A method may split its move into parts, and call a method in another
 * file for each. The recorder counts those calls as the parts, and gives their steps the line of
 * the call. Returns `walls`, so that this call can stand in for that argument. */
Walls *record_at(Walls *walls, const char *file, int line);

/* Notes that the box is about to move by `length` along `axis`. Returns `length`, so that this call
 * can wrap the right side of `box->x += dx`. */
double record_move(Walls *walls, Axis axis, double length);

/* Notes that the method has just put the box back, as in `box->x = old.x`. *box has the new
 * position. If the latest test found no wall, the change counts as a move. */
void record_back(Walls *walls, const Rect *box);

/* Notes that the method has just changed the box in a way that is spelled neither as a move nor as
 * a move back. *box has the new position. The change counts as a push if the latest test found the
 * box in a wall, and otherwise as a move. `sets_position` is true for an assignment with a plain =,
 * and false for one with an operator such as -=. The push's formula is shown in the same form. */
void record_change(Walls *walls, const Rect *box, bool sets_position);

/* Notes that the method has just assigned to dx or dy, which hold the rest of its move on `axis`. A
 * method may respond to a hit on that axis without moving the box, as in `dx = 0`. The response
 * then gets the line of this assignment. */
void record_remaining_move(Walls *walls, Axis axis);
