/* The code view shows a method's source with the running statement lit, and that step's formula
 * underneath. Lengths are in canvas units, unless a comment says otherwise. */
#include "base/memory.h"
#include "view/panels/listing.h"
#include "view/panels/panels.h"
#include "view/prose/prose.h"

#include <string.h>

/* The overlap test makes two comparisons on each axis. */
enum { COMPARISONS = 2 * AXIS_COUNT };

/* A rule of this thickness parts the method from what is shown under it. */
#define CODE_RULE_WIDTH 2.0

static double row_height(const PaneDrawing *drawing) {
  return drawing->layout->code_size * CODE_LEADING;
}

/* The arrow's base lies this far from the left end of its row. */
#define CODE_ARROW_INSET 8.0
/* The position of the arrow's tip and the width of its base are multiples of the text size. */
#define CODE_ARROW_TIP 0.9
#define CODE_ARROW_WIDTH 0.7

/* Draws a row of code in `strip`. With `has_arrow`, an arrow in the row's indent points at it. */
static void draw_row(const PaneDrawing *drawing, const CodeRow *row, Rect strip, bool has_arrow) {
  const double size = drawing->layout->code_size;
  const double middle = rect_centre(strip).y;
  if (row->lit) {
    canvas_fill(drawing->canvas, strip, drawing->theme->lit);
  }
  if (has_arrow) {
    canvas_triangle(drawing->canvas, vec(strip.x + CODE_ARROW_TIP * size, middle),
                    vec(strip.x + CODE_ARROW_INSET, middle), CODE_ARROW_WIDTH * size,
                    drawing->theme->text);
  }
  const Colour colour = row->muted ? drawing->theme->muted : drawing->theme->text;
  canvas_text_draw(
      drawing->canvas,
      vec(strip.x + CODE_MARGIN - CODE_PADDING + row->indent * size * CODE_PITCH, middle),
      (TextStyle){FONT_MONO, size, colour, ALIGN_LEFT}, code_row_text(row).text);
}

enum { CODE_FEWEST_DIGITS = 2, CODE_FEWEST_COLUMNS = 12 };
#define CODE_LINE_NUMBER_GAP 4.0
/* A row that misses fitting by this share of its height still counts, to allow for rounding. */
#define CODE_ROW_SLACK 0.01

/* Returns how many columns the line numbers of a student's file take, with a space on each side. */
static int number_columns(const Method *method) {
  const char *source = method->student != NULL ? method->student->source : "";
  int lines = 1;
  for (const char *at = source; *at != '\0'; at++) {
    if (*at == '\n') {
      lines++;
    }
  }
  return int_max(CODE_FEWEST_DIGITS, (int)strlen(EXACT(lines))) + 2;
}

/* Returns the line of a built-in method that the pane's step ran, or 0 if there is no step. */
static int running_line(const PaneShot *pane) {
  return pane->has_step ? pane->step.line : 0;
}

static void draw_method(const PaneDrawing *drawing, Rect box) {
  const PaneShot *pane = drawing->pane;
  const double size = drawing->layout->code_size;
  const double pitch = size * CODE_PITCH;
  const int margin = number_columns(pane->method);
  const int line =
      pane->method->student != NULL ? drawing->snapshot->look.line : running_line(pane);
  const Listing listing =
      listing_fitted(pane->method, line, (int)(box.h / row_height(drawing) + CODE_ROW_SLACK),
                     int_max(CODE_FEWEST_COLUMNS, (int)(box.w / pitch) - margin));
  for (int i = 0; i < listing.count; i++) {
    CodeRow row = listing.rows[i];
    const Rect strip = rect_cut_top(&box, row_height(drawing));
    if (listing.numbered) {
      row.indent += margin - 1;
    }
    const bool starts_lit = row.lit && (i == 0 || !listing.rows[i - 1].lit);
    draw_row(drawing, &row, strip, starts_lit && !listing.numbered);
    if (listing.numbered && row.number > 0 && !row.continues) {
      canvas_text_draw(
          drawing->canvas,
          vec(strip.x + (margin - 1) * pitch - CODE_LINE_NUMBER_GAP, rect_centre(strip).y),
          (TextStyle){FONT_MONO, size, drawing->theme->muted, ALIGN_RIGHT},
          phrase("%d", row.number).text);
    }
  }
}

/* The values beside a row of code may reach this far above and below it. */
#define CODE_VALUE_OVERHANG 3.0

/* Draws `text` at the right end of a row, in the room that the code leaves. If that room is too
 * narrow, only the part after the last colon is drawn: "true" for "3 < 5: true". */
