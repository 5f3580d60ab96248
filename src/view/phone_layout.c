/* The sparer layout is made by cutting strips off the sides of a rectangle, until only the stage is
 * left. All lengths in this file are in canvas units unless a comment says otherwise. */
#include "view/phone_layout.h"

#include "view/layout.h"

#include "base/number.h"
#include "view/panels/listing.h"

#include <math.h>

/* Text is legible at this size, in CSS pixels. */
#define LEGIBLE 12.0
/* The usual layout keeps this many CSS pixels free above the controls. */
#define ABOVE_BAR 6.0
/* A size that misses a whole number of pixels by less than this counts as that number. */
#define PIXEL_TOLERANCE 0.01

/* The layout needs at least this room on a phone that is held upright, or sideways. With that room,
 * text of SIZE_NOTE is still legible on a screen 360 CSS pixels wide. */
static const Vec UPRIGHT = {.x = 900, .y = 1150};
static const Vec SIDEWAYS = {.x = 1660, .y = 600};

/* The picture keeps MARGIN free at its left and right. */
#define MARGIN 18.0
#define TOP_MARGIN 8.0
#define BOTTOM_MARGIN 4.0
/* Panes and columns that stand side by side are this far apart. */
#define GUTTER 24.0
/* A line of ordinary text is this high. */
#define LINE_HEIGHT 37.0
#define PANE_TITLE_HEIGHT 54.0
/* A title leaves this width for the caret, the small triangle that shows that it opens a menu. */
#define CARET_WIDTH 40.0
/* A pane's readout is its outcome and its large numbers. */
#define READOUT_HEIGHT 78.0
/* The code panel needs this width for its longest lines. */
#define CODE_WIDTH (LISTING_COLUMNS * CODE_PITCH * SIZE_NOTE + 2 * CODE_MARGIN)
/* An average letter is taken to be this many times as wide as the font size. */
#define LETTER_WIDTH 0.52

/* Returns how many lines the text needs at SIZE_NOTE. The text is judged by its number of
 * characters, so that no font is needed. */
static double lines_for(const char *text, double width) {
  return ceil(utf8_length(text) * LETTER_WIDTH * SIZE_NOTE / width);
}

/* Returns whether the note under the speed is worth its room. Unless the length of a frame or a
 * second body comes into it, the note only repeats the speed in px/s. */
static bool speed_needs_note(const Snapshot *snapshot) {
  const Scene *scene = snapshot->scene;
  return scene->lag_count > 0 || scene->max_dt > 0 || scene->body_count > 1 ||
         scene->fps != scene->written_fps || snapshot_panes_differ_in_move(snapshot);
}

/* The speed and the frame number together take this width. */
#define UPRIGHT_NUMBERS_WIDTH 250.0
#define SIDEWAYS_NUMBERS_WIDTH 520.0
#define SIDEWAYS_FRAME_WIDTH 220.0
#define ONE_LINE_TITLE_HEIGHT 56.0
/* The caption gets at most this many lines. */
enum { UPRIGHT_CAPTION_LINES = 4, SIDEWAYS_CAPTION_LINES = 2 };

/* Cuts the heading off the top of `rest`. The speed and the frame number stand to the right of the
 * title: one above the other on an upright phone, and otherwise side by side. */
static void place_heading(Layout *layout, const Snapshot *snapshot, Rect *rest, bool upright) {
  Rect words = *rest;
  Rect numbers = rect_cut_right(&words, upright ? UPRIGHT_NUMBERS_WIDTH : SIDEWAYS_NUMBERS_WIDTH);
  rect_cut_right(&words, CARET_WIDTH);
  const bool wraps = lines_for(snapshot->title.text, words.w) > 1;
  numbers.h = upright || wraps ? 2 * LINE_HEIGHT : ONE_LINE_TITLE_HEIGHT;
  layout->title = rect_cut_top(&words, numbers.h);
  rect_cut_top(rest, numbers.h);
  const bool shows_frame = snapshot->look.view != VIEW_CHART;
  if (upright) {
    layout->frame = rect_cut_bottom(&numbers, shows_frame ? LINE_HEIGHT : 0);
  } else {
    layout->frame = rect_cut_right(&numbers, shows_frame ? SIDEWAYS_FRAME_WIDTH : 0);
  }
  layout->speed = numbers;
  if (speed_needs_note(snapshot)) {
    layout->speed_note = rect_cut_top(rest, LINE_HEIGHT);
  }
  const double lines = fmin(upright ? UPRIGHT_CAPTION_LINES : SIDEWAYS_CAPTION_LINES,
                            lines_for(snapshot->caption.text, rest->w));
  layout->caption = rect_cut_top(rest, lines * LINE_HEIGHT);
}

/* The stage keeps this height before any goes to a sentence. */
#define WANTED_STAGE_HEIGHT 450.0

