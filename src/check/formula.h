/* A wrong function often leaves the box at a simple sum of the numbers that it is given, such as
 * "wall->x - box->h". This module finds that sum, by changing each number in turn. */
#pragma once

#include "check/clue.h"

/* Returns a clue that gives the sum at which the box ends on the axis `wrong`, in a failing call
 * with at most one wall. The clue is zeroed if there is no simple sum. */
Clue formula_clue(const ExperimentSetup *setup, const Attempt *failed, Axis wrong);
