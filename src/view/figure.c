/* Each pane of a figure is drawn on a stage of a fixed size, and then cropped. A rehearsal of the
 * drawing says where its ink is. Lengths are in canvas units unless a comment says otherwise. */
#include "view/figure.h"

#include "base/memory.h"
#include "view/picture.h"
#include "view/prose/prose.h"
#include "view/stage/stage.h"

#include <stdlib.h>

/* No figure is larger than this. */
static const Vec ROOM = {.x = 960, .y = 900};
/* Without a size in the look, one canvas unit is this many pixels. */
#define USUAL_SCALE 2.0

static const Vec STAGE_ALONE = {.x = 960, .y = 760};
/* Two panes follow each other along the axis that is the index here. */
static const Vec STAGES_PAIRED[AXIS_COUNT] = {{.x = 456, .y = 700}, {.x = 960, .y = 370}};
/* Two panes are this far apart, if they follow each other along x or along y. */
static const Vec PANE_GAP = {.x = 44, .y = 28};

#define SIZE_NAME 38.0
/* A pane's name is this far above its drawing. */
#define NAME_CLEARANCE 10.0
/* The crop leaves this much space around the ink. */
#define PADDING 6.0
/* The crop keeps this much of a shape that runs on beyond the stage, such as a thick wall. */
#define RUN_ON 48.0

bool figure_check(const Snapshot *snapshot, Error *error) {
  const Look *look = &snapshot->look;
  if (look->line_count > 0) {
    return fail(error, "a slide of text has no drawing to make a figure of");
  }
  if (look->view == VIEW_CHART || look->view == VIEW_OVERLAP) {
    return fail(error, "a figure shows the scene, so the %s can be saved only as a slide",
                look->view == VIEW_CHART ? "chart" : "overlap test");
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (look_shows_pane(look, pane) && snapshot->panes[pane].failure != NULL) {
      return fail(error, "%s", snapshot->panes[pane].failure);
    }
  }
  return true;
}

/* Returns the snapshot as a figure draws it. The figure itself decides whether the panes merge. */
static Snapshot as_figure(const Snapshot *snapshot) {
  Snapshot shown = *snapshot;
  shown.look.view = VIEW_SCENE;
  shown.look.panes = snapshot->merged ? PANES_BOTH : snapshot->look.panes;
  shown.merged = false;
  return shown;
}

/* Returns the axis along which two panes follow each other. It lies across the body's move, so that
 * the eye can compare where the two bodies end. It is the same for every step of a frame. */
static Axis pairing_axis(const Snapshot *snapshot) {
  const PaneShot *pane = &snapshot->panes[0];
  const BodyFrame *now = &pane->bodies[snapshot->step_number > 0 ? 0 : pane->focus].now;
  return axis_other(vec_main_axis(snapshot->predict ? pane->givens.move : now->move));
}

static bool is_paired(const Figure *figure) {
  return figure->panes == PANES_BOTH && !figure->are_alike;
}

static Rect stage_of(const Figure *figure, bool paired) {
  const Vec size = paired ? STAGES_PAIRED[pairing_axis(figure->snapshot)] : STAGE_ALONE;
  return rect(0, 0, size.x, size.y);
}

static Rect scaled(Rect box, double factor) {
  return rect(box.x * factor, box.y * factor, box.w * factor, box.h * factor);
}

/* A Draft is one pane's drawing, which has been rehearsed but not painted. */
typedef struct {
  Snapshot snapshot;
  int pane;
  Rect stage;
  Theme theme;
  Rehearsal rehearsal;
  TextLog text;
} Draft;

static Canvas canvas_on(cairo_surface_t *surface, const Figure *figure, const Theme *theme) {
  const PixelSize size = {(int)ceil(ROOM.x * figure->scale), (int)ceil(ROOM.y * figure->scale)};
  return canvas_begin(surface, size, figure->scale, figure->fonts, theme);
}

static void draw_stage(Canvas *canvas, Draft *draft) {
  canvas->rehearsal = &draft->rehearsal;
  scene_view_draw_alone(canvas, &draft->snapshot, draft->pane, draft->stage, EDGE_BAND);
}

/* Returns a new draft of one pane of the snapshot. Release it with draft_free. */
static Draft *draft_new(const Figure *figure, const Snapshot *snapshot, int pane, bool paired) {
  Draft *draft = memory_alloc(1, sizeof *draft);
  draft->snapshot = as_figure(snapshot);
  draft->pane = pane;
  draft->stage = stage_of(figure, paired);
  draft->theme = *picture_theme(snapshot);
  draft->theme.stage = COLOUR_CLEAR;
  cairo_surface_t *nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  Canvas canvas = canvas_on(nowhere, figure, &draft->theme);
  canvas.log = &draft->text;
  draw_stage(&canvas, draft);
  canvas_end(&canvas);
  cairo_surface_destroy(nowhere);
  draft->rehearsal.is_closed = true;
  return draft;
}

