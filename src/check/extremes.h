/* A trial is a small scene on which the judge tries a collision function, and a trial set is all
 * the trials of one kind. The extreme trials lie at the ends of a set's ranges: the thinnest box at
 * the thinnest wall, the longest move, the longest wall. Chance would seldom put those together, so
 * this module lists them, and each is tried on purpose. */
#pragma once

#include "check/trial_set.h"

/* Returns how many extreme trials the set has. A set made from a user's scene has trials for up to
 * 50 of its walls, the thinnest first, and none if it has no walls. */
int extremes_count(const TrialSet *set);

/* Returns the extreme trial of that number, which is from 0 to extremes_count - 1. The trial has
 * one frame, so it takes one call.
 *
 * In a set made from a user's scene, pass the trial to trial_set_admits before it is used. That
 * fills in its walls, and returns false if it must be skipped, as when its box starts inside a
 * wall. */
Trial extremes_trial(const TrialSet *set, int number);
