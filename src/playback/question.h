/* Predict mode: the one place that takes the answer out of a snapshot. */
#pragma once

#include "playback/snapshot.h"

/* Leaves the bodies and their trails, and adds the givens of the frame after `state`. */
void question_apply(Snapshot *snapshot, const Run *run, const State *state);