static void draw_values(const PaneDrawing *drawing, const CodeRow *row, Rect strip,
                        const char *text, Colour colour) {
  const double size = drawing->layout->code_size;
  rect_cut_left(&strip, CODE_MARGIN + (row->indent + row->length) * size * CODE_PITCH);
  rect_cut_right(&strip, CODE_MARGIN - CODE_PADDING);
  const char *colon = strrchr(text, ':');
  const double least =
      canvas_text_width(drawing->canvas, bold(SIZE_SMALL, colour, ALIGN_RIGHT), text);
  canvas_text_fit(
      drawing->canvas,
      rect(strip.x, strip.y - CODE_VALUE_OVERHANG, strip.w, strip.h + 2 * CODE_VALUE_OVERHANG),
      bold(SIZE_NOTE, colour, ALIGN_RIGHT),
      least > strip.w && colon != NULL ? colon + strlen(": ") : text);
}

/* Returns whether the line that changes the velocity on this axis is lit. A game changes the
 * velocity after the method has run, so the line is lit for a whole frame, with the method's last
 * step, and with its response on that axis. */
static bool changes_velocity(const PaneShot *pane, Axis axis) {
  const bool at_end = pane->subject != SUBJECT_STEP || pane->step_number >= pane->step_count ||
                      (step_is_response(pane->step.kind) && pane->step.hit.axis == axis);
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  return at_end && (now->stopped[axis] || (axis == AXIS_Y && now->rests)) &&
         pane->scene.bodies[pane->focus].on_hit[axis] != ON_HIT_KEEP;
}

enum { CODE_VELOCITY_INDENT = 2 }; /* The velocity lines are indented by this many columns. */

/* Draws a line such as "if (hit_x) vx = 0;" for each axis whose velocity changes. If none changes,
 * it draws the unlit line of the axis that is running, unless a hit keeps that velocity. Each line
 * is cut off the bottom of `box`. */
static void draw_velocity_lines(const PaneDrawing *drawing, Rect *box) {
  const PaneShot *pane = drawing->pane;
  const OnHit *on_hit = pane->scene.bodies[pane->focus].on_hit;
  const bool any = changes_velocity(pane, AXIS_X) || changes_velocity(pane, AXIS_Y);
  const Axis running = pane->has_step ? vec_main_axis(pane->step.move) : AXIS_X;
  for (int i = AXIS_COUNT - 1; i >= 0; i--) {
    const Axis axis = (Axis)i;
    const bool lit = changes_velocity(pane, axis);
    const bool shown = any ? lit : axis == running && on_hit[axis] != ON_HIT_KEEP;
    if (!shown) {
      continue;
    }
    const char *name = term_axis(axis);
    const Phrase code = on_hit[axis] == ON_HIT_STOP
                            ? phrase("if (hit_%s) v%s = 0;", name, name)
                            : phrase("if (hit_%s) v%s = -v%s;", name, name, name);
    const CodeRow row = {code.text, (int)strlen(code.text), CODE_VELOCITY_INDENT, .lit = lit};
    const Rect strip = rect_cut_bottom(box, row_height(drawing));
    const Phrase value =
        phrase("v%s = %s", name, SHOWN(pane->bodies[pane->focus].now.velocity.on[axis]));
    draw_row(drawing, &row, strip, lit);
    draw_values(drawing, &row, strip, lit ? value.text : "after the move",
                lit ? drawing->theme->text : drawing->theme->muted);
  }
}

/* Returns whether the step shown is an overlap test that has a wall to compare with. */
static bool is_testing(const PaneShot *pane) {
  return pane->has_step && pane->step.kind == STEP_TEST && pane->step_number <= pane->step_count &&
         pane->overlap.wall != NO_WALL;
}

/* Draws the overlap function, with the value of each comparison beside it, and cuts its rows off
 * the bottom of `box`. The function's source must end with its four comparisons, one on each line,
 * and then a brace. The result of the whole test stands beside the brace. */
static void draw_overlap(const PaneDrawing *drawing, Rect *box) {
  const OverlapTest *test = &drawing->pane->overlap;
  const Listing listing = listing_of_overlap();
  Rect card = rect_cut_bottom(box, listing.count * row_height(drawing));
  canvas_fill(drawing->canvas, card, drawing->theme->stage);
  canvas_fill(drawing->canvas, rect(card.x, card.y, card.w, CODE_RULE_WIDTH),
              drawing->theme->border);
  for (int i = 0; i < listing.count; i++) {
    const Rect strip = rect_cut_top(&card, row_height(drawing));
    /* `n` counts the comparisons from 0. It is COMPARISONS in the row of the brace. */
    const int n = i - (listing.count - 1 - COMPARISONS);
    draw_row(drawing, &listing.rows[i], strip, false);
    if (n < 0) {
      continue;
    }
    const Comparison *comparison = n < COMPARISONS ? &test->comparisons[n / 2][n % 2] : NULL;
    const bool holds = comparison != NULL ? comparison->holds : test->overlaps;
    const Phrase claim = comparison != NULL
                             ? term_compared(comparison, n % 2)
                             : phrase("overlaps %s", term_wall(drawing->scene, test->wall).text);
    draw_values(drawing, &listing.rows[i], strip,
                phrase("%s: %s", claim.text, holds ? "true" : "false").text,
                holds ? drawing->theme->good : drawing->theme->danger);
  }
}

