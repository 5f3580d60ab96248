/* Watches a method at work, and turns what it does into steps, hits and tunneling. It sees the
 * helpers of methods/methods.h, which it implements, and the calls that tools/instrument.awk adds.
 */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* Runs the method on result->from and result->move, and measures the outcome into `result`.
 * With no method the body stands still. With no log, no steps are kept. */
void record_frame(const Run *run, MoveFunction *method, BodyFrame *result, StepLog *log);

/* Notes which line is running. `file` is told apart by its address. Returns `walls`. */
Walls *record_at(Walls *walls, const char *file, int line);

/* The box is about to move by `length`, which is returned. */
double record_move(Walls *walls, Axis axis, double length);

/* The box has been put back; has been changed in another way; dx or dy has been changed. */
void record_back(Walls *walls, const Rect *box);
void record_change(Walls *walls, const Rect *box, bool sets_place);
void record_rest(Walls *walls, Axis axis);
