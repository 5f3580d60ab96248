/* Holds the one table of keys, which says what each key does to a session (the state of one running
 * hitstep). Buttons work by pressing these keys, and the help and the manual list them. */
#pragma once

#include "session/session.h"

/* Each KeyTrait is a bit that makes an exception to how keys usually work. A key with no traits
 * acts once, however long it is held. Before it acts, it ends driving (steering a body with the
 * arrows), clears the message at the foot of the screen and closes any menu. Every key also ends a
 * drag, whatever its traits. */
typedef enum {
  KEY_REPEATS = 1,       /* The key acts again and again while it is held. */
  KEY_KEEPS_DRIVING = 2, /* The key does not end driving. */
  /* If driving was on, it starts again at frame 0 after the key has acted. */
  KEY_RESTARTS_DRIVING = 4,
  KEY_KEEPS_NOTICE = 8, /* The key does not clear the message. */
  KEY_KEEPS_MENU = 16,  /* The key does not close the menu first. */
  /* The key can do without a simulation, so it also acts on a slide that shows only text. There,
   * the function of a key without this trait is not called. */
  KEY_NEEDS_NO_RUN = 32,
  KEY_NEEDS_KEYBOARD = 64, /* The help leaves the row out if there is only a touch screen. */
} KeyTrait;

/* A Key is one of the keys in a row of the table. */
typedef struct {
  const char *name; /* Names look like "Right", "Shift+N", "Ctrl+Q" and "?". */
  int value;        /* The row's function gets this, such as 1 for forward and -1 for back. */
} Key;

/* A KeyPress is what a row's function is called with: the key's value and the session. */
typedef struct KeyPress KeyPress;

enum { MOST_KEYS_IN_ROW = 9 };

/* A KeyRow holds keys that share a function and one item of the help. A click on that item presses
 * the first of them. A row with no keys and no function only tells what the mouse does. */
typedef struct {
  const char *group;              /* The help lists the row under this heading. */
  const char *shown;              /* The help writes the keys like this: "F, F11". */
  const char *help;               /* The help says what the keys do: "Full screen". */
  void (*function)(KeyPress);     /* This function does the keys' work. */
  unsigned traits;                /* These KeyTrait bits hold for every key of the row. */
  Key keys[MOST_KEYS_IN_ROW + 1]; /* A key whose name is NULL ends the list. */
} KeyRow;

/* Returns a row of the table, counting from 0 in the help's order, or NULL past the last. */
const KeyRow *key_row_at(int index);

/* Does what the key of that name does. The name must match the table's exactly, in letter case too.
 * "Shift+" is ignored where it has no meaning of its own. `repeat` says that the key is only being
 * held. Returns whether the table has the key, even if it did nothing this time.
 *
 * A key from the keyboard should go to input_key instead. That offers it first to driving and to
 * the typing of a speed, which this function does not. */
bool key_press(Session *session, const char *name, bool repeat);
