/* The buttons, the bar and the menus. Their contents are data for any front end; only the window
 * lays them out and draws them. */
#pragma once

#include "canvas/canvas.h"

/* button.c: each does what a key does, and names that key under it. */

/* A button's height, and its width if it has an icon: 47 px at 1366x768. */
#define BUTTON_SIZE 66.0
#define BUTTON_GAP 6.0
#define KEY_NAME_HEIGHT 32.0

enum { SIZE_KEY_NAME = 21 };

typedef enum {
  ICON_NONE,
  ICON_RESTART,
  ICON_BACK,
  ICON_ON,
  ICON_PLAY,
  ICON_PAUSE,
  ICON_UP,
  ICON_DOWN
} Icon;

/* In the bar's order. The timeline stands before the tools. */
typedef enum {
  GROUP_LECTURE,
  GROUP_TRANSPORT,
  GROUP_SPEEDS,
  GROUP_TOOLS,
  GROUP_CHANGED
} ButtonGroup;

typedef struct {
  const char *key;      /* Its name in the table of keys. */
  const char *key_name; /* As it is shown. */
  char label[24];
  Icon icon;    /* Drawn in place of the label. */
  double width; /* 0: it is square. */
  bool chosen;
  bool switches; /* It is on or off, which `chosen` says. */
  bool idle;     /* It has nothing to do on this slide. */
  ButtonGroup group;
  Rect box; /* Set by the layout. */
} Button;

enum { MOST_BUTTONS = 24 };

/* In the order of their groups. */
typedef struct {
  Button items[MOST_BUTTONS];
  int count;
} Buttons;

static inline double button_width(const Button *button) {
  return button->width > 0 ? button->width : BUTTON_SIZE;
}

void button_draw(Canvas *canvas, const Button *button);

/* The key of the button at that point, or NULL. */
const char *button_key_at(const Button *buttons, int count, Vec point);
