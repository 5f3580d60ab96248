/* Settings with their values, as a command line, a slide or a bookmark lists them. */
#pragma once

#include "files/ini.h"
#include "files/settings.h"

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
