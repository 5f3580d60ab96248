/* Measures a move whose steps are not known, from where the box was, where it was asked to go and
 * where it ended. docs/students.md has the rules. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* In px: how far off a student's result may be, in a pane as in `check`. That is 0.01, and a
 * float's rounding on top, so that a margin of just 0.01 passes. */
#define TOLERANCE 0.0102

/* How much more a long move may be off: a method may go in steps of a tenth of a pixel, and a float
 * is rounded at each. */
double drift_on(Rect box, Vec move, Axis axis);

/* `result` has `from` and `move`. The function was given the box at `given` and left it at `end`,
 * both with a float's rounding. Fills in the place, the hits, tunneling, the stray and
 * `calls.to_pass`. */
void infer_frame(const Run *run, Vec given, Vec end, BodyFrame *result);
