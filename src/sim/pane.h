/* A scene as one pane runs it, and how two frame rates keep step. */
#pragma once

#include "sim/scene.h"

/* A shallow copy without the driven keys. Its max_dt, on_hit and numbers are the pane's, and if
 * those are int, so are its rectangles. Its fps stays the common one: ask pane_fps. */
Scene pane_scene(const Scene *scene, int pane);

double pane_fps(const Scene *scene, int pane);
bool panes_differ_in_rate(const Scene *scene);
/* In anything but the method. */
bool panes_differ(const Scene *scene);
/* Whether `numbers` or a pane's own setting is given. */
bool panes_have_settings(const Scene *scene);

/* The timeline counts the faster pane's frames. */
double timeline_fps(const Scene *scene);
/* The pane's own frame at that frame of the timeline. */
int pane_frame_at(const Scene *scene, int pane, int timeline_frame);
/* The frame of the timeline at which the pane makes its own frame. */
int pane_frame_shown_at(const Scene *scene, int pane, int own_frame);

/* A lag names a frame, which two rates do not share. */
bool panes_check_lag(const Scene *scene, Error *error);
