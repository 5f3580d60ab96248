/* Lays out and draws a menu. */
#include "view/controls/menu_view.h"

#include <math.h>

#define PADDING 30.0
#define GAP 10.0
#define HEAD_HEIGHT 104.0
#define GROUP_HEIGHT 38.0
#define CARD_TEXT 80.0

/* The least width, and the height. Items grow to fill a row. */
static const Vec SIZES[] = {[ITEM_CARD] = {{290, 192}},
                            [ITEM_ROW] = {{2000, 76}},
                            [ITEM_FIRST_KEY] = {{290, 112}},
                            [ITEM_KEY] = {{290, 68}},
                            [ITEM_WORD] = {{140, 66}}};

static int columns_for(const MenuItem *item, double width) {
  return (int)fmax(1, floor((width + GAP) / (SIZES[item->style].x + GAP)));
}

static int group_size(const MenuView *menu, int first) {
  int end = first;
  while (end < menu->count && string_equal(menu->items[end].group, menu->items[first].group)) {
    end++;
  }
  return end - first;
}

/* Where the row that starts at item `first` ends. A group joins a row only if all of it fits. */
static int row_end(const MenuView *menu, int first, int columns) {
  int end = first + (int)fmin(columns, group_size(menu, first));
  const bool goes_on =
      first > 0 && string_equal(menu->items[first - 1].group, menu->items[first].group);
  while (!goes_on && end < menu->count && menu->items[end].style == menu->items[first].style &&
         end - first + group_size(menu, end) <= columns) {
    end += group_size(menu, end);
  }
  return end;
}

/* Returns where the last row ends. */
static double place_items(MenuView *menu, Rect room) {
  int page = 0;
  double y = room.y;
  for (int first = 0, end = 0; first < menu->count; first = end) {
    const MenuItem *lead = &menu->items[first];
    const int columns = columns_for(lead, room.w);
    const double height = SIZES[lead->style].y;
    const bool named = lead->group[0] != '\0';
    bool headed = named && (first == 0 || !string_equal(lead[-1].group, lead->group));
    if (y > room.y && y + headed * GROUP_HEIGHT + height > room.y + room.h) {
      page++;
      y = room.y;
      headed = named;
    }
    y += headed * GROUP_HEIGHT;
    end = row_end(menu, first, columns);
    const double pitch = (room.w + GAP) / columns;
    for (int i = first; i < end; i++) {
      MenuItem *item = &menu->items[i];
      item->box = rect(room.x + (i - first) * pitch, y, pitch - GAP, height);
      item->page = page;
      item->heads = i == first ? headed : !string_equal(item[-1].group, item->group);
    }
    y += height + GAP;
  }
  return page > 0 ? room.y + room.h : y - GAP;
}

void menu_place(MenuView *menu, Rect room, bool hugs) {
  Rect rest = rect(room.x + PADDING, room.y + 12, room.w - 2 * PADDING, room.h - 12 - GAP);
  Rect head = rect_cut_top(&rest, HEAD_HEIGHT);
  const double bottom = place_items(menu, rest);
  menu->panel =
      rect(room.x, room.y, room.w, hugs ? fmin(room.h, bottom + PADDING - room.y) : room.h);
  if (menu->items[menu->count - 1].page > 0) {
    menu->buttons[menu->button_count++] =
        (Button){"PageUp", "PgUp", "Previous page", .icon = ICON_UP};
    menu->buttons[menu->button_count++] =
        (Button){"PageDown", "PgDn", "Next page", .icon = ICON_DOWN};
  }
  menu->buttons[menu->button_count++] = (Button){"Esc", "Esc", "Close", .width = 112};
  head.h = BUTTON_SIZE;
  for (int i = menu->button_count - 1; i >= 0; i--) {
    Button *button = &menu->buttons[i];
    /* In a narrow window, each leaves as much for the others and for the title. */
    button->box =
        rect_cut_right(&head, fmin(button_width(button), fmax(BUTTON_SIZE, head.w / (i + 2))));
    rect_cut_right(&head, GAP);
  }
  menu->title_box = head;
}

Rect menu_picture_box(const MenuItem *item) {
  return rect(item->box.x + 4, item->box.y + 4, item->box.w - 8, item->box.h - CARD_TEXT - 4);
}

static void draw_item(Canvas *canvas, const MenuItem *item) {
  static const double title_sizes[] = {
      [ITEM_CARD] = 23, [ITEM_ROW] = 30, [ITEM_FIRST_KEY] = 44, [ITEM_KEY] = 25, [ITEM_WORD] = 28};
  static const double detail_sizes[] = {
      [ITEM_CARD] = 20, [ITEM_ROW] = 24, [ITEM_FIRST_KEY] = 28, [ITEM_KEY] = 23, [ITEM_WORD] = 0};
  const Theme *theme = canvas->theme;
  canvas_panel(canvas, item->box,
               item->current              ? theme->lit
               : item->style == ITEM_CARD ? theme->page
                                          : theme->stage,
               pen(theme->border, 2));
  Rect box = rect(item->box.x + 10, item->box.y + 3, item->box.w - 20, item->box.h - 5);
  if (item->style == ITEM_CARD) {
    canvas_plate(canvas, menu_picture_box(item), 9, theme->stage);
    rect_cut_top(&box, item->box.h - CARD_TEXT - 3);
  }
  Text title = {0};
  text_addf(&title, "%s%s%s%s", item->current ? "→ " : "",
            item->number > 0 ? phrase("%d. ", item->number).text : "", item->title,
            item->changed ? " (changed)" : "");
  const double size = title_sizes[item->style];
  canvas_text_fit(canvas, item->detail != NULL ? rect_cut_top(&box, size * 1.25) : box,
                  bold(size, theme->text, ALIGN_LEFT), title.data);
  if (item->detail != NULL) {
    canvas_text_fit_top(canvas, box, regular(detail_sizes[item->style], theme->muted, ALIGN_LEFT),
                        item->detail);
  }
  text_free(&title);
}

void menu_draw(Canvas *canvas, const MenuView *menu, int page) {
  const Theme *theme = canvas->theme;
  canvas_panel(
      canvas, menu->panel, theme->page,
      pen(rect_contains(menu->panel, rect_grown(canvas->clip, -1)) ? theme->page : theme->muted,
          2));
  const int pages = menu->items[menu->count - 1].page + 1;
  const Phrase title = pages > 1 ? phrase("%s, page %d of %d", menu->title, page + 1, pages)
                                 : phrase("%s", menu->title);
  canvas_text_fit(canvas, menu->title_box, bold(46, theme->text, ALIGN_LEFT), title.text);
  for (int i = 0; i < menu->button_count; i++) {
    button_draw(canvas, &menu->buttons[i]);
  }
  for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
    if (item->page == page && item->heads) {
      canvas_text_draw(canvas, vec(item->box.x + 2, item->box.y - GROUP_HEIGHT / 2),
                       bold(26, theme->body, ALIGN_LEFT), item->group);
    }
    if (item->page == page) {
      draw_item(canvas, item);
    }
  }
}

void menu_draw_selection(Canvas *canvas, const MenuItem *item) {
  canvas_rim(canvas, rect_grown(item->box, 3), 14, pen(canvas->theme->body, 5));
}
