/* A scene from the sections of its file. */
#pragma once

#include "files/ini.h"
#include "sim/scene.h"

/* Reads the items from number `first` on. Returns NULL after an error. */
Scene *scene_from_ini(const Ini *ini, int first, Error *error);

Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error);
