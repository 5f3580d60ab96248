/* Settings with their values, as a command line, a slide or a bookmark lists them. */
#pragma once

#include "formats/settings.h"
#include "formats/syntax/ini.h"

typedef struct {
  const Setting *setting;
  char *value;
  int line;
} Assignment;

/* Starts out zeroed. */
typedef struct {
  const char *file_name; /* Borrowed. NULL: they are from the command line or a link. */
  Assignment *items;
  int count;
  bool are_of_link;
} Assignments;

/* Fails if the setting is in the list already and may not repeat. */
bool assignments_add(Assignments *list, const Setting *setting, const char *value, int line,
                     Error *error);
/* The same for a line of a file. For an unknown key, the error says that it is not `what`, and
 * may suggest one of `others`. */
bool assignments_add_item(Assignments *list, const IniItem *item, Vocabulary others,
                          const char *what, Error *error);
void assignments_free(Assignments *list);
/* How many must be added, dropped or changed to make one list of the other. Order counts only among
 * those of one setting. */
int assignments_distance(const Assignments *a, const Assignments *b);
/* The first that sets this, or NULL. */
const Assignment *assignments_find(const Assignments *list, const char *name);

/* Applies them in the table's order, so --speed comes after --fps however they were typed. One that
 * does not fit is passed over, and the error is about the first such. */
bool assignments_apply(const Assignments *list, Moment *moment, Error *error);
