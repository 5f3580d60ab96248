/* This module measures which part of the box a student's function tests against walls. It may test
 * only one point or only the corners, or take the box to have a size of its own. The measurements
 * use scenes of their own, in which the box creeps up to one wall. */
#pragma once

#include "check/clue.h"

/* Returns a clue if the function tests something other than the box, and that can explain the
 * failing trial. Otherwise the clue is zeroed. */
Clue sensing_clue(const ExperimentSetup *setup, const Trial *trial);
