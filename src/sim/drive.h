/* What the arrow keys do to the first body. */
#pragma once

#include "sim/run.h"

/* About this many frames are played each second while a body is driven. */
enum { DRIVE_FPS = 20 };

/* The velocity with which the first body starts this frame, before gravity. */
Vec drive_velocity(const Run *run, int frame, Vec velocity);

/* Makes these keys held from steer.frame on, in place of all that was pressed from then on.
 * Returns whether that changed the scene. */
bool drive_record(Scene *scene, Steer steer);
