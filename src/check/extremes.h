/* The trials that lie at the ends of a world's ranges: the thinnest box at the thinnest wall, the
 * longest move, the longest wall. Chance would seldom put those together, so each is tried on
 * purpose. */
#pragma once

#include "check/trial.h"

int extremes_count(const World *world);

/* Returns the trial of that number, from 0 up to the count. It has one frame. In a game its start
 * may not be free, so pass it to world_admits before it is used. */
Trial extremes_trial(const World *world, int number);
