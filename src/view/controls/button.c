/* Draws a button, and finds the one under a point. */
#include "view/controls/button.h"

enum { SIZE_BUTTON_LABEL = 27 };

static void draw_icon(Canvas *canvas, Icon icon, Vec at, Colour ink) {
  static const Vec reaches[] = {
      [ICON_RESTART] = {{-11, 0}}, [ICON_BACK] = {{-10, 0}}, [ICON_ON] = {{10, 0}},
      [ICON_PLAY] = {{15, 0}},     [ICON_UP] = {{0, -10}},   [ICON_DOWN] = {{0, 10}}};
  if (icon == ICON_PAUSE) {
    canvas_fill(canvas, rect(at.x - 13, at.y - 16, 10, 32), ink);
    canvas_fill(canvas, rect(at.x + 3, at.y - 16, 10, 32), ink);
    return;
  }
  if (icon == ICON_RESTART) {
    canvas_fill(canvas, rect(at.x - 15, at.y - 14, 5, 28), ink);
    at.x += 4;
  }
  const Vec reach = reaches[icon];
  canvas_triangle(canvas, vec(at.x + reach.x, at.y + reach.y),
                  vec(at.x - reach.x * 0.8, at.y - reach.y * 0.8), 2.4 * vec_length(reach), ink);
}

void button_draw(Canvas *canvas, const Button *button) {
  const Theme *theme = canvas->theme;
  const Rect box = button->box;
  const Colour ink = button->chosen ? theme->page : theme->text;
  canvas_panel(canvas, box, button->chosen ? theme->text : theme->page,
               pen(button->chosen ? theme->text : theme->border, 2));
  if (button->icon != ICON_NONE) {
    draw_icon(canvas, button->icon, rect_centre(box), ink);
  } else {
    canvas_text_fit(canvas, rect_around(rect_centre(box), box.w - 6, 40),
                    bold(SIZE_BUTTON_LABEL, ink, ALIGN_CENTRE), button->label);
  }
  canvas_text_fit(canvas,
                  rect(box.x - BUTTON_GAP / 2, box.y + box.h, box.w + BUTTON_GAP, KEY_NAME_HEIGHT),
                  regular(SIZE_KEY_NAME, theme->muted, ALIGN_CENTRE), button->key_name);
}

const char *button_key_at(const Button *buttons, int count, Vec point) {
  for (int i = 0; i < count; i++) {
    Rect target = rect_grown(buttons[i].box, BUTTON_GAP / 2);
    target.h += KEY_NAME_HEIGHT - BUTTON_GAP;
    if (rect_has_point(target, point)) {
      return buttons[i].key;
    }
  }
  return NULL;
}