static void draft_free(Draft *draft) {
  rehearsal_free(&draft->rehearsal);
  free(draft->text.items);
  free(draft);
}

static bool drafts_are_alike(const Draft *a, const Draft *b) {
  bool alike =
      a->rehearsal.shape_count == b->rehearsal.shape_count && a->text.count == b->text.count;
  for (int i = 0; alike && i < a->rehearsal.shape_count; i++) {
    const RehearsedShape *shapes[] = {&a->rehearsal.shapes[i], &b->rehearsal.shapes[i]};
    alike = rect_equal(shapes[0]->box, shapes[1]->box) && shapes[0]->colour == shapes[1]->colour;
  }
  for (int i = 0; alike && i < a->text.count; i++) {
    alike = string_equal(a->text.items[i].text, b->text.items[i].text);
  }
  return alike;
}

/* Widens the ink on one axis to reach from `start` to `end`. A size of 0 means no ink so far. */
static void add_span(Rect *ink, Axis axis, double start, double end) {
  if (ink->size[axis] > 0) {
    start = fmin(start, ink->pos[axis]);
    end = fmax(end, rect_end(*ink, axis));
  }
  ink->pos[axis] = start;
  ink->size[axis] = end - start;
}

/* Widens the ink to take in every side of the box that shows inside `clip`. So a floor that runs
 * through the whole stage adds its top side, but does not make the figure any wider. */
static void add_ink(Rect *ink, Rect box, Rect clip) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y && rect_meets(box, clip); axis++) {
    const double start = box.pos[axis];
    const double end = rect_end(box, axis);
    if (start > clip.pos[axis]) {
      add_span(ink, axis, start, fmin(end, start + RUN_ON));
    }
    if (end < rect_end(clip, axis)) {
      add_span(ink, axis, fmax(start, end - RUN_ON), end);
    }
  }
}

static void add_draft_ink(Rect *ink, const Draft *draft, double scale) {
  for (int i = 0; i < draft->rehearsal.shape_count; i++) {
    const RehearsedShape *shape = &draft->rehearsal.shapes[i];
    add_ink(ink, scaled(shape->box, 1 / scale), scaled(shape->clip, 1 / scale));
  }
  for (int i = 0; i < draft->text.count; i++) {
    add_ink(ink, draft->text.items[i].box, draft->text.items[i].clip);
  }
}

static int single_pane(const Figure *figure) {
  return figure->panes == PANES_RIGHT ? 1 : 0;
}

void figure_include(Figure *figure, const Snapshot *step) {
  if (figure->panes == PANES_BOTH) {
    Draft *left = draft_new(figure, step, 0, true);
    Draft *right = draft_new(figure, step, 1, true);
    figure->are_alike = figure->are_alike && drafts_are_alike(left, right);
    add_draft_ink(&figure->ink_paired, left, figure->scale);
    add_draft_ink(&figure->ink_paired, right, figure->scale);
    draft_free(left);
    draft_free(right);
  }
  if (!is_paired(figure)) {
    Draft *draft = draft_new(figure, step, single_pane(figure), false);
    add_draft_ink(&figure->ink_alone, draft, figure->scale);
    draft_free(draft);
  }
}

void figure_include_anything(Figure *figure) {
  figure->are_alike = false;
  figure->ink_alone = stage_of(figure, false);
  figure->ink_paired = stage_of(figure, true);
}

Figure figure_plan(const Snapshot *snapshot, Fonts *fonts) {
  const PixelSize size = snapshot->look.size;
  Figure figure = {.snapshot = snapshot,
                   .fonts = fonts,
                   .scale = size.width > 0 ? fmin(size.width / ROOM.x, size.height / ROOM.y)
                                           : USUAL_SCALE,
                   .panes = as_figure(snapshot).look.panes,
                   .are_alike = true};
  figure_include(&figure, snapshot);
  return figure;
}

static Phrase name_of(const Figure *figure, int pane) {
  const Snapshot shown = as_figure(figure->snapshot);
  return pane_title(&shown, pane);
}

