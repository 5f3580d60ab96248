/* The paragraph that tells a student all that the worksheet's rows depend on. */
#pragma once

#include "playback/exercise.h"

Phrase worksheet_givens(const Exercise *exercise);
