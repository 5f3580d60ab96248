/* The keys of [left] and [right]. The value "same" leaves one to the scene. */
#pragma once

#include "formats/syntax/vocabulary.h"
#include "sim/scene.h"

extern const Vocabulary PANE_KEY_NAMES;

/* Changes nothing if it fails. */
bool pane_keys_set(PaneSettings *own, const char *key, const char *value, Error *error);
Phrase pane_keys_value(const PaneSettings *own, const char *key);
void pane_keys_write_section(const PaneSettings *own, const char *name, Text *text);
