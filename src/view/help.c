#include "view/help.h"

#include "view/layout.h"

#include <math.h>

static void draw_rows(Canvas *canvas, Rect box, const Help *help) {
  const Theme *theme = canvas->theme;
  const int columns = box.w > box.h ? 2 : 1;
  const int rows = (help->count + columns - 1) / columns;
  const double height = fmin(56, box.h / rows);
  const double width = box.w / columns;
  for (int i = 0; i < help->count; i++) {
    const int column = i / rows;
    Rect row = rect(box.x + column * width, box.y + i % rows * height, width - 24, height);
    if (i % rows % 2 == 0) {
      canvas_fill(canvas, row, theme->stage);
    }
    rect_cut_left(&row, 10);
    lettering_fit(canvas, rect_cut_left(&row, 290), bold(28, theme->text, ALIGN_LEFT),
                  help->rows[i].keys);
    lettering_fit(canvas, row, regular(28, theme->text, ALIGN_LEFT), help->rows[i].does);
  }
}

void help_draw(Canvas *canvas, Rect page, const Help *help) {
  const Theme *theme = canvas->theme;
  canvas_fill(canvas, page, theme->page);
  Rect box = rect(page.x + 40, page.y + 22, page.w - 56, page.h - 44);
  Rect heading = rect_cut_top(&box, 72);
  lettering_fit(canvas, rect_cut_left(&heading, 300), bold(SIZE_HEADING, theme->text, ALIGN_LEFT),
                "Keys");
  rect_cut_right(&heading, 24);
  lettering_fit(canvas, heading, regular(SIZE_NOTE, theme->muted, ALIGN_RIGHT), "Esc closes this");
  Rect scenes = rect_cut_bottom(&box, box.w > box.h ? 84 : 150);
  rect_cut_bottom(&box, 12);
  lettering_fit_top(canvas, rect_cut_left(&scenes, 130), bold(28, theme->text, ALIGN_LEFT),
                    "Scenes");
  lettering_fit_top(canvas, scenes, regular(28, theme->muted, ALIGN_LEFT), help->scenes);
  draw_rows(canvas, box, help);
}
