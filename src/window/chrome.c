#include "window/chrome.h"

#include "view/controls/bar.h"
#include "view/controls/menu_view.h"

/* A pane's menu is this wide, in the bar's units. */
#define PANE_MENU_WIDTH 1280.0
/* A pane's menu keeps this far from the window's sides, in the bar's units. */
#define PANE_MENU_MARGIN 20.0
/* The veil under a pane's menu has this opacity, so that the lesson shows through. */
#define PANE_MENU_VEIL 0.6

Regions chrome_regions(const Session *session) {
  return (Regions){display_layout(session), display_bar(session)};
}

Menu chrome_menu(const Session *session) {
  Menu menu = controls_menu(session);
  Rect room = display_bar(session).whole;
  /* A pane's menu leaves some of the picture in sight. */
  if (session->menu.kind == MENU_PANE) {
    Rect inside = rect_grown(room, -PANE_MENU_MARGIN);
    if (session->menu.pane == 0) {
      room = rect_cut_left(&inside, PANE_MENU_WIDTH);
    } else {
      room = rect_cut_right(&inside, PANE_MENU_WIDTH);
    }
  }
  menu_place(&menu.view, room, session->menu.kind == MENU_PANE);
  return menu;
}

/* Draws the picture of each card on that page of the menu. */
static void draw_cards(const Session *session, Canvas *canvas, const Menu *menu, int page) {
  for (int i = 0; i < menu->view.count; i++) {
    const MenuItem *item = &menu->view.items[i];
    if (item->style == ITEM_CARD && item->page == page) {
      display_draw_card(session, canvas, menu_picture_box(item), &menu->actions[i]);
    }
  }
}

/* Draws the open menu. Its items are the still part, and the mark on the selected one is the moving
 * part. The help opens with no mark. */
static void draw_menu(const Session *session, Part part, const Bar *bar, cairo_surface_t *surface,
                      TextLog *log) {
  Menu menu = chrome_menu(session);
  const MenuItem *selected = &menu.view.items[menu.selected];
  Canvas canvas = display_canvas(session, bar->scale, surface, log);
  if (part == PART_STILL) {
    canvas_veil(&canvas, bar->whole, canvas.theme->background,
                session->menu.kind == MENU_PANE ? PANE_MENU_VEIL : 1);
    menu_draw(&canvas, &menu.view, selected->page);
    draw_cards(session, &canvas, &menu, selected->page);
  } else if (session->menu.kind != MENU_HELP || menu.selected > 0) {
    menu_draw_selection(&canvas, selected);
  }
  canvas_end(&canvas);
  controls_free_menu(&menu);
}

/* Draws one part of the lesson, and of the bar under it. */
static void draw_lesson(const Session *session, Part part, const Regions *regions,
                        cairo_surface_t *surface, TextLog *log) {
  const Snapshot *snapshot = session_snapshot(session);
  const Bar *bar = &regions->bar;
  display_draw(session, &regions->layout, part, surface, log);
  Canvas canvas = display_canvas(session, bar->scale, surface, log);
  if (part == PART_STILL) {
    bar_draw_buttons(&canvas, bar, session->pointer.faded);
    bar_draw_hint(&canvas, bar, display_hint(session).text);
  } else if (snapshot->look.line_count == 0) {
    bar_draw_timeline(&canvas, bar, snapshot->frame, display_timeline_end(session),
                      display_timeline_marks(session));
  }
  canvas_end(&canvas);
}

static void draw_message(const Session *session, const Bar *bar, cairo_surface_t *surface,
                         TextLog *log) {
  const Message message = display_message(session);
  Canvas canvas = display_canvas(session, bar->scale, surface, log);
  if (session->editor.typing) {
    bar_draw_message(
        &canvas, bar,
        phrase("Speed: %s_ px/frame      Enter sets it, Esc cancels", session->editor.typed).text,
        false, -1);
  } else if (message.progress >= 0) {
    bar_draw_message(&canvas, bar, phrase("%s Esc cancels.", message.text).text, false,
                     message.progress);
  } else if (message.text[0] != '\0') {
    bar_draw_message(&canvas, bar, message.text, message.is_error, -1);
  }
  canvas_end(&canvas);
}

void chrome_paint(const Session *session, Part part, cairo_surface_t *surface, TextLog *log) {
  const Regions regions = chrome_regions(session);
  const MenuKind menu = session->menu.kind;
  if (session->blank) {
    display_draw(session, &regions.layout, part, surface, log);
    return;
  }
  /* The lesson shows through under a pane's menu, so all of it goes into the still part. */
  if (menu == MENU_PANE && part == PART_STILL) {
    draw_lesson(session, PART_STILL, &regions, surface, NULL);
    draw_lesson(session, PART_MOVING, &regions, surface, NULL);
  }
  if (menu == MENU_NONE) {
    draw_lesson(session, part, &regions, surface, log);
  } else {
    draw_menu(session, part, &regions.bar, surface, log);
  }
  if (part == PART_MOVING) {
    draw_message(session, &regions.bar, surface, log);
  }
}
