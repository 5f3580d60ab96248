#include "session/input.h"

#include "base/number.h"
#include "session/keys.h"

#include <math.h>

static bool has_menu(const Session *session) {
  return session->menu.kind != MENU_NONE;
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

/* Returns whether the key is one for the open menu. */
static bool use_menu_key(Session *session, const char *key) {
  const MenuKind kind = session->menu.kind;
  Menu menu = controls_placed_menu(session);
  const bool has_pages = menu.view.items[menu.view.count - 1].page > 0;
  /* A key that is read off the help does what the help says, unless it must turn the help's pages.
   */
  const bool navigates = kind != MENU_HELP || (has_pages && string_starts_with(key, "Page"));
  const int moved = navigates ? moved_by(&menu.view, menu.selected, key) : -1;
  const bool switches = string_equal(key, "Tab") && (kind == MENU_SCENES || kind == MENU_SLIDES) &&
                        navigator_deck(&session->navigator) != NULL;
  const bool chooses = navigates && string_equal(key, "Enter");
  if (moved >= 0) {
    session_select_item(session, moved);
  } else if (switches) {
    session_open_menu(session, kind == MENU_SCENES ? MENU_SLIDES : MENU_SCENES, 0);
  } else if (chooses) {
    controls_choose(session, &menu.actions[menu.selected]);
  }
  controls_free_menu(&menu);
  return moved >= 0 || switches || chooses;
}

static int item_at(const Menu *menu, Vec point) {
  const MenuItem *items = menu->view.items;
  for (int i = 0; i < menu->view.count; i++) {
    if (items[i].page == items[menu->selected].page && rect_has_point(items[i].box, point)) {
      return i;
    }
  }
  return -1;
}

/* Returns the key that the button there stands for, or NULL. */
static const char *press_menu(Session *session, Vec point) {
  Menu menu = controls_placed_menu(session);
  const int item = item_at(&menu, point);
  const char *key = rect_has_point(menu.view.panel, point)
                        ? button_key_at(menu.view.buttons, menu.view.button_count, point)
                        : "Esc";
  if (item >= 0) {
    controls_choose(session, &menu.actions[item]);
  }
  controls_free_menu(&menu);
  return item >= 0 ? NULL : key;
}

static void hover_over_menu(Session *session, Vec point) {
  Menu menu = controls_placed_menu(session);
  const int item = item_at(&menu, point);
  if (item >= 0) {
    session_select_item(session, item);
  }
  controls_free_menu(&menu);
}

/* With a clicker that sends arrows, and on a slide of text, the keyboard's arrows turn pages. */
static const char *as_clicker_key(const Session *session, const char *name) {
  const bool turns_pages =
      session->options.arrows_turn_pages ||
      (session_snapshot(session)->look.line_count > 0 && session->navigator.on_slide);
  return !turns_pages                  ? name
         : string_equal(name, "Right") ? "PageDown"
         : string_equal(name, "Left")  ? "PageUp"
                                       : name;
}

bool input_key(Session *session, const char *name, bool repeat) {
  if (driver_key(&session->driver, name, true)) {
    return true;
  }
  const bool used = (has_menu(session) && use_menu_key(session, name)) ||
                    (session->editor.typing && !repeat && editor_type(&session->editor, name)) ||
                    key_press(session, as_clicker_key(session, name), repeat);
  if (used) {
    session_count_input(session);
  }
  transport_settle(&session->transport);
  return used;
}

void input_key_up(Session *session, const char *name) {
  driver_key(&session->driver, name, false);
}

/* Before a click or a drop: ends what was going on. */
static void interrupt(Session *session) {
  session_let_go(session);
  editor_set_typing(&session->editor, false);
  session_set_blank(session, false);
}

void input_press(Session *session, Vec pixel) {
  const bool was_blank = session->blank;
  const Regions regions = controls_regions(session);
  const char *key = NULL;
  interrupt(session);
  if (has_menu(session)) {
    key = press_menu(session, vec_times(pixel, 1 / regions.bar.scale));
  } else if (!was_blank) {
    /* A finger has no Esc to dismiss an error with. */
    notice_clear(&session->notice);
    key = pointer_press(&session->pointer, &regions, pixel);
  }
  if (key != NULL && !(has_menu(session) && use_menu_key(session, key))) {
    key_press(session, key, false);
  }
  transport_settle(&session->transport);
}

void input_move(Session *session, Vec pixel, double now) {
  const Regions regions = controls_regions(session);
  if (has_menu(session)) {
    hover_over_menu(session, vec_times(pixel, 1 / regions.bar.scale));
  } else if (!session->blank) {
    pointer_move(&session->pointer, &regions, pixel, now);
  }
}

void input_release(Session *session) {
  pointer_release(&session->pointer);
  session_count_input(session);
}

void input_scroll(Session *session, double notches) {
  if (!has_menu(session) && !session->blank) {
    const Regions regions = controls_regions(session);
    pointer_scroll(&session->pointer, &regions, notches);
    transport_settle(&session->transport);
  } else if (has_menu(session) && fabs(notches) >= 0.5 &&
             use_menu_key(session, notches < 0 ? "PageDown" : "PageUp")) {
    session_count_input(session);
  }
}

Grip input_grip(const Session *session) {
  const Regions regions = controls_regions(session);
  if (has_menu(session) || session->blank) {
    return (Grip){.kind = GRIP_NONE};
  }
  const Grip grip = pointer_grip(&session->pointer, &regions.layout);
  return grip.kind == GRIP_NONE && pointer_key(&session->pointer, &regions) != NULL
             ? (Grip){.kind = GRIP_BUTTON}
             : grip;
}

Cursor input_cursor(const Session *session) {
  const Grip grip = input_grip(session);
  const Direction x = grip.sides[AXIS_X];
  const Direction y = grip.sides[AXIS_Y];
  if (session->pointer.faded == 1 && !has_menu(session)) {
    return CURSOR_NONE;
  }
  switch (grip.kind) {
  case GRIP_NONE:
  case GRIP_SPACE: return CURSOR_ARROW;
  case GRIP_BUTTON:
  case GRIP_VELOCITY: return CURSOR_HAND;
  default: break;
  }
  if (x != DIRECTION_NONE && y != DIRECTION_NONE) {
    return x == y ? CURSOR_FALLING : CURSOR_RISING;
  }
  return x != DIRECTION_NONE ? CURSOR_ACROSS : y != DIRECTION_NONE ? CURSOR_UPRIGHT : CURSOR_MOVE;
}

void input_drop(Session *session, const char *path) {
  interrupt(session);
  session_open_menu(session, MENU_NONE, 0);
  notice_clear(&session->notice);
  /* A link may end in .c too, and never runs code. */
  if (value_names_code(path) && !source_needs_no_file(path)) {
    navigator_open_code(&session->navigator, path);
  } else {
    navigator_open(&session->navigator, path);
  }
  transport_settle(&session->transport);
}
