#include "view/panels/listing.h"
#include "view/panels/panels.h"
#include "view/prose/prose.h"

#define ARROW_WIDTH 44.0
enum { NUMBER_COLUMNS = 4, COMPARISONS = 2 * AXIS_COUNT, ROWS_WITH_OVERLAP = 17 };

static double row_height(const Stage *stage) {
  return stage->layout->code_size * CODE_LEADING;
}

static void draw_row(const Stage *stage, const CodeRow *row, Rect box, FontStyle font) {
  const double size = stage->layout->code_size;
  const Colour colour = row->muted ? stage->theme->muted : stage->theme->text;
  const double indent = row->indent * size * (font == FONT_MONO ? CODE_PITCH : 0.44);
  canvas_text_draw(stage->canvas, vec(box.x + indent, rect_centre(box).y),
                   (TextStyle){font, size, colour, ALIGN_LEFT}, code_row_text(row).text);
}

/* The margin has the lines' numbers, or else an arrow at the lit statement. */
static void draw_method(const Stage *stage, Rect box) {
  const PaneShot *pane = stage->pane;
  const double size = stage->layout->code_size;
  const double pitch = size * CODE_PITCH;
  const Listing listing = listing_fitted(pane->method, pane->has_step ? pane->step.line : 0,
                                         (int)(box.h / row_height(stage) + 0.01),
                                         int_max(12, (int)(box.w / pitch) - NUMBER_COLUMNS));
  for (const CodeRow *row = listing.rows; row < listing.rows + listing.count; row++) {
    Rect strip = rect_cut_top(&box, row_height(stage));
    if (row->lit) {
      canvas_fill(stage->canvas, strip, stage->theme->lit);
    }
    const Vec margin =
        rect_centre(rect_cut_left(&strip, listing.numbered ? NUMBER_COLUMNS * pitch : ARROW_WIDTH));
    if (listing.numbered && row->number > 0 && !row->continues) {
      canvas_text_draw(stage->canvas, vec(strip.x - pitch, margin.y),
                       (TextStyle){FONT_MONO, size, stage->theme->muted, ALIGN_RIGHT},
                       phrase("%d", row->number).text);
    } else if (!listing.numbered && row->lit && (row == listing.rows || !row[-1].lit)) {
      canvas_arrow(stage->canvas, vec(margin.x - 16, margin.y), vec(margin.x + 12, margin.y),
                   pen(stage->theme->text, 4));
    }
    draw_row(stage, row, strip, FONT_MONO);
  }
}

static void draw_verdict(const Stage *stage, Rect row, const char *claim, bool holds) {
  const double size = stage->layout->code_size;
  const Theme *theme = stage->theme;
  const Vec end = vec(rect_end(row, AXIS_X), rect_centre(row).y);
  canvas_text_draw(stage->canvas, vec(end.x - size * 2.8, end.y),
                   bold(size, theme->text, ALIGN_RIGHT), claim);
  canvas_text_draw(stage->canvas, end, bold(size, holds ? theme->good : theme->danger, ALIGN_RIGHT),
                   holds ? "true" : "false");
}

static bool is_testing(const PaneShot *pane) {
  return pane->has_step && pane->step.kind == STEP_TEST && pane->step_number <= pane->step_count &&
         pane->overlap.wall != NO_WALL;
}

/* The overlap function ends with its four comparisons, one on a line, and a brace. It is set in the
 * narrower font, to leave room for their numbers. Returns the room that is left for the method. */
static Rect draw_overlap_if_testing(const Stage *stage, Rect box) {
  const PaneShot *pane = stage->pane;
  const OverlapTest *test = &pane->overlap;
  if (!is_testing(pane)) {
    return box;
  }
  const Listing listing = listing_of_overlap();
  Rect card = rect_cut_bottom(&box, listing.count * row_height(stage) + 2 * CODE_PADDING);
  canvas_panel(stage->canvas, card, stage->theme->stage, pen(stage->theme->border, 2));
  card = rect(card.x + ARROW_WIDTH, card.y + CODE_PADDING, card.w - ARROW_WIDTH - 14, card.h);
  for (int i = 0; i < listing.count; i++) {
    const Rect row = rect_cut_top(&card, row_height(stage));
    draw_row(stage, &listing.rows[i], row, FONT_REGULAR);
    const int n = i - (listing.count - 1 - COMPARISONS);
    if (n == COMPARISONS) {
      const Phrase wall = term_wall(stage->scene, test->wall);
      draw_verdict(stage, row, phrase("overlaps %s:", wall.text).text, test->overlaps);
    } else if (n >= 0) {
      const Comparison *comparison = &test->comparisons[n / 2][n % 2];
      draw_verdict(stage, row, term_compared(comparison, n % 2).text, comparison->holds);
    }
  }
  return box;
}

/* On the colour of the lit statement, which it names. */
static void draw_step_name(const Stage *stage) {
  const TextStyle style = bold(38, stage->theme->text, ALIGN_CENTRE);
  const Phrase name = step_heading(stage->pane);
  Rect room = stage->layout->step_name;
  rect_cut_bottom(&room, 6);
  const Rect plate =
      rect_cut_right(&room, fmin(room.w, canvas_text_width(stage->canvas, style, name.text) + 28));
  canvas_plate(stage->canvas, plate, 10, stage->theme->lit);
  canvas_text_fit(stage->canvas, rect(plate.x + 8, plate.y, plate.w - 16, plate.h), style,
                  name.text);
}

void code_view_draw(const Stage *stage) {
  const Theme *theme = stage->theme;
  Rect box = stage->layout->detail;
  canvas_rim(stage->canvas, box, 12, pen(theme->border, 2));
  /* Where room is short, the overlap function takes the formula's place. */
  const bool crowded =
      is_testing(stage->pane) && box.h < ROWS_WITH_OVERLAP * row_height(stage) + FORMULA_HEIGHT;
  const Rect formula = rect_cut_bottom(&box, crowded ? 0 : FORMULA_HEIGHT);
  if (stage->pane->report == REPORT_STEP) {
    draw_step_name(stage);
  }
  draw_method(stage, draw_overlap_if_testing(stage, rect_grown(box, -CODE_PADDING)));
  if (crowded || stage->pane->failure != NULL) {
    return;
  }
  canvas_fill(stage->canvas, rect(formula.x, formula.y, formula.w, 2), theme->border);
  const Rect words = rect(formula.x + 18, formula.y, formula.w - 36, formula.h);
  if (stage->pane->has_step) {
    canvas_text_fit(stage->canvas, words, bold(36, theme->text, ALIGN_LEFT),
                    step_formula(stage->pane, VIEW_CODE).text);
  } else {
    mark_note(stage, words, ALIGN_LEFT,
              stage->pane->frame == 0 ? "Nothing has run yet."
                                      : "No move, so there is nothing to do.");
  }
}
