/* A trial is a small scene on which the judge tries a collision function, and a trial set is all
 * the trials of one kind. The extreme trials lie at the ends of a set's ranges: the thinnest box at
 * the thinnest wall, the longest move, the longest wall. Chance would seldom put those together, so
 * this module lists them, and each is tried on purpose. */
#pragma once

#include "check/trial_set.h"

/* Returns how many extreme trials the set has. */
int extremes_count(const TrialSet *set);

/* Returns the extreme trial of that number, which is from 0 to extremes_count - 1. The trial has
 * one frame. In a set made from a user's scene, its box may start inside a wall and its walls are
 * not filled in yet, so pass it to trial_set_admits before it is used. */
Trial extremes_trial(const TrialSet *set, int number);
