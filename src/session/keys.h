/* The table of keys, and what each does. Buttons press them, and the help and the manual list them.
 */
#pragma once

#include "session/session.h"

/* Without these, a key works once however long it is held. It ends driving, clears the message and
 * closes a menu first, and does nothing more on a slide of text. */
typedef enum {
  KEY_REPEATS = 1,
  KEY_KEEPS_DRIVING = 2,
  KEY_RESTARTS_DRIVING = 4, /* It changes the run, so a driver starts again at frame 0. */
  KEY_KEEPS_NOTICE = 8,
  KEY_KEEPS_MENU = 16,
  KEY_NEEDS_NO_RUN = 32,
  KEY_NEEDS_KEYBOARD = 64, /* Without one, the help leaves it out. */
} KeyTrait;

typedef struct {
  const char *name; /* "Right", "Shift+N", "Ctrl+Q", "?". NULL ends a row's list. */
  int value;        /* For the row's function: which way, which view and so on. */
} Key;

typedef struct KeyPress KeyPress;

enum { MOST_KEYS_IN_ROW = 9 };

/* Keys that share a function and an item of the help. A click on it does what the first does. */
typedef struct {
  const char *group, *shown, *help;
  void (*function)(KeyPress);
  unsigned traits;
  Key keys[MOST_KEYS_IN_ROW + 1];
} KeyRow;

/* NULL past the last. */
const KeyRow *key_row_at(int index);

/* Returns whether there is such a key. Shift is ignored where it has no meaning of its own.
 * `repeat` says that it is only being held. */
bool key_press(Session *session, const char *name, bool repeat);
