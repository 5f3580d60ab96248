/* The recorder runs a built-in collision method for one frame, and watches what the method does to
 * the box. It writes down each step (move, test, respond), the last wall that the box hits on each
 * axis, and the first wall that it tunnels (passes) through. The method's own source thus stays as
 * simple as a student would write it. A usual response to a hit is to move the box back, or to push
 * it out of the wall.
 *
 * The recorder watches in two ways. It implements the helpers that a method calls, such as
 * wall_hit, and the `walls` that a method passes to them is really the recorder. Besides that, the
 * build runs tools/instrument.awk over each method, which adds calls to the functions below. Only
 * record_frame is meant to be called by hand. Lengths are in px.
 *
 * A method that divides its move makes fractions even in a run of whole pixels. The method keeps
 * them, so that its parts add up to the move. But wall_hit tests the box without its fractions, and
 * every step and hit is recorded without them. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* Has `method` move a box from result->from by result->move, among the walls of `run`. The caller
 * sets those two fields, and zeroes `tests`, `retests` and `stopped`. This function counts the
 * method's tests of walls in `tests`, and those that only confirm a push in `retests` too. It sets
 * `stopped` on each axis where the box was moved back or ran into a wall. It also fills in `rect`,
 * `hits`, `tunnel` and `inside`, and adds the frame's cost to `work`.
 *
 * If `method` is NULL, the box stands still. The method's steps are added to `log`, unless that is
 * NULL. Nothing stops a method that loops for ever. */
void record_frame(const Run *run, MoveFunction *method, BodyFrame *result, StepLog *log);

/* Notes that this line of this source file is running. Files are told apart by the address of
 * `file`, and not by its text. Returns `walls`, so that this call can stand in for that argument.
 *
 * The first file that is noted in a frame is the method's own. Each call from there into another
 * file begins a new part of the move, as when substep calls push for each small move. The steps of
 * a part get the line of that call, and not a line of the other file. */
Walls *record_at(Walls *walls, const char *file, int line);

/* Notes that the box is about to move by `length` along `axis`. Returns `length`, so that this call
 * can wrap the right side of `box->x += dx`. */
double record_move(Walls *walls, Axis axis, double length);

/* Notes that the method has just put the box back, as in `box->x = old.x`. *box has the new
 * position. The change counts as a move instead if the latest test found no wall, or if the box has
 * made a move since that test. */
void record_back(Walls *walls, const Rect *box);

/* Notes that the method has just changed the box in a way that is spelled neither as a move nor as
 * a move back. *box has the new position. The change counts as a push if the latest test found the
 * box in a wall and the box has made no move since. Otherwise it counts as a move. `sets_position`
 * is true for an assignment with a plain =, and false for one with an operator such as -=. A
 * picture spells out the push in the same form. */
void record_change(Walls *walls, const Rect *box, bool sets_position);

/* Notes that the method has just assigned to dx (for AXIS_X) or dy (for AXIS_Y), which holds what
 * is left of its move. With `dx = 0`, a method may respond to a hit on that axis without moving the
 * box. The response then gets the line of this assignment. */
void record_remaining_move(Walls *walls, Axis axis);
