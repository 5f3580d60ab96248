/* TODO */
#pragma once

#include "sim/moment.h"

/* In pace.c: how fast frames are played. */

/* N in "slow motion 1/N": at the scene's own speed, the first event comes after about two
 * seconds. 1 is real time. */
int pace_of_moment(const Moment *moment);

int pace_of_driving(double fps);

/* The next notch, faster for a `way` of 1 and slower for -1. */
int pace_next(int slowdown, int way);
