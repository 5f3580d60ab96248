/* A menu is a panel of items in named groups, on as many pages as they need. The gallery of scenes,
 * a lecture's slides, a pane's methods and the help are each a menu. This module holds what
 * a menu shows, but not what its items do, and it lays out and draws a menu for the desktop window.
 * Rectangles are in canvas units. */
#pragma once

#include "view/controls/button.h"

/* An item's style decides its size and its look. */
typedef enum {
  ITEM_CARD,      /* A card has a picture, with the title and the detail under it. */
  ITEM_ROW,       /* A row takes the menu's whole width, with the detail under the title. */
  ITEM_FIRST_KEY, /* A larger ITEM_KEY shows one of the keys to learn first. */
  ITEM_KEY,       /* The title names a key or a mouse action, and the detail says what it does. */
  ITEM_WORD,      /* A small item has only a short title, such as a value for a setting. */
} ItemStyle;

/* A MenuItem is one entry of a menu. It borrows its strings. */
typedef struct {
  ItemStyle style;
  /* Neighbouring items whose `group` has the same text stand together under that name, and should
   * have the same style. With "", no name is shown. NULL is not allowed. */
  const char *group;
  const char *title;
  const char *detail; /* The detail is smaller text under the title, or NULL for none. */
  int number;         /* The number is shown before the title, unless it is 0. */
  bool current;       /* The item is the choice in use, and is highlighted. */
  bool changed;       /* The user has changed this scene or slide, so its title says "(changed)". */
  /* The item is of no use without a keyboard. Only the web page reads this flag. */
  bool needs_keyboard;

  /* menu_place sets the fields below. */
  Rect box;
  int page;         /* The item is on this page of the menu, counted from 0. */
  bool shows_group; /* The name of the item's group is drawn above this item. */
} MenuItem;

enum { MOST_MENU_BUTTONS = 6 };

/* A MenuView holds all that a menu shows. The caller owns `title` and `items`. */
typedef struct {
  const char *title;
  MenuItem *items;
  int count;                         /* `count` is the number of items, and must be at least 1. */
  Button buttons[MOST_MENU_BUTTONS]; /* The buttons stand at the top right, in this order. */
  int button_count;

  /* menu_place sets the fields below. */
  Rect panel; /* The whole menu fills this rectangle. */
  Rect title_box;
} MenuView;

/* Lays out the menu in `room`. It appends a button that closes the menu, and before that two that
 * turn the pages if there are several. So `button_count` must be at most MOST_MENU_BUTTONS - 3, and
 * this may be called only once. The panel fills `room`, but with `hugs` a menu of one page keeps to
 * the top, and is no higher than its items need. Afterwards, the number of pages is the last item's
 * `page` + 1. */
void menu_place(MenuView *menu, Rect room, bool hugs);

/* Draws one page, counted from 0, of a menu that has been laid out. The cards' pictures are left
 * blank, for the caller to draw. */
void menu_draw(Canvas *canvas, const MenuView *menu, int page);

/* Returns the rectangle for the picture of an ITEM_CARD that has been laid out. */
Rect menu_picture_box(const MenuItem *item);

/* Draws a thick rim around the item, to show that it is selected. */
void menu_draw_selection(Canvas *canvas, const MenuItem *item);
