#include "view/panels/panels.h"

#include "view/prose/prose.h"

#include <math.h>

#define LABEL_HEIGHT 42.0
/* The back row must be able to read the numbers: a row is never set smaller than this. */
#define SMALLEST_NUMBER 48.0
#define PAST_LABEL 34.0
#define GUTTER 36.0
#define CELL_HEIGHT 124.0
#define LINE_HEIGHT 60.0
/* Under this height, a label cannot stand above its number. */
#define LOWEST_ROW 90.0
#define NO_NUMBER "–"
enum { MAX_CELLS = 3 };

typedef struct {
  Phrase label;
  const char *short_label;
  Phrase value;
  Colour colour;
} Cell;

/* The outcome, then either this frame's numbers or, under `past`, those of an earlier one. */
typedef struct {
  Cell cells[MAX_CELLS];
  int count;
  Phrase past;
} Readout;

static void add_cell(Readout *readout, const char *label, const char *short_label,
                     const char *value, Colour colour) {
  readout->cells[readout->count++] =
      (Cell){phrase("%s", label), short_label, phrase("%s", value), colour};
}

static void add_length(Readout *readout, const char *label, const char *short_label, double length,
                       Colour colour) {
  add_cell(readout, label, short_label, phrase("%s px", LENGTH(length)).text, colour);
}

/* Of a hit on one axis, or of one on each. */
static void add_hit_lengths(Readout *readout, const char *label, const char *short_label, int count,
                            Vec lengths, Colour colour) {
  if (count == AXIS_COUNT) {
    add_cell(readout, phrase("%s, px", label).text, short_label,
             phrase("x %s, y %s", LENGTH(lengths.x), LENGTH(lengths.y)).text, colour);
  } else {
    add_length(readout, label, short_label, lengths.x, colour);
  }
}

static void add_hits(Readout *readout, const ShownHit *hits, int count, const Theme *theme) {
  if (count == 0) {
    return;
  }
  const Hit *first = &hits[0].hit;
  const Hit *last = &hits[count - 1].hit;
  add_hit_lengths(readout, "Penetration depth", "Depth", count, vec(first->depth, last->depth),
                  theme->depth);
  if (shown_hit_has_gap(&hits[0])) {
    add_hit_lengths(readout, "Gap", "Gap", count, vec(first->gap, last->gap), theme->gap);
  }
}

static void add_unknown(Readout *readout, const char *sign, Colour depth, Colour gap) {
  add_cell(readout, "Penetration depth", "Depth", sign, depth);
  add_cell(readout, "Gap", "Gap", sign, gap);
}

static void add_tunnel(Readout *readout, const PaneDrawing *drawing, const Passage *passage,
                       const ShownTunnel *tunneled) {
  if (passage->wall != NO_WALL) {
    add_length(readout, "Step", "Step", passage->move_length, drawing->theme->danger);
    add_length(readout, "To get past", "Needed", passage_sum(passage), drawing->theme->text);
  } else if (tunneled->tunnel.kind == TUNNEL_PUSHED && tunneled->hit.wall != NO_WALL) {
    add_length(readout, "Pushed out of the far side", "Pushed", tunneled->hit.depth,
               drawing->theme->depth);
  }
}

static void add_stray(Readout *readout, const BodyFrame *now, const Theme *theme) {
  const Vec error = vec(fabs(stray_error(now).x), fabs(stray_error(now).y));
  const bool on_both = exceeds(fmin(error.x, error.y), 0);
  add_hit_lengths(readout, "Off by", "Off by", on_both ? AXIS_COUNT : 1,
                  on_both ? error : vec(vec_larger_component(error), 0), theme->danger);
}

static void add_past(Readout *readout, const PaneDrawing *drawing) {
  const PastFrame *past = &drawing->pane->past;
  const Tunnel *tunnel = &past->body.tunnel;
  const char *what = "Last hit";
  if (tunnel->wall != NO_WALL) {
    what = tunnel->kind == TUNNEL_CORNER ? "Cut corner" : "Tunneled";
    const Passage passage = passage_of(drawing->scene, &past->body);
    add_tunnel(readout, drawing, &passage,
               &(ShownTunnel){past->frame, *tunnel, past->body.hits[tunnel->axis]});
  } else if (past->body.stray.is_off) {
    what = "Off course";
    add_stray(readout, &past->body, drawing->theme);
  } else {
    ShownHit hits[AXIS_COUNT];
    add_hits(readout, hits, shown_hits_of(&past->body, hits), drawing->theme);
  }
  readout->past = phrase("%s: frame %d", what, past->frame);
}

