/* A desk lets a test use hitstep as a person would, but with no window. The test presses keys,
 * clicks and drags, and then reads what the window would show. The desk has its own clock, which
 * moves only in desk_wait and desk_drag.
 *
 * Points are in the window's device pixels. The window measures 1920x1080 until the test calls
 * session_resize. A function here fails the current test if it cannot do what it is asked. */
#pragma once

#include "canvas/canvas.h"
#include "cli/options.h"
#include "window/chrome.h"
#include "window/chrome_input.h"

/* A Desk holds one running hitstep. A test may use `session` and `input` directly. */
typedef struct {
  FilePath line;     /* `line` is a copy of the command line, cut up into its words. */
  Options options;   /* The options were parsed from `line`, and point into it. */
  Session session;   /* The session holds all of hitstep's state. Its clock starts at 1 second. */
  ChromeInput input; /* Keys and the mouse reach the window's buttons and menus through `input`. */
} Desk;

/* Starts hitstep with a command line such as "thin-wall --frame 3", or "" for the default scene.
 * Spaces separate the arguments, of which there may be up to 32. There is no quoting. The function
 * returns once the first picture is ready. Release the desk with desk_close. */
Desk *desk_open(const char *arguments);

/* Stops the session, and frees the desk. */
void desk_close(Desk *desk);

/* Presses the keys in turn. Single spaces separate their names, as in "Tab Shift+Up Ctrl+Z". After
 * each key, it waits for any simulating or compiling to finish. No key is released, so an arrow key
 * that steers a box stays held until the test calls input_key_up. */
void desk_press(Desk *desk, const char *keys);

/* Moves the desk's clock on by `seconds`, without sleeping. On the way, it updates the session at
 * each time that the session asks for, so a scene plays as it would in a window. */
void desk_wait(Desk *desk, double seconds);

/* Returns the snapshot, which holds all that is drawn of the scene just now. The session owns it,
 * and it is valid until the session changes. */
const Snapshot *desk_snapshot(const Desk *desk);

/* Returns the point of the window at which the right pane (the right half of the split screen)
 * shows the position (x, y), which is in the scene's own px. Both panes must be shown, and the
 * window must measure 1920x1080. */
Vec desk_pixel(const Desk *desk, double x, double y);

/* Presses the mouse button at `from`, moves the mouse to `to` in two halves, and releases the
 * button. That takes 0.02 seconds on the desk's clock. */
void desk_drag(Desk *desk, Vec from, Vec to);

/* Moves the mouse to `pixel`, clicks there, and waits for any simulating or compiling to finish. */
void desk_click(Desk *desk, Vec pixel);

/* Changes one character of the text that "Edit scene" would show, as a key press there does. The
 * seed picks the character and its replacement, which may make a mistake. */
void desk_type_at_random(Session *session, int seed);

/* Clicks the middle of the first line of text that contains `text`, in the order of drawing. */
void desk_click_text(Desk *desk, const char *text);

/* Clicks the button in the window's bar that does the same as `key`, such as "PageDown". The click
 * lands near one of the button's corners. */
void desk_click_button(Desk *desk, const char *key);

/* Returns whether any one line of text in the window contains `text`. */
bool desk_shows(Desk *desk, const char *text);

/* Returns every line of text in the window, with its box and its size, in the order of drawing.
 * Release the log's `items` with free(). */
TextLog desk_text(Desk *desk);
