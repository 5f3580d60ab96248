/* The parts of a snapshot that come from the steps inside a frame. */
#pragma once

#include "playback/snapshot.h"

/* `logs` has the steps that led from `start` to `end`, one log for each history. With a phase, the
 * panes go back to that step. Without one, each gets its most telling step and its path. */
void inside_frame_apply(Snapshot *snapshot, int phase, const Run *run, const State *start,
                        const State *end, const StepLog *logs);
