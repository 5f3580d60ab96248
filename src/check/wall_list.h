/* This module finds out whether a student's function takes the wrong wall from its list, or none at
 * all. It gives the function the wall that the box hits, with and without a second one far away. */
#pragma once

#include "check/clue.h"

/* Returns a clue if the function never reads its walls, heeds only the first or the last, or puts
 * the box against that one whichever it has hit. Otherwise the clue is zeroed. `failed` is the
 * failing call, with its game if it has one. */
Clue wall_list_clue(const ExperimentSetup *setup, const Attempt *failed);

/* Returns a copy with one more wall, a tile that lies `tiles` tiles beyond all else on both axes.
 * `index` is 0 to put the tile first in the list, in which case the old first wall goes last. It is
 * the number of walls to put the tile last. The trial must have room for the tile. */
Trial wall_list_with_far_wall(const ExperimentSetup *setup, const Trial *trial, int index,
                              int tiles);
