#include "view/panels/panels.h"

#include <math.h>

#define MARGIN 110.0
#define INDENT 56.0
#define TALLEST_LINE 150.0

enum { SIZE_SLIDE_TITLE = 76, SIZE_LINE = 56 };

/* One size for all lines: the largest at which each fits its row, in two lines if need be. */
static double common_size(Canvas *canvas, const Look *look, Rect row) {
  double size = SIZE_LINE;
  for (int i = 0; i < look->line_count; i++) {
    const double width =
        canvas_text_width(canvas, regular(SIZE_LINE, 0, ALIGN_LEFT), look->lines[i].text);
    const double unbroken = SIZE_LINE * row.w / fmax(1, width * 1.01);
    size = fmin(size, fmax(unbroken, fmin(1.7 * unbroken, row.h / 2.7)));
  }
  return floor(size);
}

void text_slide_draw(Canvas *canvas, const Snapshot *snapshot, Rect page) {
  const Theme *theme = canvas->theme;
  const Look *look = &snapshot->look;
  Rect box = rect(page.x + MARGIN, page.y + 56, page.w - 2 * MARGIN, page.h - 56 - 30);
  if (snapshot->title.text[0] != '\0') {
    canvas_text_fit(canvas, rect_cut_top(&box, 110),
                    bold(SIZE_SLIDE_TITLE, theme->text, ALIGN_LEFT), snapshot->title.text);
    canvas_fill(canvas, rect_cut_top(&box, 6), theme->body);
  }
  if (snapshot->caption.text[0] != '\0') {
    canvas_text_fit(canvas, rect_cut_top(&box, 80),
                    regular(SIZE_PANE_TITLE, theme->muted, ALIGN_LEFT), snapshot->caption.text);
  }
  rect_cut_top(&box, 30);
  rect_cut_left(&box, INDENT);
  Rect row = rect(box.x, box.y, box.w, fmin(TALLEST_LINE, box.h / look->line_count));
  const TextStyle style = regular(common_size(canvas, look, row), theme->text, ALIGN_LEFT);
  for (int i = 0; i < look->line_count; i++) {
    if (look->lines[i].text[0] != '\0') {
      canvas_fill(canvas, rect_around(vec(row.x - INDENT + 10, rect_centre(row).y), 20, 20),
                  theme->body);
    }
    canvas_text_fit(canvas, row, style, look->lines[i].text);
    row.y += row.h;
  }
}
