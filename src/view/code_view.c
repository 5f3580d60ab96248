#include "view/code_view.h"

#include "view/listing.h"
#include "view/step_words.h"
#include "view/wording.h"

#include <math.h>

#define ROW_HEIGHT 31.0
#define VALUES_HEIGHT 76.0
#define GUTTER 44.0
enum { CONTEXT_ROWS = 2 };

static Rect code_box(const Stage *stage, Rect *values) {
  Rect box = rect_grown(stage->layout->detail, -6);
  *values = rect_cut_bottom(&box, VALUES_HEIGHT);
  rect_cut_bottom(&box, 4);
  return box;
}

void code_view_draw_still(const Stage *stage) {
  Rect values;
  code_box(stage, &values);
  canvas_frame(stage->canvas, stage->layout->detail, 12, pen(stage->theme->border, 2));
  canvas_fill(stage->canvas, rect(values.x - 5, values.y - 2, values.w + 10, 2),
              stage->theme->border);
}

/* Stays at the first function for as long as the lit lines are in sight. */
static int first_row(const Listing *listing, LineRange lit, int rows) {
  const int usual = int_min(listing->first_function, int_max(0, listing->count - rows));
  const int needed = int_min(lit.last + CONTEXT_ROWS + 1, listing->count) - rows;
  return int_max(usual, int_min(needed, lit.first));
}

static void draw_lines(const Stage *stage, Rect box) {
  const PaneShot *pane = stage->pane;
  const Theme *theme = stage->theme;
  const Listing listing = listing_of(pane->method);
  const LineRange lit =
      pane->has_step ? listing_statement(&listing, pane->doing.line) : (LineRange){-1, -1};
  const int rows = (int)(box.h / ROW_HEIGHT);
  const int first = first_row(&listing, lit, rows);
  for (int i = first; i < int_min(listing.count, first + rows); i++) {
    const ListingLine *line = &listing.lines[i];
    const Rect row = rect_cut_top(&box, ROW_HEIGHT);
    const double middle = rect_centre(row).y;
    if (i >= lit.first && i <= lit.last) {
      canvas_fill(stage->canvas, row, theme->lit);
    }
    if (i == lit.first) {
      canvas_arrow(stage->canvas, vec(row.x + 6, middle), vec(row.x + GUTTER - 10, middle),
                   pen(theme->text, 4));
    }
    const TextStyle style = {FONT_MONO, SIZE_SMALL, line->is_comment ? theme->muted : theme->text,
                             ALIGN_LEFT};
    lettering_draw(stage->canvas, vec(row.x + GUTTER, middle), style,
                   phrase("%.*s", line->length, line->text).text);
  }
}

void code_view_draw_moving(const Stage *stage) {
  Rect values;
  draw_lines(stage, code_box(stage, &values));
  rect_cut_left(&values, 12);
  if (!stage->pane->has_step) {
    lettering_fit(stage->canvas, values, regular(28, stage->theme->muted, ALIGN_LEFT),
                  stage->snapshot->frame == 0 ? "Nothing has run yet."
                                              : "No move, so there is nothing to do.");
    return;
  }
  lettering_fit(stage->canvas, rect_cut_top(&values, VALUES_HEIGHT / 2),
                regular(28, stage->theme->muted, ALIGN_LEFT),
                step_values(stage->scene, stage->pane).text);
  lettering_fit(stage->canvas, values, bold(SIZE_NOTE, stage->theme->text, ALIGN_LEFT),
                step_formulas(stage->scene, stage->pane).lines[0].text);
}
