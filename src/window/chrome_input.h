/* TODO */
#pragma once

#include "session/input.h"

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
