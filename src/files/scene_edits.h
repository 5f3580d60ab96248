/* The settings that change a scene as a drag does. Each value is "NAME: numbers". */
#pragma once

#include "base/text.h"
#include "playback/moment.h"

bool scene_edit_rect(Moment *moment, const char *value, Error *error);
bool scene_edit_velocity(Moment *moment, const char *value, Error *error);

/* The scene with the run's settings written into it, so that it gives the same run by itself.
 * Returns NULL if a file could not hold it. */
Scene *scene_with_settings(const Scene *scene, const RunSettings *settings, Error *error);
