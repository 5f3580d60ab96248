/* A scene from the text of its file, in scene_read.c, and back, in scene_write.c. */
#pragma once

#include "formats/syntax/ini.h"
#include "sim/scene.h"

/* Reads the items from number `first` on. Returns NULL after an error. */
Scene *scene_from_ini(const Ini *ini, int first, Error *error);

Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error);

/* The text reads back equal, but at the scene's written frame rate and its own speed. */
void scene_write(const Scene *scene, Text *text);

/* For a copy that is to be written into `folder`: names the students' files as seen from there. */
void scene_name_files_from(Scene *scene, const char *folder);
