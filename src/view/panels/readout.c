/* The readout is a pane's large text: the outcome of the frame, and numbers such as the depth and
 * the gap. Its arrangement depends on the shape of the room that the layout gives it. Lengths are
 * in canvas units, unless a comment says otherwise. */
#include "view/panels/panels.h"

#include "view/prose/prose.h"

#include <math.h>

/* The back of the room must be able to read the numbers, so a row's text size is at least this. */
#define READOUT_SMALLEST_SIZE 48.0
#define READOUT_PAST_LABEL_SIZE 34.0

#define READOUT_LABEL_HEIGHT 42.0
#define READOUT_LINE_HEIGHT 60.0
#define READOUT_CELL_HEIGHT 124.0 /* A label with a number of full size under it is this high. */
#define READOUT_GUTTER 36.0       /* Cells that stand side by side are this far apart. */

/* A dash takes the place of a number in a frame that has none. */
#define NO_NUMBER "–"
enum { MAX_CELLS = 3 };

/* A Cell is one value with its label, such as "Gap" and "4 px". */
typedef struct {
  Phrase label;
  const char *short_label; /* The short label is used where it shares a line with the value. */
  Phrase value;
  Colour colour;
} Cell;

/* A Readout holds what is to be shown, before it is arranged. */
typedef struct {
  Cell cells[MAX_CELLS]; /* The first cell is the outcome, and the others are numbers. */
  int count;
  /* If the numbers are those of an earlier frame, `past` names it: "Last hit: frame 7". Otherwise
   * `past` is empty. */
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

/* Adds a cell with `count` lengths, in world px. Two lengths are shown as those on x and on y. A
 * single length is passed in `lengths.x`, whichever axis it is on. */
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

/* Adds cells for the depth and the gap, with `sign` in place of their numbers. */
static void add_unknown(Readout *readout, const char *sign, Colour depth, Colour gap) {
  add_cell(readout, "Penetration depth", "Depth", sign, depth);
  add_cell(readout, "Gap", "Gap", sign, gap);
}

/* Adds the numbers that explain tunneling: the length of the move beside the length that gets past
 * the wall, or else the length of the push that carried the body through. Pictures call the move's
 * length the "step". */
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

/* Adds how far a student's function left the box from where it should be. */
static void add_stray(Readout *readout, const BodyFrame *now, const Theme *theme) {
  const Vec error = vec(fabs(stray_error(now).x), fabs(stray_error(now).y));
  const bool on_both = exceeds(fmin(error.x, error.y), 0);
  add_hit_lengths(readout, "Off by", "Off by", on_both ? AXIS_COUNT : 1,
                  on_both ? error : vec(vec_larger_component(error), 0), theme->danger);
}

/* Adds the numbers of the earlier frame that the pane recalls, and names that frame. */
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

/* Fills a zeroed `readout` with what the pane has to show. */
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

/* With room to spare, these cells are at least this wide, so that they stand still during a run. */
#define READOUT_USUAL_OUTCOME_WIDTH 330.0
#define READOUT_USUAL_FIRST_NUMBER_WIDTH 310.0
/* A cell is this much wider than its text, so that rounding cannot make the text shrink. */
#define READOUT_CELL_SLACK 2.0

/* Fills `widths` with the widths of the first `count` cells at the text size `size`, and returns
 * their sum. With `roomy`, no cell is narrower than its usual width. */
static double measure_row(const PaneDrawing *drawing, const Readout *readout, int count,
                          double size, bool roomy, double *widths) {
  static const double usual[MAX_CELLS] = {READOUT_USUAL_OUTCOME_WIDTH,
                                          READOUT_USUAL_FIRST_NUMBER_WIDTH, 0};
  double sum = 0;
  for (int i = 0; i < count && i < MAX_CELLS; i++) {
    const Cell *cell = &readout->cells[i];
    const double needed =
        fmax(width_of(drawing, regular(SIZE_NOTE, 0, ALIGN_LEFT), cell->label.text),
             width_of(drawing, bold(size, 0, ALIGN_LEFT), cell->value.text));
    widths[i] = fmax(roomy ? usual[i] : 0,
                     needed + READOUT_CELL_SLACK + (i + 1 < count ? READOUT_GUTTER : 0));
    sum += widths[i];
  }
  return sum;
}

static void draw_cell(const PaneDrawing *drawing, const Cell *cell, double size, Rect box) {
  mark_note(drawing, rect_cut_top(&box, READOUT_LABEL_HEIGHT), ALIGN_LEFT, cell->label.text);
  canvas_text_fit(drawing->canvas, box, bold(size, cell->colour, ALIGN_LEFT), cell->value.text);
}

/* A number needs this many times its text size in height. */
#define READOUT_LEADING 1.2
/* The text size of a row that is too wide is lowered by this much at a time. */
#define READOUT_SIZE_DECREMENT 4.0

/* Draws the first `count` cells side by side. Returns the room that is left beside them. */
static Rect draw_row(const PaneDrawing *drawing, const Readout *readout, int count, Rect box) {
  double widths[MAX_CELLS] = {0};
  const double even_size = 2 * floor((box.h - READOUT_LABEL_HEIGHT) / (2 * READOUT_LEADING));
  double size = number_clamp(even_size, READOUT_SMALLEST_SIZE, SIZE_NUMBER);
  double sum = measure_row(drawing, readout, count, size, true, widths);
  for (double next = size; sum > box.w && next >= READOUT_SMALLEST_SIZE;
       next -= READOUT_SIZE_DECREMENT) {
    size = next;
    sum = measure_row(drawing, readout, count, size, false, widths);
  }
  /* If the row is still too wide, the numbers are squeezed and the outcome keeps its width. */
  const double number_squeeze = sum > box.w ? (box.w - widths[0]) / (sum - widths[0]) : 1;
  for (int i = 0; i < count; i++) {
    const double squeeze = i > 0 ? number_squeeze : 1;
    Rect cell = rect_cut_left(&box, widths[i] * squeeze);
    rect_cut_right(&cell, i + 1 < count ? READOUT_GUTTER * squeeze : 0);
    draw_cell(drawing, &readout->cells[i], size, cell);
  }
  return box;
}

/* Returns all the numbers in one line, such as "Depth 6 px · Gap 8 px". */
static Phrase numbers_in_line(const Readout *readout) {
  Phrase numbers = phrase("%s", "");
  for (int i = 1; i < readout->count; i++) {
    phrase_add(&numbers, "%s%s %s", i > 1 ? " · " : "", readout->cells[i].short_label,
               readout->cells[i].value.text);
  }
  return numbers;
}

static void draw_past(const PaneDrawing *drawing, const Readout *readout, double size, Rect box) {
  const Colour muted = drawing->theme->muted;
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, READOUT_LABEL_HEIGHT),
                  bold(READOUT_PAST_LABEL_SIZE, muted, ALIGN_LEFT), readout->past.text);
  if (readout->count > 1) {
    canvas_text_fit(drawing->canvas, box, regular(size, muted, ALIGN_LEFT),
                    numbers_in_line(readout).text);
  }
}

