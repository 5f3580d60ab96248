/* The table of keys. The help screen and the manual's list follow it. */
#pragma once

#include <stdbool.h>

/* actions.c does them. */
/* clang-format off */
typedef enum {
  /* Going somewhere. */
  ACTION_PLAY, ACTION_ARROW, ACTION_FRAME, ACTION_PAGE, ACTION_INSIDE, ACTION_EVENT, ACTION_REWIND,
  ACTION_SCENE, ACTION_PREDICT,
  /* Changing the run. */
  ACTION_NEXT_SPEED, ACTION_NUDGE_SPEED, ACTION_LISTED_SPEED, ACTION_TYPE_SPEED, ACTION_LEFT_METHOD,
  ACTION_RIGHT_METHOD, ACTION_FPS, ACTION_DT_LIMIT, ACTION_ON_HIT, ACTION_DRIVE, ACTION_UNDO,
  ACTION_REVERT,
  /* Showing and saving. */
  ACTION_VIEW, ACTION_OVERLAY, ACTION_THEME, ACTION_PACE, ACTION_FIT, ACTION_SAVE_SCENE,
  ACTION_SAVE_PNG, ACTION_SAVE_PDF, ACTION_SAVE_GIF,
  /* The window as a whole. A clicker's "start" sends F5, which must never leave full screen. */
  ACTION_TOGGLE_FULLSCREEN, ACTION_ENTER_FULLSCREEN, ACTION_BLANK, ACTION_HELP, ACTION_GALLERY,
  ACTION_PANE_MENU, ACTION_ESCAPE, ACTION_QUIT,
} Action;
/* clang-format on */

typedef enum {
  MANNER_ONCE,
  MANNER_REPEATS,          /* While its key is held. */
  MANNER_RESTARTS_DRIVING, /* It changes the run, so a driver starts again at frame 0. */
  MANNER_KEEPS_DRIVING,    /* A key of any other manner ends driving first. */
} Manner;

typedef struct {
  const char *name; /* "Right", "Shift+N", "Ctrl+Q", "?". NULL ends a row's list. */
  Action action;
  int value; /* Which way, which view and so on. */
} Key;

enum { MOST_KEYS_IN_ROW = 9 };

/* Keys that share an item of the help. A click on it does what the first does. */
typedef struct {
  const char *group, *shown, *help;
  Manner manner;
  Key keys[MOST_KEYS_IN_ROW + 1];
} KeyRow;

/* NULL past the last. */
const KeyRow *key_row_at(int index);

/* NULL if the key does nothing. Shift is ignored where it has no meaning of its own. */
const Key *key_find(const char *name, Manner *manner);
