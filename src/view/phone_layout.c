/* The layout for a page too small for the usual one. Its text keeps a size that can be read, and
 * words that find no room are left out. */
#include "view/phone_layout.h"

#include "view/layout.h"

#include "base/number.h"
#include "view/panels/listing.h"

#include <math.h>

/* In an ordinary display's pixels. */
#define LEGIBLE 12.0
#define ABOVE_BAR 6.0
/* The least room that it needs, in units of which SIZE_NOTE are legible on the smallest phones. */
static const Vec UPRIGHT = {.x = 900, .y = 1150};
static const Vec SIDEWAYS = {.x = 1660, .y = 600};

#define MARGIN 18.0
#define GUTTER 24.0
#define LINE 37.0
#define TITLE 54.0
#define READOUT 78.0
#define TALL_READOUT 124.0
#define WIDE 1500.0
#define CODE_SHARE 0.62
/* A stage keeps this height before any goes to a sentence. */
#define WANTED_STAGE 450.0
#define CODE_WIDTH (LISTING_COLUMNS * CODE_PITCH * SIZE_NOTE + 2 * CODE_MARGIN)

/* Judged by its length, so that no font is needed. */
static double lines_for(const char *text, double width) {
  return ceil(utf8_length(text) * 0.52 * SIZE_NOTE / width);
}

/* The note under the speed only repeats it in px/s, unless time or a second body comes into it. */
static bool speed_needs_note(const Snapshot *snapshot) {
  const Scene *scene = snapshot->scene;
  return scene->lag_count > 0 || scene->max_dt > 0 || scene->body_count > 1 ||
         scene->fps != scene->written_fps || snapshot_has_two_clocks(snapshot);
}

static void place_heading(Layout *layout, const Snapshot *snapshot, Rect *rest, bool upright) {
  Rect words = *rest;
  Rect numbers = rect_cut_right(&words, upright ? 250 : 520);
  rect_cut_right(&words, 40); /* For the caret. */
  const bool wraps = lines_for(snapshot->title.text, words.w) > 1;
  numbers.h = upright || wraps ? 2 * LINE : 56;
  layout->title = rect_cut_top(&words, numbers.h);
  rect_cut_top(rest, numbers.h);
  const double frame_share = snapshot->look.view == VIEW_CHART ? 0 : upright ? LINE : 220;
  layout->frame = (upright ? rect_cut_bottom : rect_cut_right)(&numbers, frame_share);
  layout->speed = numbers;
  if (speed_needs_note(snapshot)) {
    layout->speed_note = rect_cut_top(rest, LINE);
  }
  const double lines = fmin(upright ? 4 : 2, lines_for(snapshot->caption.text, rest->w));
  layout->caption = rect_cut_top(rest, lines * LINE);
}

/* Takes it off the box's foot, if the stage can spare the lines. */
static Rect sentence_in(Rect *box, int lines) {
  return box->h - READOUT - lines * LINE >= WANTED_STAGE ? rect_cut_bottom(box, lines * LINE)
                                                         : (Rect){0};
}

/* A wide pane has its view's text in a column at the right of the stage. */
static void place_text_beside(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  static const double widths[] = {
      [VIEW_SCENE] = 520, [VIEW_CODE] = CODE_WIDTH, [VIEW_OVERLAP] = 860, [VIEW_CHART] = 520};
  const View view = snapshot->look.view;
  Rect column = rect_cut_right(box, widths[view]);
  rect_cut_right(box, GUTTER);
  if (view == VIEW_CODE) {
    pane->step_name = rect_cut_right(&pane->title, column.w);
    pane->detail = rect_cut_top(&column, layout_code_height(pane, snapshot, column.h));
    pane->numbers = rect_cut_bottom(box, READOUT);
  } else if (view == VIEW_SCENE) {
    pane->numbers = rect_cut_top(&column, 230);
  } else {
    pane->detail = rect_cut_top(&column, view == VIEW_OVERLAP ? 270 : 200);
  }
  rect_cut_top(&column, 8);
  pane->sentence = view != VIEW_CHART && column.h >= 3 * LINE ? column : (Rect){0};
}