/* Draws the cells one under another, each with its label above it. This suits a tall box. */
static void draw_stack(const PaneDrawing *drawing, const Readout *readout, Rect box) {
  const bool past = readout->past.text[0] != '\0';
  for (int i = 0; i < (past ? 1 : readout->count); i++) {
    draw_cell(drawing, &readout->cells[i], SIZE_NUMBER, rect_cut_top(&box, READOUT_CELL_HEIGHT));
  }
  if (past) {
    canvas_text_fit(drawing->canvas, rect_cut_top(&box, READOUT_LINE_HEIGHT),
                    bold(READOUT_PAST_LABEL_SIZE, drawing->theme->muted, ALIGN_LEFT),
                    readout->past.text);
  }
  for (int i = 1; past && i < readout->count; i++) {
    const Cell *cell = &readout->cells[i];
    canvas_text_fit(drawing->canvas, rect_cut_top(&box, READOUT_LINE_HEIGHT),
                    regular(READOUT_SMALLEST_SIZE, drawing->theme->muted, ALIGN_LEFT),
                    phrase("%s %s", cell->short_label, cell->value.text).text);
  }
}

#define READOUT_COLUMN_TALLEST_LINE 84.0
/* A line that is higher than READOUT_COLUMN_TALL_LINE has text of READOUT_COLUMN_LARGE_SIZE. */
#define READOUT_COLUMN_TALL_LINE 70.0
#define READOUT_COLUMN_LARGE_SIZE 56.0
/* The numbers of an earlier frame get this height, in which they may wrap. */
#define READOUT_COLUMN_PAST_HEIGHT 84.0
#define READOUT_COLUMN_LEAST_LABEL_WIDTH 96.0
#define READOUT_COLUMN_LABEL_GAP 12.0

