/* The buttons and the menus, as data that any front end can show. */
#pragma once

#include "session/session.h"
#include "view/controls/menu_view.h"

/* Each stands for a key. They are not laid out. */
Buttons controls_buttons(const Session *session);

/* What choosing an item of a menu does. The function reads the fields that it needs. */
typedef struct MenuAction {
  void (*function)(Session *session, const struct MenuAction *action);
  int index;        /* Of a scene, lecture, slide or pane. */
  const char *text; /* A key's name, or a setting's value. */
  const Method *method;
  const Setting *setting;
  const Document *pictured; /* What a card shows, or NULL. */
} MenuAction;

typedef struct {
  MenuView view;
  MenuAction *actions; /* One for each item. */
  int selected;
} Menu;

/* The open menu. Its strings are good until the session changes. */
Menu controls_menu(const Session *session);
/* Closes the menu, and does it. */
void controls_choose(Session *session, const MenuAction *action);
void controls_free_menu(Menu *menu);

/* The moment that a card shows, to free. Returns false if it has no picture. */
bool controls_card_moment(const Session *session, const MenuAction *card, Moment *moment);
