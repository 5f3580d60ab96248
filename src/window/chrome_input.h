/* Gives keys and the mouse to the chrome: the buttons, timeline and menus that the desktop window
 * draws itself. Whatever the chrome does not use goes on to the session, the state of the running
 * hitstep. Points are in the window's device pixels, and times are in seconds. */
#pragma once

#include "session/input.h"

/* Held says which part of the chrome the mouse button or finger went down on and still holds. */
typedef enum {
  HELD_NOTHING,  /* No part of the chrome is held, though something in a pane may be. */
  HELD_TIMELINE, /* The frame on screen follows the pointer along the timeline. */
  HELD_MENU      /* The release will be a click or a swipe on the open menu. */
} Held;

/* A ChromeInput remembers the pointer between events. Zero it, and set `session`. */
typedef struct {
  Session *session; /* The session is borrowed. */
  Held held;
  Vec pixel;   /* The pointer is here now. */
  Vec pressed; /* The pointer last went down here. */
  /* The pointer last went down at this time. It is 0 if that press cannot begin a double click. A
   * double click has no action of its own: its second press is ignored if the first opened a
   * menu. */
  double pressed_at;
  /* The wheel has moved by this many notches that have not yet turned a menu's page. */
  double turned;
} ChromeInput;

/* Handles a key that went down, by a name such as "Right" or "Ctrl+Q". `repeat` says that the
 * keyboard is repeating a key that is held down. An open menu takes the keys that move its
 * selection, and Enter. The help, a menu that lists the keys, takes only those that turn its pages.
 * Any other key goes to the session. Every key ends a hold on the timeline or on a menu. */
void chrome_key(ChromeInput *input, const char *name, bool repeat);

/* Handles the left mouse button or a finger going down. A button or the timeline acts at once, and
 * a pane, which is one half of the split screen, begins a drag. The picture's title opens the menu
 * of scenes or slides, and a pane's title opens that pane's menu. An open menu waits for the
 * release. Otherwise, a press on a blank screen only brings the picture back. */
void chrome_press(ChromeInput *input, Vec pixel, bool by_finger, double now);

/* Handles a movement of the pointer, which selects the menu item under it or continues a drag. */
void chrome_move(ChromeInput *input, Vec pixel, double now);

/* Handles the left mouse button or a finger going up at `input->pixel`, which ends any drag. If the
 * press came while a menu was open, a click chooses an item, and a click outside closes the menu. A
 * swipe left or up then turns to the menu's next page, and one right or down turns back. */
void chrome_release(ChromeInput *input);

/* Handles the mouse wheel. Positive `notches` turn an open menu's page back. With no menu, they
 * zoom in on the pane under the pointer, or scroll a student's code up. */
void chrome_scroll(ChromeInput *input, double notches);

/* Returns the shape that the mouse pointer should have where it is now. */
Cursor chrome_cursor(const ChromeInput *input);
