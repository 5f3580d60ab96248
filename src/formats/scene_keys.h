/* The keys of a scene file's sections. */
#pragma once

#include "formats/syntax/ini.h"

#include "playback/moment.h"

/* Each reads the section that starts at item number `section`. */
bool scene_keys_read_scene(const Ini *ini, int section, Scene *scene, Error *error);

bool scene_keys_read_pane(const Ini *ini, int section, Scene *scene, Error *error);

/* Adds a body whose name is already set. The scene's fps and size must be known. */
bool scene_keys_read_body(const Ini *ini, int section, Scene *scene, Error *error);

/* As the line "key = value" under [scene] does. It must be one of that section's keys. */
bool scene_keys_set(Scene *scene, const char *key, const char *value, Error *error);

/* "[scene]" or "[body]" if it has such a key, else NULL. */
const char *scene_keys_section_of(const char *key);

/* Whether the body may start at this place; if not, says why. */
bool scene_check_start(const Scene *scene, const char *name, Rect place, Error *error);

/* In held_keys.c: a [drive] section, with lines such as "12 = right up" and "30 = none". */
bool held_keys_read_section(const Ini *ini, int section, Scene *scene, Error *error);
void held_keys_write_section(const Scene *scene, Text *text);

/* The same on one line, "12: right up, 30: none", in place of the scene's own. */
bool held_keys_read_line(const char *line, Scene *scene, Error *error);

/* In scene_edits.c: settings that change a scene as a drag does. Each value is "NAME: numbers". */
bool scene_edit_rect(Moment *moment, const char *value, Error *error);
bool scene_edit_velocity(Moment *moment, const char *value, Error *error);

/* Writes the chosen speed and frame rate into the bodies' own velocities, so that a file gives the
 * same run. If a file could not hold those, it fails and changes nothing. */
bool scene_adopt_speed(Scene *scene, Error *error);
