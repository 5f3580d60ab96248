/* The keys of a scene file's [scene] and [body] sections. */
#pragma once

#include "files/ini.h"
#include "sim/scene.h"

/* Each reads the section that starts at item number `section`. */
bool scene_keys_read_scene(const Ini *ini, int section, Scene *scene, Error *error);

/* Adds a body whose name is already set. The scene's fps and size must be known. */
bool scene_keys_read_body(const Ini *ini, int section, Scene *scene, Error *error);

/* "[scene]" or "[body]" if it has such a key, else NULL. */
const char *scene_keys_section_of(const char *key);

/* Whether the body may start at this place; if not, says why. */
bool scene_check_start(const Scene *scene, const char *name, Rect place, Error *error);