static void place_text_under(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  const View view = snapshot->look.view;
  if (view == VIEW_CODE) {
    const Rect code = rect_cut_bottom(box, layout_code_height(pane, snapshot, box->h * CODE_SHARE));
    /* The longest lines need the page's margins too. */
    pane->detail = rect_around(rect_centre(code), fmax(code.w, CODE_WIDTH), code.h);
    pane->step_name = rect_cut_bottom(box, TITLE);
    pane->numbers = rect_cut_bottom(box, READOUT);
  } else if (view == VIEW_SCENE) {
    const bool alone = snapshot->look.panes != PANES_BOTH;
    pane->sentence = sentence_in(box, alone ? 3 : 2);
    pane->numbers = rect_cut_bottom(box, alone ? TALL_READOUT : READOUT);
    rect_cut_bottom(box, alone ? 12 : 0);
  } else {
    pane->detail = rect_cut_bottom(box, view == VIEW_OVERLAP ? 260 : 104);
  }
}

static PaneLayout place_pane(const Snapshot *snapshot, int index, Rect box, bool has_switch) {
  const Look *look = &snapshot->look;
  const bool annotated = !(look->hidden & HIDE_ANNOTATIONS);
  PaneLayout pane = {.index = index, .title = rect_cut_top(&box, TITLE), .code_size = SIZE_NOTE};
  if (annotated && look->view != VIEW_CHART && snapshot_has_two_clocks(snapshot)) {
    pane.own_frame = rect_cut_top(&box, LINE + 4);
  }
  if (annotated && look->view == VIEW_SCENE &&
      (snapshot->panes[0].method->is_cure || snapshot->panes[1].method->is_cure)) {
    pane.test_count = rect_cut_right(&pane.title, 360);
  }
  if (annotated) {
    (box.w >= WIDE ? place_text_beside : place_text_under)(&pane, snapshot, &box);
  }
  pane.other = rect_cut_right(&pane.title, has_switch ? 230 : 0);
  rect_cut_right(&pane.title, 40);
  pane.stage = box;
  layout_aim(&pane, snapshot);
  return pane;
}

/* Code has a whole number of pixels, so that its columns stand where the layout has them. */
static double scale_for(Vec size, Vec needed, double least_pixels) {
  const double pixels = SIZE_NOTE * fmin(size.x / needed.x, size.y / needed.y);
  return (pixels > least_pixels - 1 ? fmax(floor(pixels + 0.01), least_pixels) : pixels) /
         SIZE_NOTE;
}

static Layout arrange(const Snapshot *snapshot, Viewport viewport, double least_pixels) {
  const Look *look = &snapshot->look;
  const Vec size =
      vec(fmax(1, viewport.size.width), fmax(1, viewport.size.height - viewport.bar_height));
  const bool upright = size.x < 1.4 * size.y;
  const double scale = scale_for(size, upright ? UPRIGHT : SIDEWAYS, least_pixels);
  Layout layout = {.scale = scale,
                   .page = rect(0, 0, size.x / scale, (size.y + viewport.bar_height) / scale),
                   .content = rect(0, 0, size.x / scale, size.y / scale),
                   .title_size = 46,
                   .pane_title_size = 36,
                   .speed_size = SIZE_LABEL};
  if (look->line_count > 0) {
    return layout;
  }
  Rect rest = rect(MARGIN, 8, layout.content.w - 2 * MARGIN, layout.content.h - 12);
  if (!(look->hidden & (HIDE_HEADING | HIDE_ANNOTATIONS))) {
    place_heading(&layout, snapshot, &rest, upright);
  }
  const bool one_of_two =
      look->panes == PANES_BOTH && (look->view == VIEW_CODE || look->view == VIEW_OVERLAP);
  const int first = one_of_two ? viewport.shows_second : look->panes == PANES_RIGHT;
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
  const double least = ceil(LEGIBLE * viewport.density - 0.01);
  Layout layout =
      layout_of(snapshot, viewport.size, viewport.bar_height + ABOVE_BAR * viewport.density);
  if (layout.scale * SIZE_SMALL < least) {
    layout = arrange(snapshot, viewport, least);
  }
  /* On less than any phone's room, all of it shrinks. */
  layout.least_size = fmin(least / layout.scale, SIZE_NOTE);
  return layout;
}
