/* The one table by which options, slides and a picture's saved state set a moment. */
#pragma once

#include "files/ini.h"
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

typedef struct {
  const Setting *setting;
  char *value;
  int line; /* 0: from the command line. */
} Assignment;

/* Starts out zeroed. */
typedef struct {
  Assignment *items;
  int count;
} Assignments;

Words settings_names(void);
const Setting *setting_at(int index);

/* Fails if the setting is in the list already and may not repeat. */
bool assignments_add(Assignments *list, const Setting *setting, const char *value, int line,
                     Error *error);
/* The same for a line of a file. For an unknown key, the error says that it is not `what`, and
 * may suggest one of `others`. */
bool assignments_add_item(Assignments *list, const IniItem *item, Words others, const char *what,
                          Error *error);
void assignments_free(Assignments *list);
bool assignments_have(const Assignments *list, const char *name);

/* Applies them in the table's order, so --speed comes after --fps however they were typed. After
 * an error, *failed is the one that caused it. */
bool assignments_apply(const Assignments *list, Moment *moment, const Assignment **failed,
                       Error *error);

/* A "key = value" line for each setting in which the moment differs from its bare scene. */
void settings_write(const Moment *moment, Text *text);
