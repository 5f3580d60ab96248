/* Makes a trial as simple as it can be: few walls, whole numbers, short lengths. */
#pragma once

#include "check/trial.h"

typedef bool StillFails(const Trial *trial, void *context);

/* Only trials with a free start are tried. Whole numbers stay whole. */
void trial_shrink(Trial *trial, StillFails *still_fails, void *context);
