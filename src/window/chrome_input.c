#include "window/chrome_input.h"

#include "base/number.h"
#include "view/controls/bar.h"
#include "view/controls/menu_view.h"
#include "window/chrome.h"

#include <math.h>

/* A press on a menu that travels this far, in the bar's units, is a swipe and not a click. */
#define SWIPE 40.0
/* The two presses of a double click are less than this far apart in time. */
#define DOUBLE_CLICK_SECONDS 0.5
/* The two presses of a double click are less than this far apart, in the bar's units. */
#define DOUBLE_CLICK_REACH 10.0
/* A press this many canvas units outside a title still counts, because a title is not quite as high
 * as a finger needs. */
#define TITLE_REACH 5.0

static bool has_menu(const Session *session) {
  return session->menu.kind != MENU_NONE;
}

/* Returns the item nearest to `from` in the next row (`way` is 1) or the previous (-1). If there is
 * no such row, it returns the menu's last or first item. */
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

/* Returns the first item on that page of the menu, or on the nearest page that exists. */
static int first_on_page(const MenuView *view, int page) {
  int item = 0;
  while (item + 1 < view->count &&
         view->items[item].page < int_min(page, view->items[view->count - 1].page)) {
    item++;
  }
  return item;
}

/* Returns the item to which the key moves the selection, or -1 if it is not a key that moves it. */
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

/* Lets the open menu act on the key. Returns false if the menu has no use for it. */
static bool use_menu_key(Session *session, const char *key) {
  const MenuKind kind = session->menu.kind;
  Menu menu = chrome_menu(session);
  const bool has_pages = menu.view.items[menu.view.count - 1].page > 0;
  /* In the help, a key does what the help says, unless it is needed to turn the pages. */
  const bool navigates = kind != MENU_HELP || (has_pages && string_starts_with(key, "Page"));
  const int moved = navigates ? moved_by(&menu.view, menu.selected, key) : -1;
  const bool chooses = navigates && string_equal(key, "Enter");
  if (moved >= 0) {
    session_select_item(session, moved);
    session_count_input(session);
  } else if (chooses) {
    input_choose(session, &menu.actions[menu.selected]);
  }
  controls_free_menu(&menu);
  return moved >= 0 || chooses;
}

/* Returns the item at `point`, which is in the bar's units, on the menu's page that is shown, or
 * -1. */
static int item_at(const Menu *menu, Vec point) {
  const MenuItem *items = menu->view.items;
  for (int i = 0; i < menu->view.count; i++) {
    if (items[i].page == items[menu->selected].page && rect_has_point(items[i].box, point)) {
      return i;
    }
  }
  return -1;
}

static Vec in_bar_units(const Session *session, Vec pixel) {
  return vec_times(pixel, 1 / display_bar(session).scale);
}

/* Chooses the item or presses the button at `point`. A click outside the menu acts as Esc. */
static void click_menu(Session *session, Vec point) {
  Menu menu = chrome_menu(session);
  const int item = item_at(&menu, point);
  const char *key = rect_has_point(menu.view.panel, point)
                        ? button_key_at(menu.view.buttons, menu.view.button_count, point)
                        : "Esc";
  if (item >= 0) {
    input_choose(session, &menu.actions[item]);
  } else if (key != NULL && !use_menu_key(session, key)) {
    input_button(session, key);
  }
  controls_free_menu(&menu);
}

static void hover_over_menu(Session *session, Vec point) {
  Menu menu = chrome_menu(session);
  const int item = item_at(&menu, point);
  if (item >= 0) {
    session_select_item(session, item);
  }
  controls_free_menu(&menu);
}

static bool is_on_title(Rect title, Vec point) {
  return title.w > 0 && rect_has_point(rect_grown(title, TITLE_REACH), point);
}

/* Returns the key that the button or title at `pixel` stands for, or NULL if there is none. */
static const char *key_at(const Regions *regions, Vec pixel) {
  const Layout *layout = &regions->layout;
  const Vec point = vec_times(pixel, 1 / layout->scale);
  for (int i = 0; i < layout->pane_count; i++) {
    if (is_on_title(layout->panes[i].title, point)) {
      return layout->panes[i].index == 0 ? "Y" : "Shift+Y";
    }
  }
  if (is_on_title(layout->title, point)) {
    return "J";
  }
  return button_key_at(regions->bar.buttons.items, regions->bar.buttons.count,
                       vec_times(pixel, 1 / regions->bar.scale));
}

