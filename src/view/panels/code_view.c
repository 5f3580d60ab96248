#include "base/memory.h"
#include "view/panels/listing.h"
#include "view/panels/panels.h"
#include "view/prose/prose.h"

#include <string.h>

enum { COMPARISONS = 2 * AXIS_COUNT };

static double row_height(const PaneDrawing *drawing) {
  return drawing->layout->code_size * CODE_LEADING;
}

/* A lit statement has an arrow in its indent, at its first row. */
static void draw_row(const PaneDrawing *drawing, const CodeRow *row, Rect strip, bool has_arrow) {
  const double size = drawing->layout->code_size;
  const double middle = rect_centre(strip).y;
  if (row->lit) {
    canvas_fill(drawing->canvas, strip, drawing->theme->lit);
  }
  if (has_arrow) {
    canvas_triangle(drawing->canvas, vec(strip.x + 0.9 * size, middle), vec(strip.x + 8, middle),
                    0.7 * size, drawing->theme->text);
  }
  const Colour colour = row->muted ? drawing->theme->muted : drawing->theme->text;
  canvas_text_draw(
      drawing->canvas,
      vec(strip.x + CODE_MARGIN - CODE_PADDING + row->indent * size * CODE_PITCH, middle),
      (TextStyle){FONT_MONO, size, colour, ALIGN_LEFT}, code_row_text(row).text);
}

/* For a student's line numbers, with a space on each side. */
static int number_columns(const Method *method) {
  int lines = 1;
  for (const char *at = method->student != NULL ? method->student->source : ""; *at != '\0'; at++) {
    lines += *at == '\n';
  }
  return int_max(2, (int)strlen(EXACT(lines))) + 2;
}

static void draw_method(const PaneDrawing *drawing, Rect box) {
  const PaneShot *pane = drawing->pane;
  const double size = drawing->layout->code_size;
  const double pitch = size * CODE_PITCH;
  const int margin = number_columns(pane->method);
  const int line = pane->method->student != NULL ? drawing->snapshot->look.line
                   : pane->has_step              ? pane->step.line
                                                 : 0;
  const Listing listing =
      listing_fitted(pane->method, line, (int)(box.h / row_height(drawing) + 0.01),
                     int_max(12, (int)(box.w / pitch) - margin));
  for (int i = 0; i < listing.count; i++) {
    CodeRow row = listing.rows[i];
    const Rect strip = rect_cut_top(&box, row_height(drawing));
    row.indent += listing.numbered ? margin - 1 : 0;
    draw_row(drawing, &row, strip,
             !listing.numbered && row.lit && (i == 0 || !listing.rows[i - 1].lit));
    if (listing.numbered && row.number > 0 && !row.continues) {
      canvas_text_draw(drawing->canvas,
                       vec(strip.x + (margin - 1) * pitch - 4, rect_centre(strip).y),
                       (TextStyle){FONT_MONO, size, drawing->theme->muted, ALIGN_RIGHT},
                       phrase("%d", row.number).text);
    }
  }
}

/* The numbers of a row, in the room that its code leaves. Where that is short, what follows their
 * colon stands alone. */
static void draw_values(const PaneDrawing *drawing, const CodeRow *row, Rect strip,
                        const char *text, Colour colour) {
  const double size = drawing->layout->code_size;
  rect_cut_left(&strip, CODE_MARGIN + (row->indent + row->length) * size * CODE_PITCH);
  rect_cut_right(&strip, CODE_MARGIN - CODE_PADDING);
  const char *colon = strrchr(text, ':');
  const double least =
      canvas_text_width(drawing->canvas, bold(SIZE_SMALL, colour, ALIGN_RIGHT), text);
  canvas_text_fit(drawing->canvas, rect(strip.x, strip.y - 3, strip.w, strip.h + 6),
                  bold(SIZE_NOTE, colour, ALIGN_RIGHT),
                  least > strip.w && colon != NULL ? colon + 2 : text);
}

/* The game changes the velocity after the method has run, so that is lit with its last step. */
static bool changes_velocity(const PaneShot *pane, Axis axis) {
  const bool at_end = pane->subject != SUBJECT_STEP || pane->step_number >= pane->step_count ||
                      (step_is_response(pane->step.kind) && pane->step.hit.axis == axis);
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  return at_end && (now->stopped[axis] || (axis == AXIS_Y && now->rests)) &&
         pane->scene.bodies[pane->focus].on_hit[axis] != ON_HIT_KEEP;
}

