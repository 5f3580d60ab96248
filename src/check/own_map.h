/* A student's function may ignore the walls that it is given, and look into a map of its own. The
 * judge then tries it in a scene of the user's that has the same map. This module finds out when
 * the two maps differ, as they do once a wall has been added to the scene by hand. No experiment
 * could cure such a failure, because the function's code may well be right. */
#pragma once

#include "check/clue.h"

/* Returns a clue if this trial fails because the function has a map of its own that differs from
 * the scene's. Otherwise, and for a trial without a game, the clue is zeroed. */
Clue own_map_clue(const ExperimentSetup *setup, const Trial *trial);
