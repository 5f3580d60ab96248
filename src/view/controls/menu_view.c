/* This file lays out and draws a menu. Lengths are in canvas units. */
#include "view/controls/menu_view.h"

#include <math.h>

#define MENU_PADDING 30.0
#define MENU_TOP_PADDING 12.0
#define MENU_GAP 10.0 /* Neighbouring items, and neighbouring buttons, are this far apart. */
#define MENU_HEAD_HEIGHT 104.0 /* The head holds the menu's title and buttons. */
#define MENU_CLOSE_BUTTON_WIDTH 112.0
#define MENU_GROUP_HEIGHT 38.0 /* A group's name takes this much room above its items. */
#define MENU_GROUP_INDENT 2.0
/* A row of this many items can take one more, and its items still have room for their words. */
enum { LONG_ROW = 6 };
enum { SIZE_MENU_TITLE = 46, SIZE_MENU_GROUP = 26 };

/* An item's text keeps these paddings to the edges of the item. */
#define MENU_ITEM_SIDE_PADDING 10.0
#define MENU_ITEM_TOP_PADDING 3.0
#define MENU_ITEM_BOTTOM_PADDING 2.0
/* An item's title takes this many times its text size in height. */
#define MENU_ITEM_TITLE_LEADING 1.25

#define MENU_CARD_TEXT_HEIGHT 80.0
#define MENU_PICTURE_MARGIN 4.0
#define MENU_PICTURE_RADIUS 9.0

#define MENU_SELECTION_OUTSET 3.0
#define MENU_SELECTION_RADIUS 14.0
#define MENU_SELECTION_WIDTH 5.0

/* Each style has a least width and a height. Items grow in width to fill their row. */
static const Vec ITEM_SIZES[] = {[ITEM_CARD] = {{290, 192}},
                                 [ITEM_ROW] = {{2000, 76}},
                                 [ITEM_FIRST_KEY] = {{290, 100}},
                                 [ITEM_KEY] = {{290, 68}},
                                 [ITEM_WORD] = {{140, 66}}};

static int columns_for(const MenuItem *item, double width) {
  return (int)fmax(1, floor((width + MENU_GAP) / (ITEM_SIZES[item->style].x + MENU_GAP)));
}

/* Returns how many items of its group there are from item `first` on. */
static int group_size(const MenuView *menu, int first) {
  int end = first;
  while (end < menu->count && string_equal(menu->items[end].group, menu->items[first].group)) {
    end++;
  }
  return end - first;
}

/* Returns the index after the last item of the row that starts at item `first`. Another group joins
 * the row only if all of it fits and it has the same style. No group joins a row that continues a
 * group from the row above. A long row that is full makes room for one more item, rather than leave
 * that item a row of its own. */
static int row_end(const MenuView *menu, int first, int columns) {
  int end = first + (int)fmin(columns, group_size(menu, first));
  const bool goes_on =
      first > 0 && string_equal(menu->items[first - 1].group, menu->items[first].group);
  while (!goes_on && end < menu->count && menu->items[end].style == menu->items[first].style &&
         end - first + group_size(menu, end) <= columns) {
    end += group_size(menu, end);
  }
  const bool takes_one_more = columns >= LONG_ROW && end - first == columns && end < menu->count &&
                              group_size(menu, end) == 1 &&
                              menu->items[end].style == menu->items[first].style;
  return takes_one_more ? end + 1 : end;
}

/* Gives each item its box and its page. Returns the y at which the last row ends, or the bottom of
 * `room` if there are several pages. */
static double place_items(MenuView *menu, Rect room) {
  int page = 0;
  double y = room.y;
  for (int first = 0, end = 0; first < menu->count; first = end) {
    const MenuItem *lead = &menu->items[first];
    const int columns = columns_for(lead, room.w);
    const double height = ITEM_SIZES[lead->style].y;
    const bool named = lead->group[0] != '\0';
    bool headed = named && (first == 0 || !string_equal(lead[-1].group, lead->group));
    if (y > room.y && y + (headed ? MENU_GROUP_HEIGHT : 0) + height > room.y + room.h) {
      page++;
      y = room.y;
      headed = named;
    }
    if (headed) {
      y += MENU_GROUP_HEIGHT;
    }
    end = row_end(menu, first, columns);
    const double pitch = (room.w + MENU_GAP) / fmax(columns, end - first);
    for (int i = first; i < end; i++) {
      MenuItem *item = &menu->items[i];
      item->box = rect(room.x + (i - first) * pitch, y, pitch - MENU_GAP, height);
      item->page = page;
      item->shows_group = i == first ? headed : !string_equal(item[-1].group, item->group);
    }
    y += height + MENU_GAP;
  }
  return page > 0 ? room.y + room.h : y - MENU_GAP;
}

