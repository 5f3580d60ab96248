/* Driven input as text: the frames at which the held arrow keys change. */
#pragma once

#include "files/ini.h"
#include "sim/scene.h"

/* A [drive] section, with lines such as "12 = right up" and "30 = none". */
bool steers_read_section(const Ini *ini, int section, Scene *scene, Error *error);
void steers_write_section(const Scene *scene, Text *text);

/* The same on one line, "12: right up, 30: none", in place of the scene's own. */
bool steers_read_line(const char *line, Scene *scene, Error *error);