static void read_pane(Readout *readout, const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  const Theme *theme = drawing->theme;
  const bool tunneled = pane->tunneled.frame != NO_FRAME;
  const bool inside = pane->subject == SUBJECT_INSIDE;
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  add_cell(readout, "Outcome", "", frame_outcome(pane),
           tunneled || inside || now->stray.is_off ? theme->danger : theme->text);
  if (pane->subject == SUBJECT_QUESTION) {
    add_unknown(readout, "?", theme->depth, theme->gap);
  } else if (tunneled) {
    add_tunnel(readout, drawing, &pane->passage, &pane->tunneled);
  } else if (pane->past.frame != NO_FRAME) {
    add_past(readout, drawing);
  } else if (now->stray.is_off) {
    add_stray(readout, now, theme);
  } else if (pane->hit_count > 0 || inside) {
    add_hits(readout, pane->hits, pane->hit_count, theme);
  } else if (!drawing->snapshot->merged) {
    add_unknown(readout, NO_NUMBER, theme->muted, theme->muted);
  }
  if (inside) {
    add_length(readout, "Inside by", "Inside", fabs(pane->stuck.way_out.shift), theme->danger);
  }
}

static double width_of(const PaneDrawing *drawing, TextStyle style, const char *text) {
  return canvas_text_width(drawing->canvas, style, text);
}

/* Fills in each cell's width at that size. Returns their sum. */
static double measure_row(const PaneDrawing *drawing, const Readout *readout, int count,
                          double size, bool roomy, double *widths) {
  /* With room to spare, the columns stand still from frame to frame. */
  static const double usual[MAX_CELLS] = {330, 310, 0};
  double sum = 0;
  for (int i = 0; i < count && i < MAX_CELLS; i++) {
    const Cell *cell = &readout->cells[i];
    const double needed =
        fmax(width_of(drawing, regular(SIZE_NOTE, 0, ALIGN_LEFT), cell->label.text),
             width_of(drawing, bold(size, 0, ALIGN_LEFT), cell->value.text));
    widths[i] = fmax(roomy ? usual[i] : 0, needed + 2 + (i + 1 < count ? GUTTER : 0));
    sum += widths[i];
  }
  return sum;
}

static void draw_cell(const PaneDrawing *drawing, const Cell *cell, double size, Rect box) {
  mark_note(drawing, rect_cut_top(&box, LABEL_HEIGHT), ALIGN_LEFT, cell->label.text);
  canvas_text_fit(drawing->canvas, box, bold(size, cell->colour, ALIGN_LEFT), cell->value.text);
}

/* Draws the first `count` cells. Returns the room that is left beside them. */
static Rect draw_row(const PaneDrawing *drawing, const Readout *readout, int count, Rect box) {
  double widths[MAX_CELLS] = {0};
  double size = number_clamp(2 * floor((box.h - LABEL_HEIGHT) / 2.4), SMALLEST_NUMBER, SIZE_NUMBER);
  double sum = measure_row(drawing, readout, count, size, true, widths);
  for (double next = size; sum > box.w && next >= SMALLEST_NUMBER; next -= 4) {
    size = next;
    sum = measure_row(drawing, readout, count, size, false, widths);
  }
  /* If even that is too wide, the numbers give way and the outcome does not. */
  const double squeeze = sum > box.w ? (box.w - widths[0]) / (sum - widths[0]) : 1;
  for (int i = 0; i < count; i++) {
    Rect cell = rect_cut_left(&box, widths[i] * (i > 0 ? squeeze : 1));
    rect_cut_right(&cell, i + 1 < count ? GUTTER * (i > 0 ? squeeze : 1) : 0);
    draw_cell(drawing, &readout->cells[i], size, cell);
  }
  return box;
}

/* "Depth 6 px · Gap 8 px". */
static Phrase past_numbers(const Readout *readout) {
  Phrase numbers = phrase("%s", "");
  for (int i = 1; i < readout->count; i++) {
    phrase_add(&numbers, "%s%s %s", i > 1 ? " · " : "", readout->cells[i].short_label,
               readout->cells[i].value.text);
  }
  return numbers;
}