/* Asks for the frame under the pointer on the timeline. Unlike input_scrub, it does not count as an
 * input, so the next update keeps the still part and draws only the moving one. */
static void scrub(const ChromeInput *input, const Bar *bar) {
  const int last = transport_timeline_end(&input->session->transport, false);
  transport_go(&input->session->transport,
               (Playhead){.frame = bar_frame_at(bar, last, input->pixel.x / bar->scale)});
}

void chrome_key(ChromeInput *input, const char *name, bool repeat) {
  input->held = HELD_NOTHING;
  input->pressed_at = 0;
  if (!has_menu(input->session) || !use_menu_key(input->session, name)) {
    input_key(input->session, name, repeat);
  }
}

void chrome_press(ChromeInput *input, Vec pixel, bool by_finger, double now) {
  Session *session = input->session;
  const Regions regions = chrome_regions(session);
  /* The second half of a double click must not choose from the menu that the first has opened. */
  const bool doubles =
      input->pressed_at > 0 && now - input->pressed_at < DOUBLE_CLICK_SECONDS &&
      vec_length(vec_between(input->pressed, pixel)) < DOUBLE_CLICK_REACH * regions.bar.scale;
  *input = (ChromeInput){session, .pixel = pixel, .pressed = pixel,
                         .pressed_at = has_menu(session) ? 0 : now};
  if (has_menu(session)) {
    input->held = doubles ? HELD_NOTHING : HELD_MENU;
  } else if (input_press(session, &regions.layout, pixel, by_finger, now)) {
    return;
  } else if (rect_has_point(regions.bar.timeline, in_bar_units(session, pixel)) &&
             display_timeline_end(session) > 0) {
    input->held = HELD_TIMELINE;
    scrub(input, &regions.bar);
  } else if (key_at(&regions, pixel) != NULL) {
    input_button(session, key_at(&regions, pixel));
  }
}

void chrome_move(ChromeInput *input, Vec pixel, double now) {
  Session *session = input->session;
  const Regions regions = chrome_regions(session);
  input->pixel = pixel;
  if (has_menu(session)) {
    hover_over_menu(session, in_bar_units(session, pixel));
  } else if (!session->blank) {
    pointer_move(&session->pointer, &regions.layout, pixel, now);
  }
  if (input->held == HELD_TIMELINE) {
    scrub(input, &regions.bar);
  }
}

void chrome_release(ChromeInput *input) {
  Session *session = input->session;
  const Vec travel = in_bar_units(session, vec_between(input->pressed, input->pixel));
  const bool in_menu = input->held == HELD_MENU && has_menu(session);
  input->held = HELD_NOTHING;
  if (in_menu && vec_length(travel) < SWIPE) {
    click_menu(session, in_bar_units(session, input->pressed));
  } else if (in_menu) {
    use_menu_key(session, travel.on[vec_main_axis(travel)] < 0 ? "PageDown" : "PageUp");
  }
  input_release(session);
}

void chrome_scroll(ChromeInput *input, double notches) {
  Session *session = input->session;
  const Layout layout = display_layout(session);
  if (!has_menu(session)) {
    input->turned = 0;
    input_zoom(session, &layout, input->pixel, notches);
    return;
  }
  input->turned += notches;
  if (fabs(input->turned) >= 1) {
    use_menu_key(session, input->turned < 0 ? "PageDown" : "PageUp");
    input->turned = 0;
  }
}

Cursor chrome_cursor(const ChromeInput *input) {
  if (has_menu(input->session)) {
    return CURSOR_ARROW;
  }
  const Regions regions = chrome_regions(input->session);
  const Cursor cursor = input_cursor(input->session, &regions.layout);
  if (cursor == CURSOR_ARROW && key_at(&regions, input->pixel) != NULL) {
    return CURSOR_HAND;
  }
  return cursor;
}