#define CODE_STEP_NAME_BOTTOM_MARGIN 6.0
/* The step's name leaves this much room for the caret after the pane's title. */
#define CODE_CARET_ROOM 30.0
#define CODE_STEP_NAME_RADIUS 10.0
/* The plate is wider than the name by this padding on each side, if there is room. */
#define CODE_STEP_NAME_PADDING 14.0
#define CODE_STEP_NAME_LEAST_PADDING 8.0
enum { SIZE_CODE_STEP_NAME = 38 };

/* Draws the step's name on a plate that has the colour of the lit statement, to tie the two
 * together. */
static void draw_step_name(const PaneDrawing *drawing) {
  const TextStyle style = bold(SIZE_CODE_STEP_NAME, drawing->theme->text, ALIGN_CENTRE);
  const Phrase name = step_heading(drawing->pane);
  Rect room = drawing->layout->step_name;
  rect_cut_bottom(&room, CODE_STEP_NAME_BOTTOM_MARGIN);
  rect_cut_left(&room, CODE_CARET_ROOM);
  const Rect plate =
      rect_cut_right(&room, fmin(room.w, canvas_text_width(drawing->canvas, style, name.text) +
                                             2 * CODE_STEP_NAME_PADDING));
  canvas_plate(drawing->canvas, plate, CODE_STEP_NAME_RADIUS, drawing->theme->lit);
  canvas_text_fit(drawing->canvas,
                  rect(plate.x + CODE_STEP_NAME_LEAST_PADDING, plate.y,
                       plate.w - 2 * CODE_STEP_NAME_LEAST_PADDING, plate.h),
                  style, name.text);
}

#define CODE_FORMULA_PADDING 18.0
enum { SIZE_CODE_FORMULA = 36 };

void code_view_draw(const PaneDrawing *drawing) {
  const Theme *theme = drawing->theme;
  Rect box = drawing->layout->detail;
  const Rect formula = rect_cut_bottom(&box, FORMULA_HEIGHT);
  if (drawing->pane->subject == SUBJECT_STEP) {
    draw_step_name(drawing);
  }
  box = rect_grown(box, -CODE_PADDING);
  if (is_testing(drawing->pane)) {
    draw_overlap(drawing, &box);
  } else {
    draw_velocity_lines(drawing, &box);
  }
  draw_method(drawing, box);
  if (drawing->pane->failure != NULL) {
    return;
  }
  canvas_fill(drawing->canvas, rect(formula.x, formula.y, formula.w, CODE_RULE_WIDTH),
              theme->border);
  const Rect words = rect(formula.x + CODE_FORMULA_PADDING, formula.y,
                          formula.w - 2 * CODE_FORMULA_PADDING, formula.h);
  if (drawing->pane->has_step) {
    canvas_text_fit(drawing->canvas, words, bold(SIZE_CODE_FORMULA, theme->text, ALIGN_LEFT),
                    step_formula(drawing->pane, VIEW_CODE).text);
  } else {
    mark_note(drawing, words, ALIGN_LEFT,
              drawing->pane->frame == 0 ? "Nothing has run yet."
                                        : "No move, so there is nothing to do.");
  }
}

Phrase code_view_statement(const PaneShot *pane) {
  const Listing listing =
      listing_fitted(pane->method, running_line(pane), MAX_LISTING_ROWS, LISTING_COLUMNS);
  Phrase statement = {0};
  for (const CodeRow *row = listing.rows; row < listing.rows + listing.count; row++) {
    if (row->lit && (!listing.numbered || pane->failure != NULL)) {
      phrase_add(&statement, "%s%s", statement.text[0] != '\0' ? " " : "", code_row_text(row).text);
    }
  }
  return statement;
}

const char *code_view_gloss(const PaneShot *pane) {
  static const struct {
    const char *function, *remark;
  } glosses[] = {
      {"wall_hit", "wall_hit runs overlap on each wall, and gives the one that is hit. Under "
                   "0.000001 px is only rounding, and does not count."},
      {"next_wall", "next_wall runs overlap on the walls, and gives the next one that is hit."},
      {"next_impact", "next_impact works out what part of the move is free."},
      {"thinnest", "thinnest gives the shortest side of the box or of any wall."}};
  if (!pane->has_step || pane->step.line == 0 || pane->step.kind == STEP_KEEP) {
    return "";
  }
  if (pane->step.kind == STEP_PUSH) {
    return "The loop then tests again, since a push may end in another wall.";
  }
  const Phrase statement = code_view_statement(pane);
  for (int i = 0; i < COUNT_OF(glosses); i++) {
    if (strstr(statement.text, glosses[i].function) != NULL) {
      return glosses[i].remark;
    }
  }
  return "";
}
