/* The menu that is open over the picture: the gallery, a pane's methods or the help. */
#pragma once

#include "session/menu_items.h"

typedef struct {
  Editor *editor;
  MenuKind kind;
  int pane;
  int selected; /* Its page is the one shown. */
} Menu;

/* Selects what the window shows now. MENU_NONE closes it. */
void menu_open(Menu *menu, MenuKind kind, int pane);

/* Its items, laid out on a page of the bar's scale. Release `items` with free(). */
MenuView menu_view(const Menu *menu, Rect page);

/* Returns whether the key is one for menus. */
bool menu_key(Menu *menu, Rect page, const char *key);
/* Returns the key that the button or the help's item there stands for, or NULL. */
const char *menu_press(Menu *menu, Rect page, Vec point);
void menu_hover(Menu *menu, Rect page, Vec point);
