/* The pace is how fast frames are played on the screen. It never reaches the simulation, so it
 * changes no result. A pace is given as a slowdown: the N in "slow motion 1/N", from 1 for real
 * time to SLOWEST_PACE. */
#pragma once

#include "sim/moment.h"

/* Returns the slowdown at which to play the moment's scene. That is moment->look.slowdown if it is
 * above 0, or else pace_of_driving if the scene has recorded arrow keys. Otherwise it is chosen so
 * that the first hit or tunneling, or else the end, comes after about two seconds, though at least
 * one frame plays each second. Finding that frame takes up to a few milliseconds of simulation. If
 * none is found that early, the slowdown is 1.
 *
 * The choice goes by the speed and the common frame rate that the scene was written with, so the
 * user can change those and keep the pace. A pane's own frame rate does count. */
int pace_of_moment(const Moment *moment);

/* Returns the slowdown at which a scene of `fps` frames a second is played while the user drives a
 * body with the arrow keys. About DRIVE_FPS frames then play each second, or `fps` if that is
 * fewer. */
int pace_of_driving(double fps);

/* Returns the slowdown that is one notch faster than `slowdown`, and so smaller, if `way` is 1, or
 * one notch slower if it is -1. A notch is a factor of about 1.5. The result stays from 1 to
 * SLOWEST_PACE. */
int pace_next(int slowdown, int way);
