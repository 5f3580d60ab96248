/* If no experiment cures a failing trial, a hint can still say what the student's function does in
 * it: in which directions it fails, to which side of the wall it puts the box, and at which sum the
 * box ends. This module makes those observations. Each function takes a call that fails by itself,
 * outside any game. */
#pragma once

#include "check/clue.h"

/* Returns a clue if the function uses an x where a y belongs, or a y for an x. Otherwise the clue
 * is zeroed. */
Clue observe_mixed_axes(const ExperimentSetup *setup, const Attempt *failed);

/* Returns what can be measured of where the box ends. The clue is zeroed if nothing can. */
Clue observe_end(const ExperimentSetup *setup, const Attempt *failed);

/* Returns what can be measured of a call that breaks RULE_VELOCITY. */
Clue observe_velocity(const ExperimentSetup *setup, const Attempt *failed);