/* Cuts room for a sentence of this many lines off the foot of the box, and returns it. If the stage
 * cannot spare that, cuts nothing and returns a box with no width. */
static Rect cut_sentence(Rect *box, int lines) {
  if (box->h - READOUT_HEIGHT - lines * LINE_HEIGHT >= WANTED_STAGE_HEIGHT) {
    return rect_cut_bottom(box, lines * LINE_HEIGHT);
  }
  return (Rect){0};
}

#define COLUMN_WIDTH 520.0
#define COMPARISONS_COLUMN_WIDTH 860.0
#define COLUMN_READOUT_HEIGHT 230.0
#define COLUMN_COMPARISONS_HEIGHT 270.0
#define COLUMN_SUMMARY_HEIGHT 200.0
#define GAP_ABOVE_SENTENCE 8.0
/* The sentence is shown if the column has this many lines left for it. */
enum { COLUMN_SENTENCE_LINES = 3 };

/* Cuts a column for the view's text off the right of a wide pane. What is left is the stage. */
static void place_text_beside(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  static const double widths[] = {[VIEW_SCENE] = COLUMN_WIDTH,
                                  [VIEW_CODE] = CODE_WIDTH,
                                  [VIEW_OVERLAP] = COMPARISONS_COLUMN_WIDTH,
                                  [VIEW_CHART] = COLUMN_WIDTH};
  const View view = snapshot->look.view;
  Rect column = rect_cut_right(box, widths[view]);
  rect_cut_right(box, GUTTER);
  if (view == VIEW_CODE) {
    pane->step_name = rect_cut_right(&pane->title, column.w);
    pane->detail = rect_cut_top(&column, layout_code_height(pane, snapshot, column.h));
    pane->numbers = rect_cut_bottom(box, READOUT_HEIGHT);
  } else if (view == VIEW_SCENE) {
    pane->numbers = rect_cut_top(&column, COLUMN_READOUT_HEIGHT);
  } else {
    pane->detail = rect_cut_top(&column, view == VIEW_OVERLAP ? COLUMN_COMPARISONS_HEIGHT
                                                              : COLUMN_SUMMARY_HEIGHT);
  }
  rect_cut_top(&column, GAP_ABOVE_SENTENCE);
  if (view != VIEW_CHART && column.h >= COLUMN_SENTENCE_LINES * LINE_HEIGHT) {
    pane->sentence = column;
  }
}

/* The code takes at most this share of the pane's height. */
#define CODE_SHARE 0.62
#define COMPARISONS_HEIGHT 260.0
#define CHART_SUMMARY_HEIGHT 104.0
/* A pane that is shown alone has room for a taller readout, with a gap above it. */
#define TALL_READOUT_HEIGHT 124.0
#define GAP_ABOVE_TALL_READOUT 12.0
/* The sentence gets this many lines in a pane that is shown alone, and in one of a pair. */
enum { ALONE_SENTENCE_LINES = 3, PAIRED_SENTENCE_LINES = 2 };

/* Cuts the room for the view's text off the foot of the pane. What is left is the stage. */
static void place_text_under(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  const View view = snapshot->look.view;
  if (view == VIEW_CODE) {
    const Rect code = rect_cut_bottom(box, layout_code_height(pane, snapshot, box->h * CODE_SHARE));
    /* The longest lines need the picture's margins too. */
    pane->detail = rect_around(rect_centre(code), fmax(code.w, CODE_WIDTH), code.h);
    pane->step_name = rect_cut_bottom(box, PANE_TITLE_HEIGHT);
    pane->numbers = rect_cut_bottom(box, READOUT_HEIGHT);
  } else if (view == VIEW_SCENE && snapshot->look.panes == PANES_BOTH) {
    pane->sentence = cut_sentence(box, PAIRED_SENTENCE_LINES);
    pane->numbers = rect_cut_bottom(box, READOUT_HEIGHT);
  } else if (view == VIEW_SCENE) {
    pane->sentence = cut_sentence(box, ALONE_SENTENCE_LINES);
    pane->numbers = rect_cut_bottom(box, TALL_READOUT_HEIGHT);
    rect_cut_bottom(box, GAP_ABOVE_TALL_READOUT);
  } else {
    pane->detail =
        rect_cut_bottom(box, view == VIEW_OVERLAP ? COMPARISONS_HEIGHT : CHART_SUMMARY_HEIGHT);
  }
}

/* In a pane of at least this width, the text stands beside the stage. */
#define WIDE 1500.0
#define OWN_FRAME_HEIGHT (LINE_HEIGHT + 4)
#define TEST_COUNT_WIDTH 360.0
#define SWITCH_WIDTH 230.0

