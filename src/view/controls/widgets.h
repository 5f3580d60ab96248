/* The buttons, the bar and the menus. Their contents are data for any front end; only the window
 * lays them out and draws them. */
#pragma once

#include "canvas/canvas.h"
#include "playback/snapshot.h"
#include "playback/timeline.h"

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

/* bar.c: the foot of the window, with buttons, the timeline and messages. It has a scale of its
 * own, so that in a small window the buttons stay large enough for a finger. */

typedef struct {
  double scale;
  Rect page, area;
  Buttons buttons;
  Rect timeline;
  Rect hint; /* The line of text under it. */
} Bar;

/* `density` is how many pixels the display has for each of an ordinary one's. */
Bar bar_of(Buttons buttons, PixelSize size, double density);

/* `faded` is how far the buttons have faded, from 0 to 1. */
void bar_draw_buttons(Canvas *canvas, const Bar *bar, double faded);

/* With a `last_frame` of 0 the timeline is left blank. */
void bar_draw_timeline(Canvas *canvas, const Bar *bar, int frame, int last_frame, Events events);
void bar_draw_hint(Canvas *canvas, const Bar *bar, const char *hint);
/* `progress` is that of the work that the message tells of, or below 0. */
void bar_draw_message(Canvas *canvas, const Bar *bar, const char *message, bool is_error,
                      double progress);

/* The frame under a point of the timeline. */
int bar_frame_at(const Bar *bar, int last_frame, double x);

/* menu_view.c: items in groups, on as many pages as they need. The gallery, a pane's methods and
 * the help are each a menu. */

typedef enum {
  ITEM_CARD,      /* A picture, a title and a question. */
  ITEM_ROW,       /* A title and a line on it. */
  ITEM_FIRST_KEY, /* A key in large type, and what it does. */
  ITEM_KEY,
  ITEM_WORD, /* A word. */
} ItemStyle;

/* The strings are borrowed. */
typedef struct {
  ItemStyle style;
  const char *group, *title, *detail;
  int number;   /* Stands before the title, unless it is 0. */
  bool current; /* It is what the window shows now. */
  bool changed;
  bool needs_keyboard;
  /* menu_place sets the rest. */
  Rect box;
  int page;
  bool heads; /* Its group's name stands above it. */
} MenuItem;

enum { MOST_MENU_BUTTONS = 5 };

typedef struct {
  const char *title;
  MenuItem *items;
  int count;
  Button buttons[MOST_MENU_BUTTONS]; /* At the top right. */
  int button_count;
  Rect panel, title_box;
} MenuView;

/* Lays it out in `room`, and adds the buttons that close it and turn its pages. If it `hugs`, the
 * panel is no higher than its items need. */
void menu_place(MenuView *menu, Rect room, bool hugs);

/* All of a page but the cards' pictures, which go into menu_picture_box. */
void menu_draw(Canvas *canvas, const MenuView *menu, int page);
Rect menu_picture_box(const MenuItem *item);
void menu_draw_selection(Canvas *canvas, const MenuItem *item);