void menu_place(MenuView *menu, Rect room, bool hugs) {
  Rect rest = rect(room.x + MENU_PADDING, room.y + MENU_TOP_PADDING, room.w - 2 * MENU_PADDING,
                   room.h - MENU_TOP_PADDING - MENU_GAP);
  Rect head = rect_cut_top(&rest, MENU_HEAD_HEIGHT);
  const double bottom = place_items(menu, rest);
  menu->panel =
      rect(room.x, room.y, room.w, hugs ? fmin(room.h, bottom + MENU_PADDING - room.y) : room.h);
  if (menu->items[menu->count - 1].page > 0) {
    menu->buttons[menu->button_count++] =
        (Button){"PageUp", "PgUp", "Previous page", .icon = ICON_UP};
    menu->buttons[menu->button_count++] =
        (Button){"PageDown", "PgDn", "Next page", .icon = ICON_DOWN};
  }
  menu->buttons[menu->button_count++] =
      (Button){"Esc", "Esc", "Close", .width = MENU_CLOSE_BUTTON_WIDTH};
  head.h = BUTTON_SIZE;
  for (int i = menu->button_count - 1; i >= 0; i--) {
    Button *button = &menu->buttons[i];
    /* In a narrow window, a button takes only an equal share of the width that is left. It shares
     * that with the `i` buttons before it and with the title. */
    button->box =
        rect_cut_right(&head, fmin(button_width(button), fmax(BUTTON_SIZE, head.w / (i + 2))));
    rect_cut_right(&head, MENU_GAP);
  }
  menu->title_box = head;
}

Rect menu_picture_box(const MenuItem *item) {
  return rect(item->box.x + MENU_PICTURE_MARGIN, item->box.y + MENU_PICTURE_MARGIN,
              item->box.w - 2 * MENU_PICTURE_MARGIN,
              item->box.h - MENU_CARD_TEXT_HEIGHT - MENU_PICTURE_MARGIN);
}

static Colour item_background(const Theme *theme, const MenuItem *item) {
  if (item->current) {
    return theme->lit;
  }
  return item->style == ITEM_CARD ? theme->background : theme->stage;
}

static void draw_item(Canvas *canvas, const MenuItem *item) {
  static const double title_sizes[] = {
      [ITEM_CARD] = 23, [ITEM_ROW] = 30, [ITEM_FIRST_KEY] = 44, [ITEM_KEY] = 25, [ITEM_WORD] = 28};
  static const double detail_sizes[] = {
      [ITEM_CARD] = 20, [ITEM_ROW] = 24, [ITEM_FIRST_KEY] = 28, [ITEM_KEY] = 23, [ITEM_WORD] = 0};
  const Theme *theme = canvas->theme;
  canvas_panel(canvas, item->box, item_background(theme, item),
               pen(theme->border, CANVAS_BORDER_WIDTH));
  Rect box = rect(item->box.x + MENU_ITEM_SIDE_PADDING, item->box.y + MENU_ITEM_TOP_PADDING,
                  item->box.w - 2 * MENU_ITEM_SIDE_PADDING,
                  item->box.h - (MENU_ITEM_TOP_PADDING + MENU_ITEM_BOTTOM_PADDING));
  if (item->style == ITEM_CARD) {
    canvas_plate(canvas, menu_picture_box(item), MENU_PICTURE_RADIUS, theme->stage);
    rect_cut_top(&box, item->box.h - MENU_CARD_TEXT_HEIGHT - MENU_ITEM_TOP_PADDING);
  }
  Text title = {0};
  text_addf(&title, "%s%s%s%s", item->current ? "→ " : "",
            item->number > 0 ? phrase("%d. ", item->number).text : "", item->title,
            item->changed ? " (changed)" : "");
  const double size = title_sizes[item->style];
  const TextStyle title_style = bold(size, theme->text, ALIGN_LEFT);
  if (item->detail == NULL) {
    canvas_text_fit(canvas, box, title_style, title.data);
  } else {
    canvas_text_fit(canvas, rect_cut_top(&box, size * MENU_ITEM_TITLE_LEADING), title_style,
                    title.data);
    canvas_text_fit_top(canvas, box, regular(detail_sizes[item->style], theme->muted, ALIGN_LEFT),
                        item->detail);
  }
  text_free(&title);
}

void menu_draw(Canvas *canvas, const MenuView *menu, int page) {
  const Theme *theme = canvas->theme;
  /* A menu that fills the window shows no border. */
  const bool fills_window = rect_contains(menu->panel, rect_grown(canvas->clip, -1));
  canvas_panel(canvas, menu->panel, theme->background,
               pen(fills_window ? theme->background : theme->muted, CANVAS_BORDER_WIDTH));
  const int pages = menu->items[menu->count - 1].page + 1;
  const Phrase title = pages > 1 ? phrase("%s, page %d of %d", menu->title, page + 1, pages)
                                 : phrase("%s", menu->title);
  canvas_text_fit(canvas, menu->title_box, bold(SIZE_MENU_TITLE, theme->text, ALIGN_LEFT),
                  title.text);
  for (int i = 0; i < menu->button_count; i++) {
    button_draw(canvas, &menu->buttons[i]);
  }
  for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
    if (item->page == page && item->shows_group) {
      canvas_text_draw(canvas,
                       vec(item->box.x + MENU_GROUP_INDENT, item->box.y - MENU_GROUP_HEIGHT / 2),
                       bold(SIZE_MENU_GROUP, theme->body, ALIGN_LEFT), item->group);
    }
    if (item->page == page) {
      draw_item(canvas, item);
    }
  }
}

void menu_draw_selection(Canvas *canvas, const MenuItem *item) {
  canvas_rim(canvas, rect_grown(item->box, MENU_SELECTION_OUTSET), MENU_SELECTION_RADIUS,
             pen(canvas->theme->body, MENU_SELECTION_WIDTH));
}