/* Draws the outcome, and under it a line for each number with its short label. This suits the
 * narrow box beside the code view's stage. */
static void draw_column(const PaneDrawing *drawing, const Readout *readout, Rect box) {
  const Cell *outcome = &readout->cells[0];
  const double height =
      number_clamp(box.h / MAX_CELLS, READOUT_LINE_HEIGHT, READOUT_COLUMN_TALLEST_LINE);
  const double size =
      height > READOUT_COLUMN_TALL_LINE ? READOUT_COLUMN_LARGE_SIZE : READOUT_SMALLEST_SIZE;
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, height),
                  bold(size, outcome->colour, ALIGN_LEFT), outcome->value.text);
  if (readout->past.text[0] != '\0') {
    box.h = fmin(box.h, READOUT_LABEL_HEIGHT + READOUT_COLUMN_PAST_HEIGHT);
    draw_past(drawing, readout, SIZE_NOTE, box);
    return;
  }
  for (const Cell *cell = outcome + 1; cell < outcome + readout->count; cell++) {
    Rect line = rect_cut_top(&box, height);
    const double label = width_of(drawing, regular(SIZE_NOTE, 0, ALIGN_LEFT), cell->short_label);
    const double label_room =
        fmax(READOUT_COLUMN_LEAST_LABEL_WIDTH, label + READOUT_COLUMN_LABEL_GAP);
    mark_note(drawing, rect_cut_left(&line, label_room), ALIGN_LEFT, cell->short_label);
    canvas_text_fit(drawing->canvas, line, bold(size, cell->colour, ALIGN_LEFT), cell->value.text);
  }
}

#define READOUT_FORMULA_HEAD_HEIGHT 58.0
#define READOUT_LONE_FORMULA_SIZE 48.0

/* Draws a step's outcome and name, and under them its formula and the formula of its length, if it
 * has one. */
static void draw_formulas(const PaneDrawing *drawing, Rect box) {
  const Phrase length = step_length_formula(drawing->pane);
  const bool alone = length.text[0] == '\0';
  const TextStyle style =
      bold(alone ? READOUT_LONE_FORMULA_SIZE : SIZE_LABEL, drawing->theme->text, ALIGN_LEFT);
  const TextStyle large = bold(READOUT_SMALLEST_SIZE, drawing->theme->text, ALIGN_LEFT);
  const char *outcome = frame_outcome(drawing->pane);
  Rect head = rect_cut_top(&box, READOUT_FORMULA_HEAD_HEIGHT);
  canvas_text_fit(drawing->canvas, head, large, outcome);
  rect_cut_left(&head, width_of(drawing, large, outcome) + READOUT_GUTTER);
  /* The step's name has a line of its own if there is room, and else stands beside the outcome. */
  Rect name_box = head;
  if (box.h > READOUT_CELL_HEIGHT) {
    name_box = rect_cut_top(&box, READOUT_LABEL_HEIGHT);
  }
  mark_note(drawing, name_box, ALIGN_LEFT, step_heading(drawing->pane).text);
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, alone ? box.h : box.h / 2), style,
                  step_formula(drawing->pane, VIEW_SCENE).text);
  canvas_text_fit(drawing->canvas, box, style, length.text);
}

#define READOUT_GAP_AFTER_OUTCOME 24.0

/* Draws two small lines of text, of which `second` may be empty. The outcome is drawn to their left
 * if they leave room for it. */
static void draw_beside_outcome(const PaneDrawing *drawing, const Cell *outcome, Rect box,
                                TextStyle style, Phrase first, Phrase second) {
  const TextStyle large = bold(READOUT_SMALLEST_SIZE, outcome->colour, ALIGN_LEFT);
  const TextStyle least = {style.font, .size = SIZE_NOTE};
  const double width = width_of(drawing, large, outcome->value.text) + READOUT_GAP_AFTER_OUTCOME;
  if (width + fmax(width_of(drawing, least, first.text), width_of(drawing, least, second.text)) <=
      box.w) {
    canvas_text_fit(drawing->canvas, rect_cut_left(&box, width), large, outcome->value.text);
  }
  if (second.text[0] != '\0') {
    canvas_text_fit(drawing->canvas, rect_cut_bottom(&box, box.h / 2), style, second.text);
  }
  canvas_text_fit(drawing->canvas, box, style, first.text);
}