static void draw_past(const PaneDrawing *drawing, const Readout *readout, double size, Rect box) {
  const Colour muted = drawing->theme->muted;
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, LABEL_HEIGHT),
                  bold(PAST_LABEL, muted, ALIGN_LEFT), readout->past.text);
  if (readout->count > 1) {
    canvas_text_fit(drawing->canvas, box, regular(size, muted, ALIGN_LEFT),
                    past_numbers(readout).text);
  }
}

/* In a tall column: each cell under its label, as in a row. */
static void draw_stack(const PaneDrawing *drawing, const Readout *readout, Rect box) {
  const bool past = readout->past.text[0] != '\0';
  for (int i = 0; i < (past ? 1 : readout->count); i++) {
    draw_cell(drawing, &readout->cells[i], SIZE_NUMBER, rect_cut_top(&box, CELL_HEIGHT));
  }
  if (past) {
    canvas_text_fit(drawing->canvas, rect_cut_top(&box, LINE_HEIGHT),
                    bold(PAST_LABEL, drawing->theme->muted, ALIGN_LEFT), readout->past.text);
  }
  for (int i = 1; past && i < readout->count; i++) {
    const Cell *cell = &readout->cells[i];
    canvas_text_fit(drawing->canvas, rect_cut_top(&box, LINE_HEIGHT),
                    regular(SMALLEST_NUMBER, drawing->theme->muted, ALIGN_LEFT),
                    phrase("%s %s", cell->short_label, cell->value.text).text);
  }
}

/* Beside the code view's stage: the outcome, then a line for each number. */
static void draw_column(const PaneDrawing *drawing, const Readout *readout, Rect box) {
  const Cell *outcome = &readout->cells[0];
  const double height = number_clamp(box.h / MAX_CELLS, LINE_HEIGHT, 84);
  const double size = height > 70 ? 56 : SMALLEST_NUMBER;
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, height),
                  bold(size, outcome->colour, ALIGN_LEFT), outcome->value.text);
  if (readout->past.text[0] != '\0') {
    box.h = fmin(box.h, LABEL_HEIGHT + 84);
    draw_past(drawing, readout, SIZE_NOTE, box);
    return;
  }
  for (const Cell *cell = outcome + 1; cell < outcome + readout->count; cell++) {
    Rect line = rect_cut_top(&box, height);
    const double label = width_of(drawing, regular(SIZE_NOTE, 0, ALIGN_LEFT), cell->short_label);
    mark_note(drawing, rect_cut_left(&line, fmax(96, label + 12)), ALIGN_LEFT, cell->short_label);
    canvas_text_fit(drawing->canvas, line, bold(size, cell->colour, ALIGN_LEFT), cell->value.text);
  }
}

static void draw_formulas(const PaneDrawing *drawing, Rect box) {
  const Phrase length = step_length_formula(drawing->pane);
  const bool alone = length.text[0] == '\0';
  const TextStyle style = bold(alone ? 48 : SIZE_LABEL, drawing->theme->text, ALIGN_LEFT);
  const TextStyle large = bold(SMALLEST_NUMBER, drawing->theme->text, ALIGN_LEFT);
  const char *outcome = frame_outcome(drawing->pane);
  Rect head = rect_cut_top(&box, LINE_HEIGHT - 2);
  canvas_text_fit(drawing->canvas, head, large, outcome);
  rect_cut_left(&head, width_of(drawing, large, outcome) + GUTTER);
  mark_note(drawing, box.h > CELL_HEIGHT ? rect_cut_top(&box, LABEL_HEIGHT) : head, ALIGN_LEFT,
            step_heading(drawing->pane).text);
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, alone ? box.h : box.h / 2), style,
                  step_formula(drawing->pane, VIEW_SCENE).text);
  canvas_text_fit(drawing->canvas, box, style, length.text);
}

/* Two small lines, beside the outcome if they leave it room. */
static void draw_beside_outcome(const PaneDrawing *drawing, const Cell *outcome, Rect box,
                                TextStyle style, Phrase first, Phrase second) {
  const TextStyle large = bold(SMALLEST_NUMBER, outcome->colour, ALIGN_LEFT);
  const TextStyle least = {style.font, .size = SIZE_NOTE};
  const double width = width_of(drawing, large, outcome->value.text) + 24;
  if (width + fmax(width_of(drawing, least, first.text), width_of(drawing, least, second.text)) <=
      box.w) {
    canvas_text_fit(drawing->canvas, rect_cut_left(&box, width), large, outcome->value.text);
  }
  if (second.text[0] != '\0') {
    canvas_text_fit(drawing->canvas, rect_cut_bottom(&box, box.h / 2), style, second.text);
  }
  canvas_text_fit(drawing->canvas, box, style, first.text);
}

