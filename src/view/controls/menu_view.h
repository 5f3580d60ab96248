/* TODO */
#pragma once

#include "view/controls/button.h"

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
