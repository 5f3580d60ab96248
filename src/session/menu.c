#include "session/menu.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>

#define PANE_MENU_WIDTH 1280.0

void menu_open(Menu *menu, MenuKind kind, int pane) {
  *menu = (Menu){menu->editor, kind, pane, 0};
  const MenuView view =
      kind != MENU_NONE ? menu_items(menu->editor->navigator, kind, pane) : (MenuView){0};
  for (int i = view.count - 1; i >= 0; i--) {
    menu->selected = view.items[i].current ? i : menu->selected;
  }
  free(view.items);
}

MenuView menu_view(const Menu *menu, Rect page) {
  MenuView view = menu_items(menu->editor->navigator, menu->kind, menu->pane);
  /* A pane's menu leaves some of the picture in sight. */
  if (menu->kind == MENU_PANE) {
    page = rect_grown(page, -20);
    page = (menu->pane == 0 ? rect_cut_left : rect_cut_right)(&page, PANE_MENU_WIDTH);
  }
  menu_place(&view, page, menu->kind == MENU_PANE);
  return view;
}

static const char *choose(Menu *menu, int item) {
  const Menu was = *menu;
  menu_open(menu, MENU_NONE, 0);
  return menu_items_choose(menu->editor, was.kind, was.pane, item);
}

/* The item of the next or previous row that is nearest to this one. */
static int in_next_row(const MenuView *view, int from, int way) {
  const MenuItem *items = view->items;
  int next = from;
  while (next + way >= 0 && next + way < view->count && items[next].box.y == items[from].box.y &&
         items[next].page == items[from].page) {
    next += way;
  }
  const double x = items[from].box.x;
  while (next + way >= 0 && next + way < view->count &&
         items[next + way].box.y == items[next].box.y &&
         fabs(items[next + way].box.x - x) < fabs(items[next].box.x - x)) {
    next += way;
  }
  return next;
}

static int first_on_page(const MenuView *view, int page) {
  int item = 0;
  while (item + 1 < view->count &&
         view->items[item].page < int_min(page, view->items[view->count - 1].page)) {
    item++;
  }
  return item;
}

/* Where the key takes the selection, or -1 if it is no such key. */
static int moved_by(const MenuView *view, int from, const char *key) {
  enum { LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, HOME };
  static const char *const keys[] = {"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Home"};
  switch (vocabulary_find(VOCABULARY_OF(keys), key)) {
  case LEFT: return int_max(0, from - 1);
  case RIGHT: return int_min(view->count - 1, from + 1);
  case UP: return in_next_row(view, from, -1);
  case DOWN: return in_next_row(view, from, 1);
  case PAGE_UP: return first_on_page(view, view->items[from].page - 1);
  case PAGE_DOWN: return first_on_page(view, view->items[from].page + 1);
  case HOME: return 0;
  default: return -1;
  }
}

bool menu_key(Menu *menu, Rect page, const char *key) {
  const MenuView view = menu_view(menu, page);
  /* A key that is read off the help does what the help says, unless it must turn the help's pages.
   */
  const bool navigates = menu->kind != MENU_HELP ||
                         (view.items[view.count - 1].page > 0 && string_starts_with(key, "Page"));
  const int moved = navigates ? moved_by(&view, menu->selected, key) : -1;
  const bool switches = string_equal(key, "Tab") &&
                        (menu->kind == MENU_SCENES || menu->kind == MENU_SLIDES) &&
                        navigator_deck(menu->editor->navigator) != NULL;
  const bool chooses = navigates && string_equal(key, "Enter");
  free(view.items);
  if (moved >= 0) {
    menu->selected = moved;
  } else if (switches) {
    menu_open(menu, menu->kind == MENU_SCENES ? MENU_SLIDES : MENU_SCENES, 0);
  } else if (chooses) {
    choose(menu, menu->selected);
  }
  return moved >= 0 || switches || chooses;
}

static int item_at(const Menu *menu, const MenuView *view, Vec point) {
  for (int i = 0; i < view->count; i++) {
    if (view->items[i].page == view->items[menu->selected].page &&
        rect_has_point(view->items[i].box, point)) {
      return i;
    }
  }
  return -1;
}

const char *menu_press(Menu *menu, Rect page, Vec point) {
  const MenuView view = menu_view(menu, page);
  const int item = item_at(menu, &view, point);
  free(view.items);
  if (item >= 0) {
    return choose(menu, item);
  }
  return rect_has_point(view.panel, point) ? button_key_at(view.buttons, view.button_count, point)
                                           : "Esc";
}

void menu_hover(Menu *menu, Rect page, Vec point) {
  const MenuView view = menu_view(menu, page);
  const int item = item_at(menu, &view, point);
  menu->selected = item >= 0 ? item : menu->selected;
  free(view.items);
}