/* On a phone: "Hit  Depth 8 px  Gap 4 px", with the numbers as large as fit. */
static void draw_line(const PaneDrawing *drawing, const Readout *readout, Rect box) {
  const TextStyle label = regular(SIZE_NOTE, drawing->theme->muted, ALIGN_LEFT);
  double room = box.w - (readout->count - 1) * (GUTTER + 10);
  double needed = 0;
  for (const Cell *cell = readout->cells; cell < readout->cells + readout->count; cell++) {
    room -= width_of(drawing, label, cell->short_label);
    needed += width_of(drawing, bold(LINE_HEIGHT, 0, ALIGN_LEFT), cell->value.text);
  }
  const double size = floor(LINE_HEIGHT * fmin(1, 0.98 * room / needed));
  if (size < PAST_LABEL) {
    draw_beside_outcome(drawing, readout->cells, box,
                        bold(SIZE_NOTE, drawing->theme->text, ALIGN_LEFT), past_numbers(readout),
                        (Phrase){0});
    return;
  }
  Vec at = vec(box.x, rect_centre(box).y);
  for (const Cell *cell = readout->cells; cell < readout->cells + readout->count; cell++) {
    const Vec on_baseline = vec(at.x, at.y + 0.35 * (size - SIZE_NOTE));
    at.x += canvas_text_draw(drawing->canvas, on_baseline, label, cell->short_label).w +
            (cell > readout->cells ? 10 : 0);
    at.x += canvas_text_draw(drawing->canvas, at, bold(size, cell->colour, ALIGN_LEFT),
                             cell->value.text)
                .w +
            GUTTER;
  }
}

Phrase readout_describe(const PaneDrawing *drawing) {
  Readout readout = {0};
  read_pane(&readout, drawing);
  if (drawing->pane->subject == SUBJECT_QUESTION) {
    return phrase("What happens next? What are the depth and the gap?");
  }
  Phrase words = phrase("%s.", readout.cells[0].value.text);
  if (readout.past.text[0] != '\0') {
    phrase_add(&words, " %s.", readout.past.text);
  }
  for (const Cell *cell = readout.cells + 1; cell < readout.cells + readout.count; cell++) {
    if (!string_equal(cell->value.text, NO_NUMBER)) {
      phrase_add(&words, " %s %s.", cell->label.text, cell->value.text);
    }
  }
  return words;
}

void readout_draw(const PaneDrawing *drawing) {
  const Rect box = drawing->layout->numbers;
  const bool is_low = box.h < LOWEST_ROW;
  const bool has_formulas =
      drawing->pane->subject == SUBJECT_STEP && drawing->snapshot->look.view != VIEW_CODE;
  if (has_formulas && !is_low) {
    /* Three lines need the margins above and below too. */
    draw_formulas(drawing, rect(box.x, box.y - 8, box.w, box.h + 12));
    return;
  }
  Readout readout = {0};
  read_pane(&readout, drawing);
  if (is_low && has_formulas) {
    draw_beside_outcome(
        drawing, readout.cells, box, bold(SIZE_LABEL, drawing->theme->text, ALIGN_LEFT),
        step_formula(drawing->pane, VIEW_SCENE), step_length_formula(drawing->pane));
  } else if (is_low && readout.past.text[0] != '\0') {
    draw_beside_outcome(drawing, readout.cells, box,
                        regular(SIZE_NOTE, drawing->theme->muted, ALIGN_LEFT), readout.past,
                        past_numbers(&readout));
  } else if (is_low) {
    draw_line(drawing, &readout, box);
  } else if (box.h >= MAX_CELLS * CELL_HEIGHT && drawing->snapshot->look.view != VIEW_CODE) {
    draw_stack(drawing, &readout, box);
  } else if (box.w < 2.5 * box.h) {
    draw_column(drawing, &readout, box);
  } else if (readout.past.text[0] != '\0') {
    draw_past(drawing, &readout, SMALLEST_NUMBER, draw_row(drawing, &readout, 1, box));
  } else {
    draw_row(drawing, &readout, readout.count, box);
  }
}
