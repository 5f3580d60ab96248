/* A session with no window, for tests that press keys. */
#pragma once

#include "canvas/canvas.h"
#include "cli/options.h"
#include "window/chrome.h"
#include "window/chrome_input.h"

typedef struct {
  FilePath line;
  Options options;
  Session session;
  ChromeInput input;
} Desk;

/* `arguments` are parted by single spaces. */
Desk *desk_open(const char *arguments);
void desk_close(Desk *desk);

/* Presses keys, parted by single spaces, and lets each finish its work. */
void desk_press(Desk *desk, const char *keys);

/* Lets time pass, in the steps that the session asks for. */
void desk_wait(Desk *desk, double seconds);

const Snapshot *desk_snapshot(const Desk *desk);

/* The session's size is 1920x1080, where a unit is a pixel. */
Vec desk_pixel(const Desk *desk, double x, double y);
void desk_drag(Desk *desk, Vec from, Vec to);

void desk_click(Desk *desk, Vec pixel);
/* Clicks the first text in the window that contains this, or the button of that key. */
void desk_click_text(Desk *desk, const char *text);
void desk_click_button(Desk *desk, const char *key);

bool desk_shows(Desk *desk, const char *text);

/* All text in the window. Release `items` with free(). */
TextLog desk_text(Desk *desk);
