/* What each menu lists, and what choosing an item does. */
#pragma once

#include "session/editor.h"
#include "view/controls/menu_view.h"

typedef enum { MENU_NONE, MENU_SCENES, MENU_SLIDES, MENU_PANE, MENU_HELP } MenuKind;

/* Not yet laid out. Release `items` with free(). */
MenuView menu_items(const Navigator *navigator, MenuKind kind, int pane);

/* Returns a key that is to be pressed, as for an item of the help, or else NULL. */
const char *menu_items_choose(Editor *editor, MenuKind kind, int pane, int item);

/* The moment that a card shows, to free. Returns false if it has no picture. */
bool menu_items_moment(const Navigator *navigator, MenuKind kind, int item, Moment *moment);
