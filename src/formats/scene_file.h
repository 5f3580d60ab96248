/* A scene from the text of its file, and back. */
#pragma once

#include "formats/syntax/ini.h"
#include "sim/scene.h"

/* Reads the items from number `first` on. Returns NULL after an error. */
Scene *scene_from_ini(const Ini *ini, int first, Error *error);

Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error);

/* "[scene]" or "[body]" if it has such a key, else NULL. */
const char *scene_section_of_key(const char *key);

/* A shallow copy with only what a file can hold: at its written frame rate and its own speed. */
Scene scene_as_written(const Scene *scene);
/* The text reads back equal to that. */
void scene_write(const Scene *scene, Text *text);

/* Writes the chosen speed and frame rate into the bodies' own velocities, so that a file gives the
 * same run. If a file could not hold those, it fails and changes nothing. */
bool scene_adopt_speed(Scene *scene, Error *error);

/* For a copy that is to be written into `folder`: names the students' files as seen from there. */
void scene_name_files_from(Scene *scene, const char *folder);