/* Lays out one pane in the box. With `has_switch`, it gets a button that shows the other pane. */
static PaneLayout place_pane(const Snapshot *snapshot, int index, Rect box, bool has_switch) {
  const Look *look = &snapshot->look;
  const bool annotated = !(look->hidden & HIDE_ANNOTATIONS);
  PaneLayout pane = {
      .index = index, .title = rect_cut_top(&box, PANE_TITLE_HEIGHT), .code_size = SIZE_NOTE};
  if (annotated && look->view != VIEW_CHART && snapshot_panes_differ_in_move(snapshot)) {
    pane.own_frame = rect_cut_top(&box, OWN_FRAME_HEIGHT);
  }
  if (annotated && look->view == VIEW_SCENE &&
      (snapshot->panes[0].method->is_cure || snapshot->panes[1].method->is_cure)) {
    pane.test_count = rect_cut_right(&pane.title, TEST_COUNT_WIDTH);
  }
  if (annotated && box.w >= WIDE) {
    place_text_beside(&pane, snapshot, &box);
  } else if (annotated) {
    place_text_under(&pane, snapshot, &box);
  }
  pane.switch_button = rect_cut_right(&pane.title, has_switch ? SWITCH_WIDTH : 0);
  rect_cut_right(&pane.title, CARET_WIDTH);
  pane.stage = box;
  layout_aim(&pane, snapshot);
  return pane;
}

/* Returns the scale at which `size` device pixels hold the `needed` canvas units. The scale is
 * rounded so that code is a whole number of pixels high, or its columns would not stand where the
 * layout has them. Code that would miss `least_pixels` by less than one is rounded up. On a screen
 * that is smaller still, nothing is rounded. */
static double scale_for(Vec size, Vec needed, double least_pixels) {
  const double pixels = SIZE_NOTE * fmin(size.x / needed.x, size.y / needed.y);
  if (pixels > least_pixels - 1) {
    return fmax(floor(pixels + PIXEL_TOLERANCE), least_pixels) / SIZE_NOTE;
  }
  return pixels / SIZE_NOTE;
}

/* A screen counts as sideways if it is at least this many times as wide as high. */
#define SIDEWAYS_ASPECT 1.4
enum { TITLE_FONT_SIZE = 46, PANE_TITLE_FONT_SIZE = 36 };

/* Returns the sparer layout. `least_pixels` is the smallest legible font size, in device pixels. */
static Layout arrange(const Snapshot *snapshot, Viewport viewport, double least_pixels) {
  const Look *look = &snapshot->look;
  const Vec size =
      vec(fmax(1, viewport.size.width), fmax(1, viewport.size.height - viewport.bar_height));
  const bool upright = size.x < SIDEWAYS_ASPECT * size.y;
  const double scale = scale_for(size, upright ? UPRIGHT : SIDEWAYS, least_pixels);
  Layout layout = {.scale = scale,
                   .whole = rect(0, 0, size.x / scale, (size.y + viewport.bar_height) / scale),
                   .content = rect(0, 0, size.x / scale, size.y / scale),
                   .title_size = TITLE_FONT_SIZE,
                   .pane_title_size = PANE_TITLE_FONT_SIZE,
                   .speed_size = SIZE_LABEL};
  if (look->line_count > 0) {
    return layout;
  }
  Rect rest = rect(MARGIN, TOP_MARGIN, layout.content.w - 2 * MARGIN,
                   layout.content.h - (TOP_MARGIN + BOTTOM_MARGIN));
  if (!(look->hidden & (HIDE_HEADING | HIDE_ANNOTATIONS))) {
    place_heading(&layout, snapshot, &rest, upright);
  }
  /* The code view and the overlap view need so much room that only one pane fits at a time. */
  const bool one_of_two =
      look->panes == PANES_BOTH && (look->view == VIEW_CODE || look->view == VIEW_OVERLAP);
  const bool starts_with_right = one_of_two ? viewport.shows_second : look->panes == PANES_RIGHT;
  const int first = starts_with_right ? 1 : 0;
  const Axis row = upright ? AXIS_Y : AXIS_X;
  const double gutter = upright ? 0 : GUTTER;
  layout.pane_count = look->panes == PANES_BOTH && !one_of_two ? PANE_COUNT : 1;
  rest.size[row] = (rest.size[row] + gutter) / layout.pane_count - gutter;
  for (int i = 0; i < layout.pane_count; i++) {
    layout.panes[i] = place_pane(snapshot, first + i, rest, one_of_two);
    rest.pos[row] += rest.size[row] + gutter;
  }
  return layout;
}

Layout layout_legible(const Snapshot *snapshot, Viewport viewport) {
  const double least = ceil(LEGIBLE * viewport.density - PIXEL_TOLERANCE);
  Layout layout =
      layout_of(snapshot, viewport.size, viewport.bar_height + ABOVE_BAR * viewport.density);
  if (layout.scale * SIZE_SMALL < least) {
    layout = arrange(snapshot, viewport, least);
  }
  /* Under about 360 CSS pixels of width, even ordinary text must shrink below the legible size. */
  layout.least_size = fmin(least / layout.scale, SIZE_NOTE);
  return layout;
}
