/* A text slide has a title and a few lines with bullets, and shows no run. Lengths are in canvas
 * units. */
#include "view/panels/panels.h"

#include <math.h>

#define SLIDE_SIDE_MARGIN 110.0
#define SLIDE_TOP_MARGIN 56.0
#define SLIDE_BOTTOM_MARGIN 30.0
#define SLIDE_TITLE_HEIGHT 110.0
#define SLIDE_RULE_WIDTH 6.0
#define SLIDE_CAPTION_HEIGHT 80.0
#define SLIDE_GAP_ABOVE_LINES 30.0
#define SLIDE_INDENT 56.0
#define SLIDE_TALLEST_ROW 150.0
#define SLIDE_BULLET_SIZE 20.0

/* A line is taken to be this many times as wide as it measures, so that it is sure to fit. */
#define SLIDE_WIDTH_SLACK 1.01
/* A line that wraps once can be set this many times as large as if it did not. */
#define SLIDE_WRAP_GAIN 1.7
/* A line that wraps once needs a row that is this many times as high as its text size. */
#define SLIDE_WRAPPED_HEIGHT 2.7

enum { SIZE_SLIDE_TITLE = 76, SIZE_SLIDE_LINE = 56 };

/* Returns one text size for all lines: the largest at which each fits its row, wrapped once if need
 * be. */
static double common_size(Canvas *canvas, const Look *look, Rect row) {
  double size = SIZE_SLIDE_LINE;
  for (int i = 0; i < look->line_count; i++) {
    const double width =
        canvas_text_width(canvas, regular(SIZE_SLIDE_LINE, 0, ALIGN_LEFT), look->lines[i].text);
    const double unbroken = SIZE_SLIDE_LINE * row.w / fmax(1, width * SLIDE_WIDTH_SLACK);
    size =
        fmin(size, fmax(unbroken, fmin(SLIDE_WRAP_GAIN * unbroken, row.h / SLIDE_WRAPPED_HEIGHT)));
  }
  return floor(size);
}

void text_slide_draw(Canvas *canvas, const Snapshot *snapshot, Rect page) {
  const Theme *theme = canvas->theme;
  const Look *look = &snapshot->look;
  Rect box = rect(page.x + SLIDE_SIDE_MARGIN, page.y + SLIDE_TOP_MARGIN,
                  page.w - 2 * SLIDE_SIDE_MARGIN, page.h - SLIDE_TOP_MARGIN - SLIDE_BOTTOM_MARGIN);
  if (snapshot->title.text[0] != '\0') {
    canvas_text_fit(canvas, rect_cut_top(&box, SLIDE_TITLE_HEIGHT),
                    bold(SIZE_SLIDE_TITLE, theme->text, ALIGN_LEFT), snapshot->title.text);
    canvas_fill(canvas, rect_cut_top(&box, SLIDE_RULE_WIDTH), theme->body);
  }
  if (snapshot->caption.text[0] != '\0') {
    canvas_text_fit(canvas, rect_cut_top(&box, SLIDE_CAPTION_HEIGHT),
                    regular(SIZE_PANE_TITLE, theme->muted, ALIGN_LEFT), snapshot->caption.text);
  }
  rect_cut_top(&box, SLIDE_GAP_ABOVE_LINES);
  rect_cut_left(&box, SLIDE_INDENT);
  Rect row = rect(box.x, box.y, box.w, fmin(SLIDE_TALLEST_ROW, box.h / look->line_count));
  const TextStyle style = regular(common_size(canvas, look, row), theme->text, ALIGN_LEFT);
  for (int i = 0; i < look->line_count; i++) {
    if (look->lines[i].text[0] != '\0') {
      const Vec centre = vec(row.x - SLIDE_INDENT + SLIDE_BULLET_SIZE / 2, rect_centre(row).y);
      canvas_fill(canvas, rect_around(centre, SLIDE_BULLET_SIZE, SLIDE_BULLET_SIZE), theme->body);
    }
    canvas_text_fit(canvas, row, style, look->lines[i].text);
    row.y += row.h;
  }
}
