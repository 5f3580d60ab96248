/* The window's own controls, which it draws around and over the lesson: the bar, the menus and the
 * messages. A page has the browser's in their place. */
#pragma once

#include "session/display.h"
#include "session/input.h"
#include "view/controls/widgets.h"

/* Where things are in the window. */
typedef struct {
  Layout layout;
  Bar bar;
} Regions;

Regions chrome_regions(const Session *session);
/* The open menu, laid out on a page of the bar's scale. */
Menu chrome_menu(const Session *session);

/* The lesson with all of them. */
Painter chrome_paint;

/* In chrome_input.c: keys and the mouse. Points are in the window's pixels. */

typedef enum { HELD_NOTHING, HELD_TIMELINE, HELD_MENU } Held;

/* Starts out zeroed, but for the session. */
typedef struct {
  Session *session;
  Held held;
  Vec pixel;   /* Where the pointer is. */
  Vec pressed; /* Where and when it last went down. */
  double pressed_at;
  double turned; /* Notches of the wheel that have not yet turned a menu's page. */
} ChromeInput;

void chrome_key(ChromeInput *input, const char *name, bool repeat);
void chrome_press(ChromeInput *input, Vec pixel, bool by_finger, double now);
void chrome_move(ChromeInput *input, Vec pixel, double now);
void chrome_release(ChromeInput *input);
void chrome_scroll(ChromeInput *input, double notches);
Cursor chrome_cursor(const ChromeInput *input);
