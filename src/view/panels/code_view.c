#include "view/panels/listing.h"
#include "view/panels/panels.h"
#include "view/prose/prose.h"

#include <math.h>

#define ARROW_WIDTH 44.0
enum { COMPARISONS = 2 * AXIS_COUNT, ROWS_WITH_OVERLAP = 17 };

static double row_height(const Stage *stage) {
  return stage->layout->code_size * CODE_LEADING;
}

static void draw_line(const Stage *stage, const ListingLine *line, Rect row, FontStyle font) {
  const double size = stage->layout->code_size;
  const Colour colour = line->is_comment ? stage->theme->muted : stage->theme->text;
  const double indent = line->indent * size * (font == FONT_MONO ? CODE_PITCH : 0.44);
  canvas_text_draw(stage->canvas, vec(row.x + indent, rect_centre(row).y),
                   (TextStyle){font, size, colour, ALIGN_LEFT},
                   phrase("%.*s", line->length, line->text).text);
}

/* Returns the first line of the lit statement, or nothing. */
static Phrase draw_method(const Stage *stage, Rect box) {
  const int line = stage->pane->has_step ? stage->pane->step.line : 0;
  Listing listing = listing_folded(stage->pane->method, line);
  listing_shorten(&listing, line, (int)(box.h / row_height(stage) + 0.01));
  const LineRange lit = line > 0 ? listing_statement(&listing, line) : (LineRange){-1, -1};
  Phrase statement = {""};
  for (int i = 0; i < listing.count; i++) {
    Rect row = rect_cut_top(&box, row_height(stage));
    if (i >= lit.first && i <= lit.last) {
      canvas_fill(stage->canvas, row, stage->theme->lit);
    }
    const Vec mark = rect_centre(rect_cut_left(&row, ARROW_WIDTH));
    if (i == lit.first) {
      statement = phrase("%.*s", listing.lines[i].length, listing.lines[i].text);
      canvas_arrow(stage->canvas, vec(mark.x - 16, mark.y), vec(mark.x + 12, mark.y),
                   pen(stage->theme->text, 4));
    }
    draw_line(stage, &listing.lines[i], row, FONT_MONO);
  }
  return statement;
}

static void draw_verdict(const Stage *stage, Rect row, const char *subject, bool holds) {
  const double size = stage->layout->code_size;
  const Theme *theme = stage->theme;
  const Vec end = vec(rect_end(row, AXIS_X), rect_centre(row).y);
  canvas_text_draw(stage->canvas, vec(end.x - size * 2.8, end.y),
                   bold(size, theme->text, ALIGN_RIGHT), subject);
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
  const Listing listing = listing_of(&(Method){.file = "overlap"});
  Rect card = rect_cut_bottom(&box, listing.count * row_height(stage) + 2 * CODE_PADDING);
  canvas_panel(stage->canvas, card, stage->theme->stage, pen(stage->theme->border, 2));
  card = rect(card.x + ARROW_WIDTH, card.y + CODE_PADDING, card.w - ARROW_WIDTH - 14, card.h);
  for (int i = 0; i < listing.count; i++) {
    const Rect row = rect_cut_top(&card, row_height(stage));
    draw_line(stage, &listing.lines[i], row, FONT_REGULAR);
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
  canvas_frame(stage->canvas, box, 12, pen(theme->border, 2));
  /* Where room is short, the overlap function takes the formula's place. */
  const bool crowded =
      is_testing(stage->pane) && box.h < ROWS_WITH_OVERLAP * row_height(stage) + CODE_FOOT;
  const Rect foot = rect_cut_bottom(&box, crowded ? 0 : CODE_FOOT);
  if (stage->pane->report == REPORT_STEP) {
    draw_step_name(stage);
  }
  Phrase statement = {""};
  if (stage->pane->method->student != NULL) {
    student_code_draw(stage, rect_grown(box, -CODE_PADDING));
  } else {
    statement = draw_method(stage, draw_overlap_if_testing(stage, rect_grown(box, -CODE_PADDING)));
  }
  if (crowded || stage->pane->failure != NULL) {
    return;
  }
  canvas_fill(stage->canvas, rect(foot.x, foot.y, foot.w, 2), theme->border);
  const Rect words = rect(foot.x + 18, foot.y, foot.w - 36, foot.h);
  if (stage->pane->has_step) {
    canvas_text_fit(stage->canvas, words, bold(36, theme->text, ALIGN_LEFT),
                    step_formula(stage->scene, stage->pane, statement.text).text);
  } else {
    mark_note(stage, words, ALIGN_LEFT,
              stage->pane->frame == 0 ? "Nothing has run yet."
                                      : "No move, so there is nothing to do.");
  }
}