/* Returns the width that the longer of the panes' names has on one line. */
static double name_width(const Figure *figure) {
  const int pixels = (int)lround(SIZE_NAME * figure->scale);
  double widest = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    widest =
        fmax(widest, fonts_width(figure->fonts, FONT_BOLD, pixels, name_of(figure, pane).text));
  }
  return widest / figure->scale;
}

/* A Crop says where the parts of a figure lie. Its lengths are in whole pixels. */
typedef struct {
  Rect kept;          /* The figure shows this part of each pane's stage. */
  double name_height; /* A pane's name takes this much room above that part. */
  Vec second;         /* The second pane lies this far from the first. */
} Crop;

static Crop crop_of(const Figure *figure) {
  const bool paired = is_paired(figure);
  const Rect stage = stage_of(figure, paired);
  Rect ink = paired ? figure->ink_paired : figure->ink_alone;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (ink.size[axis] <= 0) {
      add_span(&ink, axis, 0, stage.size[axis]);
    }
  }
  ink = rect_grown(ink, PADDING);
  const double name = paired ? name_width(figure) + 2 * PADDING : 0;
  ink = rect_kept_in(
      rect_around(rect_centre(ink), fmin(fmax(ink.w, name), stage.w), fmin(ink.h, stage.h)), stage);
  ink = scaled(ink, figure->scale);
  Crop crop = {.kept = rect(ceil(ink.x), ceil(ink.y), floor(ink.w), floor(ink.h))};
  if (paired) {
    const Axis axis = pairing_axis(figure->snapshot);
    const int lines = name > stage.w && axis == AXIS_X ? 2 : 1;
    crop.name_height =
        floor((lines * SIZE_NAME * CANVAS_LINE_HEIGHT + NAME_CLEARANCE) * figure->scale);
    const Vec pane = vec(crop.kept.w, crop.kept.h + crop.name_height);
    crop.second = vec_on(axis, pane.on[axis] + floor(PANE_GAP.on[axis] * figure->scale), 0);
  }
  return crop;
}

PixelSize figure_size(const Figure *figure) {
  const Crop crop = crop_of(figure);
  return (PixelSize){(int)(crop.second.x + crop.kept.w),
                     (int)(crop.second.y + crop.name_height + crop.kept.h)};
}

/* Draws the part `kept` of a pane's stage, with its top-left corner at `at`. Both are in pixels. */
static void draw_pane(cairo_surface_t *surface, const Figure *figure, int pane, Rect kept, Vec at,
                      TextLog *log) {
  Draft *draft = draft_new(figure, figure->snapshot, pane, is_paired(figure));
  Canvas canvas = canvas_on(surface, figure, &draft->theme);
  const Vec shift = vec_between(rect_corner(kept), at);
  /* The canvas must not know of the crop, or it would draw other shapes than it has rehearsed. */
  cairo_translate(canvas.cairo, shift.x, shift.y);
  cairo_rectangle(canvas.cairo, kept.x, kept.y, kept.w, kept.h);
  cairo_clip(canvas.cairo);
  draw_stage(&canvas, draft);
  canvas_end(&canvas);
  for (int i = 0; log != NULL && i < draft->text.count; i++) {
    DrawnText line = draft->text.items[i];
    line.box = rect_moved(line.box, vec_times(shift, 1 / figure->scale));
    line.clip = scaled(rect_moved(kept, shift), 1 / figure->scale);
    APPEND(log->items, log->count, line);
  }
  draft_free(draft);
}

/* Draws a pane's name in a box that is given in pixels. */
static void draw_name(cairo_surface_t *surface, const Figure *figure, int pane, Rect pixels,
                      TextLog *log) {
  Canvas canvas = canvas_on(surface, figure, picture_theme(figure->snapshot));
  canvas.log = log;
  canvas.least_size = SIZE_NOTE;
  canvas.clip = scaled(pixels, 1 / figure->scale);
  Rect box = canvas.clip;
  box.h -= NAME_CLEARANCE / 2;
  canvas_text_fit(&canvas, box, bold(SIZE_NAME, canvas.theme->text, ALIGN_CENTRE),
                  name_of(figure, pane).text);
  canvas_end(&canvas);
}

void figure_draw(cairo_surface_t *surface, const Figure *figure, TextLog *log) {
  const Crop crop = crop_of(figure);
  if (!is_paired(figure)) {
    draw_pane(surface, figure, single_pane(figure), crop.kept, vec(0, 0), log);
    return;
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Vec at = vec_times(crop.second, pane);
    draw_name(surface, figure, pane, rect(at.x, at.y, crop.kept.w, crop.name_height), log);
    draw_pane(surface, figure, pane, crop.kept, vec(at.x, at.y + crop.name_height), log);
  }
}
