/* The trials that a check searches. */
#pragma once

#include "check/trial.h"

/* A trial of one frame with a free start. A seed gives the same one on every machine. */
Trial trial_generate(int seed, bool whole_only);
