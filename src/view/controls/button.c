/* This file draws a button, and finds the button under a point. Lengths are in canvas units. */
#include "view/controls/button.h"

#define BUTTON_LABEL_PADDING 3.0
#define BUTTON_LABEL_HEIGHT 40.0
enum { SIZE_BUTTON_LABEL = 27 };

/* The pause icon is two upright bars, one on each side of the button's centre. */
#define PAUSE_BAR_WIDTH 10.0
#define PAUSE_BAR_HEIGHT 32.0
#define PAUSE_BAR_GAP 6.0

/* The restart icon is a bar left of the centre, and a triangle that is shifted to the right. */
#define RESTART_BAR_OFFSET 15.0
#define RESTART_BAR_WIDTH 5.0
#define RESTART_BAR_HEIGHT 28.0
#define RESTART_TRIANGLE_SHIFT 4.0

/* A triangle's base lies this far behind its centre, and is this wide. Both are multiples of the
 * distance from the centre to the tip. */
#define TRIANGLE_BASE_OFFSET 0.8
#define TRIANGLE_BASE_WIDTH 2.4

/* The magnifier is a ring above and left of the centre, and a handle that points the other way.
 * Each offset holds for both x and y. */
#define MAGNIFIER_RING_OFFSET 4.0
#define MAGNIFIER_RADIUS 14.0
#define MAGNIFIER_HANDLE_START 5.0
#define MAGNIFIER_HANDLE_END 17.0
#define MAGNIFIER_LINE_WIDTH 5.0

static void draw_magnifier(Canvas *canvas, Vec at, Colour ink) {
  const Pen line = pen(ink, MAGNIFIER_LINE_WIDTH);
  const Vec centre = vec(at.x - MAGNIFIER_RING_OFFSET, at.y - MAGNIFIER_RING_OFFSET);
  canvas_rim(canvas, rect_around(centre, 2 * MAGNIFIER_RADIUS, 2 * MAGNIFIER_RADIUS),
             MAGNIFIER_RADIUS, line);
  canvas_line(canvas, vec(at.x + MAGNIFIER_HANDLE_START, at.y + MAGNIFIER_HANDLE_START),
              vec(at.x + MAGNIFIER_HANDLE_END, at.y + MAGNIFIER_HANDLE_END), line);
}

static void draw_icon(Canvas *canvas, Icon icon, Vec at, Colour ink) {
  /* Each entry leads from the centre of an icon's triangle to its tip. */
  static const Vec tips[] = {
      [ICON_RESTART] = {{-11, 0}}, [ICON_BACK] = {{-10, 0}}, [ICON_FORWARD] = {{10, 0}},
      [ICON_PLAY] = {{15, 0}},     [ICON_UP] = {{0, -10}},   [ICON_DOWN] = {{0, 10}}};
  if (icon == ICON_MAGNIFIER) {
    draw_magnifier(canvas, at, ink);
    return;
  }
  if (icon == ICON_PAUSE) {
    const double top = at.y - PAUSE_BAR_HEIGHT / 2;
    canvas_fill(
        canvas,
        rect(at.x - (PAUSE_BAR_GAP / 2 + PAUSE_BAR_WIDTH), top, PAUSE_BAR_WIDTH, PAUSE_BAR_HEIGHT),
        ink);
    canvas_fill(canvas, rect(at.x + PAUSE_BAR_GAP / 2, top, PAUSE_BAR_WIDTH, PAUSE_BAR_HEIGHT),
                ink);
    return;
  }
  if (icon == ICON_RESTART) {
    canvas_fill(canvas,
                rect(at.x - RESTART_BAR_OFFSET, at.y - RESTART_BAR_HEIGHT / 2, RESTART_BAR_WIDTH,
                     RESTART_BAR_HEIGHT),
                ink);
    at.x += RESTART_TRIANGLE_SHIFT;
  }
  const Vec tip = tips[icon];
  canvas_triangle(canvas, vec(at.x + tip.x, at.y + tip.y),
                  vec(at.x - tip.x * TRIANGLE_BASE_OFFSET, at.y - tip.y * TRIANGLE_BASE_OFFSET),
                  TRIANGLE_BASE_WIDTH * vec_length(tip), ink);
}

void button_draw(Canvas *canvas, const Button *button) {
  const Theme *theme = canvas->theme;
  const Rect box = button->box;
  const Colour ink = button->chosen ? theme->background : theme->text;
  canvas_panel(canvas, box, button->chosen ? theme->text : theme->background,
               pen(button->chosen ? theme->text : theme->border, CANVAS_BORDER_WIDTH));
  if (button->icon != ICON_NONE) {
    draw_icon(canvas, button->icon, rect_centre(box), ink);
  } else {
    canvas_text_fit(
        canvas,
        rect_around(rect_centre(box), box.w - 2 * BUTTON_LABEL_PADDING, BUTTON_LABEL_HEIGHT),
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
