/* Measures a move whose steps are not known, from where the box was, where it was asked to go and
 * where it ended. docs/students.md has the rules. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

/* `result` has `from` and `move`. The function was given the box at `given` and left it at `end`,
 * both with a float's rounding. Fills in the place, the hits, tunneling, the stray and
 * `calls.to_pass`. */
void infer_frame(const Run *run, Vec given, Vec end, BodyFrame *result);
