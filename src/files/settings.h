/* The one table by which options, slides and a picture's saved state set a moment. */
#pragma once

#include "files/words.h"
#include "playback/moment.h"

typedef struct {
  const char *name;
  const char *argument; /* For the help. NULL: as an option, it is a flag that means "yes". */
  const char *help;
  bool (*read)(Moment *moment, const char *value, Error *error);
  /* Returns whether there is anything to write. NULL: it changes the scene, and may repeat. */
  bool (*write)(const Moment *moment, Phrase *value);
} Setting;

Words settings_names(void);
const Setting *setting_at(int index);

/* A "key = value" line for each setting in which the moment differs from its bare scene. */
void settings_write(const Moment *moment, Text *text);
