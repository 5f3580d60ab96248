/* A button does what one key of the keyboard does, and usually names that key underneath. A Button
 * is plain data, which both front ends use. The web page makes an HTML element of it, and only the
 * desktop window lays it out and draws it. Lengths are in canvas units, which the canvas's scale
 * turns into device pixels. */
#pragma once

#include "canvas/canvas.h"

/* Every button is this high, and a square one this wide. That comes to 47 pixels at 1366x768. */
#define BUTTON_SIZE 66.0
/* Neighbouring buttons of a group are this far apart. */
#define BUTTON_GAP 6.0
/* The line under a button, which names its key, is this high. */
#define KEY_NAME_HEIGHT 32.0

/* The name of a button's key is drawn at this text size. */
enum { SIZE_KEY_NAME = 21 };

/* An Icon is a symbol that a button shows in place of its label. */
typedef enum {
  ICON_NONE,    /* The button shows its label. */
  ICON_RESTART, /* A triangle points left, at a bar. */
  ICON_BACK,    /* A triangle points left, for one frame or step back. */
  ICON_FORWARD, /* A triangle points right, for one frame or step forward. */
  ICON_PLAY,
  ICON_PAUSE,
  ICON_UP,
  ICON_DOWN,
  ICON_MAGNIFIER
} Icon;

/* The bar at the foot of the window keeps its buttons in groups. The first four stand in this order
 * from left to right, with the timeline before GROUP_TOOLS. */
typedef enum {
  GROUP_LECTURE,   /* These buttons move through a lecture's slides, or end the lecture. */
  GROUP_TRANSPORT, /* These buttons restart, play and step the run, and switch the close-up. */
  GROUP_SPEEDS,    /* Each of these buttons chooses one of the scene's speeds. */
  GROUP_TOOLS,     /* These buttons switch views, save a picture, and open menus. */
  /* This group's one button shows that the user has changed the scene or slide, and puts it back.
   * It stands at the right end of the timeline. */
  GROUP_CHANGED
} ButtonGroup;

/* A Button borrows its two strings. */
typedef struct {
  const char *key;      /* A click presses the key of this name, such as "PageUp". */
  const char *key_name; /* This text is shown under the button, such as "PgUp". It may be "". */
  char label[24];       /* The label is shown on the button, unless it has an icon. */
  Icon icon;
  double width; /* The button asks for this width. With 0, it asks to be square. */
  bool chosen;  /* The button is highlighted. */
  /* The button is a switch, and is on if it is `chosen`. Only the web page reads this flag. */
  bool switches;
  /* The button is disabled, because the slide on screen has only text. The functions below ignore
   * this flag, so leave such a button out before calling them. */
  bool idle;
  ButtonGroup group; /* The group matters only in the bar, and not in a menu. */
  Rect box;          /* Laying out the bar or the menu sets the button's rectangle. */
} Button;

enum { MOST_BUTTONS = 24 };

/* Buttons holds the bar's buttons, which must be sorted by their group. */
typedef struct {
  Button items[MOST_BUTTONS];
  int count;
} Buttons;

/* Returns the width that the button asks for. A layout may give it another. */
static inline double button_width(const Button *button) {
  return button->width > 0 ? button->width : BUTTON_SIZE;
}

/* Draws the button in its `box`, and the name of its key under that. */
void button_draw(Canvas *canvas, const Button *button);

/* Returns the `key` of the first of `count` buttons that is at `point`, or NULL if none is. The
 * name under a button, and half of the gap around it, count as part of the button. */
const char *button_key_at(const Button *buttons, int count, Vec point);
