/* The table of keys. The help screen is drawn from it. */
#pragma once

#include "app/session/session.h"

typedef enum {
  ACTION_ONCE,
  ACTION_REPEATS,          /* While its key is held. */
  ACTION_RESTARTS_DRIVING, /* It changes the run, so a driver starts again at frame 0. */
  ACTION_KEEPS_DRIVING,    /* Any other action ends drive mode first. */
} Manner;

typedef struct {
  /* Key names, parted by ", ": "Right", "Shift+N", "Ctrl+Q", "?". */
  const char *keys;
  const char *shown; /* In place of `keys` in the help, or NULL. */
  const char *help;
  /* `which` says which of the keys it was, from 0. */
  void (*run)(Session *session, int which);
  Manner manner;
} Action;

int action_count(void);
const Action *action_at(int index);

/* Gives a key's name in the row. Returns false past the last. */
bool action_key(const Action *action, int which, Phrase *name);

/* Does what the key does. `repeat` says that it is only being held. */
void actions_press(Session *session, const char *key, bool repeat);
