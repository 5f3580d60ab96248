/* Lists the buttons and the menu items that a session (the state of one running hitstep) offers
 * now. They are plain data, which the desktop window draws itself and the web page turns into HTML.
 * There are three kinds of menu: the gallery, which has cards for scenes, lectures or slides; the
 * menu of a pane (one half of the split screen); and the help. */
#pragma once

#include "session/session.h"
#include "view/controls/menu_view.h"

/* Returns the buttons of the bar at the foot of the screen. Each names the key that a click on it
 * presses. Their boxes are not set: the window or the page lays them out. There is nothing to
 * free. */
Buttons controls_buttons(const Session *session);

/* A MenuAction says what choosing one item of a menu does. Fields that do not apply to the item are
 * zero. */
typedef struct MenuAction {
  /* controls_choose calls this with the action itself. It is never NULL. */
  void (*function)(Session *session, const struct MenuAction *action);
  int index;              /* The item is about this scene, lecture, slide or pane, from 0. */
  const char *text;       /* `text` names the key to press, or is the value to give `setting`. */
  const Method *method;   /* The item gives the pane this collision method. */
  const Setting *setting; /* The item changes this setting of the pane. */
  /* A card shows a picture of this scene or slide. It is NULL for a lecture's card, for a slide
   * that is hidden until a question is answered, and outside the gallery. */
  const Document *pictured;
} MenuAction;

/* A Menu holds the items of the open menu, and what each does. */
typedef struct {
  MenuView view;       /* The view has the title, the items and the buttons, not yet laid out. */
  MenuAction *actions; /* actions[i] belongs to view.items[i]. */
  int selected;        /* The item with this index is selected. */
} Menu;

/* Builds the menu that is open, or the help if none is. Release it with controls_free_menu. Its
 * strings are borrowed, and are valid until the session changes. */
Menu controls_menu(const Session *session);

/* Closes the open menu and carries out the action. */
void controls_choose(Session *session, const MenuAction *action);

/* Frees the menu's items and actions, but not the struct itself. */
void controls_free_menu(Menu *menu);

/* Sets *moment to what a card of the open gallery pictures: a scene, how it is shown, and a frame.
 * The caller releases it with moment_free. Returns false, with nothing to free, if the card has no
 * picture, as for a lecture or a slide that shows only text. While the class has a question to
 * answer, every card pictures frame 0. */
bool controls_card_moment(const Session *session, const MenuAction *card, Moment *moment);
