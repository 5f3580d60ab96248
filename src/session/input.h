/* What keys, the mouse and dropped files do. Points are in the window's pixels. */
#pragma once

#include "session/controls.h"

/* A key by its name in keys.c. `repeat` says that it is only being held. Returns whether it is a
 * key of the program's. */
bool input_key(Session *session, const char *name, bool repeat);
void input_key_up(Session *session, const char *name);

void input_press(Session *session, Vec pixel);
void input_move(Session *session, Vec pixel, double now);
void input_release(Session *session);
void input_scroll(Session *session, double notches);
/* What the mouse holds or could take hold of. */
Grip input_grip(const Session *session);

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

Cursor input_cursor(const Session *session);

void input_drop(Session *session, const char *path);
