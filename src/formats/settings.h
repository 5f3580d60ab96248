/* The one table by which options, slides and a picture's saved state set a moment. */
#pragma once

#include "formats/syntax/vocabulary.h"
#include "playback/moment.h"

typedef struct {
  const char *name;
  const char *argument; /* For the help. NULL: as an option, it is a flag that means "yes". */
  const char *help;
  /* NULL: it is the scene file's key of that name, as "frames", or "left-fps" for [left]. */
  bool (*read)(Moment *moment, const char *value, Error *error);
  bool repeats;
} Setting;

extern const Vocabulary SETTING_NAMES;
extern const Setting SETTINGS[];

/* "fps" for the setting "left-fps" and the left pane. NULL if it is none of that pane's own. */
const char *setting_pane_key(const Setting *setting, int pane);
bool setting_apply(const Setting *setting, Moment *moment, const char *value, Error *error);

/* A "key = value" line for all of the moment that scene_write leaves out. */
void settings_write(const Moment *moment, Text *text);
