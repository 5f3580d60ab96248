/* What keys, buttons, the pointer and dropped files do, in any front end. Points are in pixels. */
#pragma once

#include "session/controls.h"

/* A key by its name in keys.c. `repeat` says that it is only being held. Returns whether it is a
 * key of the program's. */
bool input_key(Session *session, const char *name, bool repeat);
void input_key_up(Session *session, const char *name);

/* A button that stands for that key; an item of the open menu; the timeline. */
void input_button(Session *session, const char *key);
void input_choose(Session *session, const MenuAction *action);
void input_scrub(Session *session, int frame);

/* A press on the lesson, which pointer_move follows. Returns whether anything there took it. */
bool input_press(Session *session, const Layout *layout, Vec pixel, bool by_finger);
void input_release(Session *session);
/* About that point; over a student's code, it scrolls that. Returns whether a pane is there. */
bool input_zoom(Session *session, const Layout *layout, Vec pixel, double notches);

/* The last four resize: sideways, up and down, and along each diagonal. */
typedef enum {
  CURSOR_NONE,
  CURSOR_ARROW,
  CURSOR_HAND,
  CURSOR_MOVE,
  CURSOR_ACROSS,
  CURSOR_UPRIGHT,
  CURSOR_FALLING,
  CURSOR_RISING
} Cursor;

Cursor input_cursor(const Session *session, const Layout *layout);

/* Returns whether it is open. If not, the notice says why. */
bool input_drop(Session *session, const char *path);
