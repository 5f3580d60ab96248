/* An assignment is one setting with the text of its value, such as `--speed 48` on the command line
 * or `speed = 48` in a file. A command line, a link to the web page, a lecture's slide and a saved
 * PNG each give a list of assignments. The settings that they may give are called options. The
 * values stay unread until the list is applied to a moment, which is a scene, how it is shown, and
 * the frame that is shown. */
#pragma once

#include "formats/settings.h"
#include "formats/syntax/ini.h"

typedef struct {
  const Setting *setting;
  char *value; /* The list owns this text. */
  int line;    /* The assignment is on this line of the list's file, if the list has a file. */
} Assignment;

/* The list keeps assignments in the order in which they were added. A zeroed list is empty. */
typedef struct {
  /* Errors name this file, and the string is borrowed. It is NULL if the list comes from the
   * command line or a link. */
  const char *file_name;
  Assignment *items;
  int count;
  bool from_link; /* The list comes from a link, so errors say "speed" and not "--speed". */
} Assignments;

/* Appends an assignment with a copy of `value`. Returns false and sets `error` if the list already
 * has this setting and the setting may not be repeated. */
bool assignments_add(Assignments *list, const Setting *setting, const char *value, int line,
                     Error *error);

/* Appends a "key = value" line whose key is the name of an option. Returns false and sets `error`
 * if the key is unknown, or is repeated when it may not be.
 *
 * For an unknown key the error says that it is not `what`, such as "a key of [slide]". `others`
 * lists the keys that are no options and that the caller reads itself, so that the error can
 * suggest one of them too. If `item` has one of those keys, the caller is assumed to have read that
 * key already, and the error says that it is given twice. */
bool assignments_add_item(Assignments *list, const IniItem *item, Vocabulary others,
                          const char *what, Error *error);

/* Frees the assignments and leaves the list zeroed. */
void assignments_free(Assignments *list);

/* Returns how much two lists differ: the length of the longer one, less the number of assignments
 * that they share. So 0 means that they are alike, and one assignment in place of another counts as
 * 1. A shared assignment has the same setting and the same text in both lists, and follows the same
 * number of other assignments of that setting. */
int assignments_distance(const Assignments *a, const Assignments *b);

/* Returns the first assignment of the setting with exactly this name, such as "speed", or NULL if
 * there is none. */
const Assignment *assignments_find(const Assignments *list, const char *name);

/* Reads each value into the moment. The order is that of the table of settings, so --speed is
 * applied after --fps however they were typed. An assignment that is malformed or does not fit the
 * scene is skipped, and the others are still applied. Returns false if any was skipped, and `error`
 * then describes the first.
 *
 * It also fails if the scene ends up with both a lag (a frame with a duration of its own) and a
 * different frame rate in each half of the split screen. Both halves then go back to the scene's
 * rate. */
bool assignments_apply(const Assignments *list, Moment *moment, Error *error);