#define READOUT_PHONE_LARGEST_SIZE 60.0
#define READOUT_PHONE_SMALLEST_SIZE 34.0
#define READOUT_PHONE_LABEL_GAP 10.0
/* The values fill at most this share of the room that the labels leave. */
#define READOUT_PHONE_FILL 0.98
/* The baseline lies this share of the text size below the middle of the capitals. */
#define READOUT_BASELINE_DROP 0.35

/* Draws everything in one line, such as "Hit  Depth 8 px  Gap 4 px", with the values as large as
 * fit. This suits the low box of a phone. */
static void draw_line(const PaneDrawing *drawing, const Readout *readout, Rect box) {
  const TextStyle label = regular(SIZE_NOTE, drawing->theme->muted, ALIGN_LEFT);
  double room = box.w - (readout->count - 1) * (READOUT_GUTTER + READOUT_PHONE_LABEL_GAP);
  double needed = 0;
  for (const Cell *cell = readout->cells; cell < readout->cells + readout->count; cell++) {
    room -= width_of(drawing, label, cell->short_label);
    needed += width_of(drawing, bold(READOUT_PHONE_LARGEST_SIZE, 0, ALIGN_LEFT), cell->value.text);
  }
  const double size =
      floor(READOUT_PHONE_LARGEST_SIZE * fmin(1, READOUT_PHONE_FILL * room / needed));
  if (size < READOUT_PHONE_SMALLEST_SIZE) {
    draw_beside_outcome(drawing, readout->cells, box,
                        bold(SIZE_NOTE, drawing->theme->text, ALIGN_LEFT), numbers_in_line(readout),
                        (Phrase){0});
    return;
  }
  Vec at = vec(box.x, rect_centre(box).y);
  for (const Cell *cell = readout->cells; cell < readout->cells + readout->count; cell++) {
    const Vec on_baseline = vec(at.x, at.y + READOUT_BASELINE_DROP * (size - SIZE_NOTE));
    const Rect drawn_label =
        canvas_text_draw(drawing->canvas, on_baseline, label, cell->short_label);
    at.x += drawn_label.w + (cell > readout->cells ? READOUT_PHONE_LABEL_GAP : 0);
    const Rect drawn_value = canvas_text_draw(
        drawing->canvas, at, bold(size, cell->colour, ALIGN_LEFT), cell->value.text);
    at.x += drawn_value.w + READOUT_GUTTER;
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

/* In a box that is lower than this, a label cannot stand above its number. */
#define READOUT_LOWEST_ROW 90.0
/* A row of cells needs a box that is at least this many times as wide as it is high. */
#define READOUT_ROW_ASPECT 2.5
/* A step's three lines of text reach this far into the margins above and below the box. */
#define READOUT_FORMULAS_ABOVE 8.0
#define READOUT_FORMULAS_BELOW 4.0

void readout_draw(const PaneDrawing *drawing) {
  const Rect box = drawing->layout->numbers;
  const bool is_low = box.h < READOUT_LOWEST_ROW;
  const bool has_formulas =
      drawing->pane->subject == SUBJECT_STEP && drawing->snapshot->look.view != VIEW_CODE;
  if (has_formulas && !is_low) {
    draw_formulas(drawing, rect(box.x, box.y - READOUT_FORMULAS_ABOVE, box.w,
                                box.h + (READOUT_FORMULAS_ABOVE + READOUT_FORMULAS_BELOW)));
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
                        numbers_in_line(&readout));
  } else if (is_low) {
    draw_line(drawing, &readout, box);
  } else if (box.h >= MAX_CELLS * READOUT_CELL_HEIGHT &&
             drawing->snapshot->look.view != VIEW_CODE) {
    draw_stack(drawing, &readout, box);
  } else if (box.w < READOUT_ROW_ASPECT * box.h) {
    draw_column(drawing, &readout, box);
  } else if (readout.past.text[0] != '\0') {
    draw_past(drawing, &readout, READOUT_SMALLEST_SIZE, draw_row(drawing, &readout, 1, box));
  } else {
    draw_row(drawing, &readout, readout.count, box);
  }
}