/* Takes a row off the box for each axis whose velocity changes, or else for the running one. */
static void draw_velocity_lines(const PaneDrawing *drawing, Rect *box) {
  const PaneShot *pane = drawing->pane;
  const OnHit *on_hit = pane->scene.bodies[pane->focus].on_hit;
  const bool any = changes_velocity(pane, AXIS_X) || changes_velocity(pane, AXIS_Y);
  const Axis running = pane->has_step ? vec_main_axis(pane->step.move) : AXIS_X;
  for (int i = AXIS_COUNT - 1; i >= 0; i--) {
    const Axis axis = (Axis)i;
    const bool lit = changes_velocity(pane, axis);
    if (any ? !lit : axis != running || on_hit[axis] == ON_HIT_KEEP) {
      continue;
    }
    const char *name = term_axis(axis);
    const Phrase code = on_hit[axis] == ON_HIT_STOP
                            ? phrase("if (hit_%s) v%s = 0;", name, name)
                            : phrase("if (hit_%s) v%s = -v%s;", name, name, name);
    const CodeRow row = {code.text, (int)strlen(code.text), 2, .lit = lit};
    const Rect strip = rect_cut_bottom(box, row_height(drawing));
    const Phrase value =
        phrase("v%s = %s", name, SHOWN(pane->bodies[pane->focus].now.velocity.on[axis]));
    draw_row(drawing, &row, strip, lit);
    draw_values(drawing, &row, strip, lit ? value.text : "after the move",
                lit ? drawing->theme->text : drawing->theme->muted);
  }
}

static bool is_testing(const PaneShot *pane) {
  return pane->has_step && pane->step.kind == STEP_TEST && pane->step_number <= pane->step_count &&
         pane->overlap.wall != NO_WALL;
}

/* The overlap function ends with its four comparisons, one on a line, and a brace. Takes its rows
 * off the box. */
static void draw_overlap(const PaneDrawing *drawing, Rect *box) {
  const OverlapTest *test = &drawing->pane->overlap;
  const Listing listing = listing_of_overlap();
  Rect card = rect_cut_bottom(box, listing.count * row_height(drawing));
  canvas_fill(drawing->canvas, card, drawing->theme->stage);
  canvas_fill(drawing->canvas, rect(card.x, card.y, card.w, 2), drawing->theme->border);
  for (int i = 0; i < listing.count; i++) {
    const Rect strip = rect_cut_top(&card, row_height(drawing));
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

/* On the colour of the lit statement, which it names. */
static void draw_step_name(const PaneDrawing *drawing) {
  const TextStyle style = bold(38, drawing->theme->text, ALIGN_CENTRE);
  const Phrase name = step_heading(drawing->pane);
  Rect room = drawing->layout->step_name;
  rect_cut_bottom(&room, 6);
  rect_cut_left(&room, 30); /* For the caret after the pane's title. */
  const Rect plate = rect_cut_right(
      &room, fmin(room.w, canvas_text_width(drawing->canvas, style, name.text) + 28));
  canvas_plate(drawing->canvas, plate, 10, drawing->theme->lit);
  canvas_text_fit(drawing->canvas, rect(plate.x + 8, plate.y, plate.w - 16, plate.h), style,
                  name.text);
}

void code_view_draw(const PaneDrawing *drawing) {
  const Theme *theme = drawing->theme;
  Rect box = drawing->layout->detail;
  const Rect formula = rect_cut_bottom(&box, FORMULA_HEIGHT);
  if (drawing->pane->subject == SUBJECT_STEP) {
    draw_step_name(drawing);
  }
  box = rect_grown(box, -CODE_PADDING);
  (is_testing(drawing->pane) ? draw_overlap : draw_velocity_lines)(drawing, &box);
  draw_method(drawing, box);
  if (drawing->pane->failure != NULL) {
    return;
  }
  canvas_fill(drawing->canvas, rect(formula.x, formula.y, formula.w, 2), theme->border);
  const Rect words = rect(formula.x + 18, formula.y, formula.w - 36, formula.h);
  if (drawing->pane->has_step) {
    canvas_text_fit(drawing->canvas, words, bold(36, theme->text, ALIGN_LEFT),
                    step_formula(drawing->pane, VIEW_CODE).text);
  } else {
    mark_note(drawing, words, ALIGN_LEFT,
              drawing->pane->frame == 0 ? "Nothing has run yet."
                                        : "No move, so there is nothing to do.");
  }
}

Phrase code_view_statement(const PaneShot *pane) {
  const Listing listing = listing_fitted(pane->method, pane->has_step ? pane->step.line : 0,
                                         MAX_LISTING_ROWS, LISTING_COLUMNS);
  Phrase statement = {0};
  for (const CodeRow *row = listing.rows; row < listing.rows + listing.count; row++) {
    if (row->lit && (!listing.numbered || pane->failure != NULL)) {
      phrase_add(&statement, "%s%s", statement.text[0] != '\0' ? " " : "", code_row_text(row).text);
    }
  }
  return statement;
}

const char *code_view_gloss(const PaneShot *pane) {
  static const char *const glosses[][2] = {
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
    if (strstr(statement.text, glosses[i][0]) != NULL) {
      return glosses[i][1];
    }
  }
  return "";
}
