/* Takes the user's keys, clicks and dropped files from either front end (the desktop window or the
 * web page), and applies them to a session, the state of one running hitstep. The lesson is the
 * part of the screen with the heading and the panes, and `layout` is its current layout. A pane is
 * one half of the split screen. It shows the scene's world, or a chart of results against speed.
 * Each `pixel` is in device pixels from the top left corner, and `now` is in seconds.
 *
 * The user may be in the middle of a drag, of steering a body with the arrow keys, or of typing a
 * speed, or may have made the screen blank (black). Several functions here end those first. A drag
 * or steering then keeps its edit, but a half-typed speed is dropped. */
#pragma once

#include "session/controls.h"

/* Handles a key that went down. `name` is such as "Right", "Shift+N", "Ctrl+S" or "?", and its
 * letter case matters. `repeat` says that the key is only being held. Steering a body has first
 * claim on the key, then typing a speed, and then the table of keys in session/keys.c. Returns
 * false if hitstep has no use for the key.
 *
 * The front end itself must handle the keys that move through an open menu, and a key that ends a
 * blank screen. */
bool input_key(Session *session, const char *name, bool repeat);

/* Handles a key that went up. That matters only for the arrows, while they steer a body. */
void input_key_up(Session *session, const char *name);

/* Handles a click on the button that stands for the key of that name. It first ends any drag,
 * steering, typing or blank screen. With "", that is all that it does. */
void input_button(Session *session, const char *key);

/* Handles the choice of an item in the open menu: closes the menu and carries out the action. It
 * first ends any drag, steering, typing or blank screen. */
void input_choose(Session *session, const MenuAction *action);

/* Handles a click or drag on the timeline: pauses at `frame`. It first ends any drag in a pane, and
 * any steering, typing or blank screen. */
void input_scrub(Session *session, int frame);

/* Handles a mouse button or finger that goes down, and first ends any steering or typing. If the
 * screen is blank, it brings the picture back and returns true. Otherwise it clears the message at
 * the foot of the screen, and returns whether the press is on a pane's world or chart. Such a press
 * may begin a drag, so report the movement that follows to pointer_move. After false, the front end
 * may give the press to its own controls. */
bool input_press(Session *session, const Layout *layout, Vec pixel, bool by_finger, double now);

/* Handles a mouse button or finger that goes up, which completes a click or a drag. */
void input_release(Session *session);

/* Handles the mouse wheel. Over a pane's world it zooms about `pixel`, and over a student's code it
 * scrolls. Positive `notches` zoom in or scroll up. Returns false if there is nothing there to zoom
 * or scroll, or if the screen is blank. */
bool input_zoom(Session *session, const Layout *layout, Vec pixel, double notches);

/* A Cursor is a shape of the mouse pointer. */
typedef enum {
  CURSOR_NONE,        /* The pointer is hidden. */
  CURSOR_ARROW,       /* The ordinary arrow shows that there is nothing special to grab. */
  CURSOR_HAND,        /* A hand shows something to click, or the tip of a velocity arrow to drag. */
  CURSOR_MOVE,        /* A drag moves the whole wall or body. */
  CURSOR_RESIZE_WE,   /* A drag resizes by the left or right side. */
  CURSOR_RESIZE_NS,   /* A drag resizes by the top or bottom side. */
  CURSOR_RESIZE_NWSE, /* A drag resizes by the top left or bottom right corner. */
  CURSOR_RESIZE_NESW  /* A drag resizes by the bottom left or top right corner. */
} Cursor;

/* Returns the shape that suits what the mouse holds, or else what it is over in the lesson. The
 * result is CURSOR_NONE on a blank screen, and in full screen once the mouse has been idle for so
 * long that the buttons have faded out. */
Cursor input_cursor(const Session *session, const Layout *layout);

/* Opens a scene, a lecture (a file of slides), a saved PNG or a student's C or C++ file. `path` may
 * also be a link to hitstep's web page, or a built-in name. It first ends any drag, steering,
 * typing or blank screen, and closes any menu. Returns false, and shows the user the reason, if
 * `path` cannot be opened.
 *
 * A student's file goes into the left pane, unless the right one is shown alone, or both are shown
 * and the right one has that file already. The file always counts as opened, since its pane says
 * why if it cannot run. */
bool input_open(Session *session, const char *path);

/* Ends any drag, driving, typing or blank screen. Call it before handling a click, a dropped file
 * or the browser's Back button. */
void input_interrupt(Session *session);
