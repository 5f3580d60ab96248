/* Each pane of a figure is drawn on a stage of a fixed size, and then cropped. Labels have the same
 * size on any stage, so a smaller stage makes them larger on the teacher's slide. Lengths are in
 * canvas units unless a comment says otherwise. */
#include "view/figure.h"

#include "view/pane_draft.h"
#include "view/picture.h"
#include "view/prose/prose.h"

/* No figure is larger than this. */
static const Vec ROOM = {.x = 960, .y = 900};
/* Without a size in the look, one canvas unit is this many pixels. */
#define USUAL_SCALE 2.0

/* A figure's stage has the size `alone` for a single pane, and `stacked` for each of two panes that
 * stand one above the other. */
typedef struct {
  Vec alone, stacked;
} Stages;

/* A hit needs little room. The sum of a tunneling, a question and a whole scene need more. */
static const Stages COMPACT = {.alone = {.x = 680, .y = 520}, .stacked = {.x = 780, .y = 320}};
static const Stages ROOMY = {.alone = {.x = 840, .y = 680}, .stacked = {.x = 920, .y = 376}};
static const Vec STAGE_SIDE_BY_SIDE = {.x = 460, .y = 520};
/* Two panes are this far apart, if they follow each other along x or along y. */
static const Vec PANE_GAP = {.x = 40, .y = 36};

#define SIZE_NAME 36.0
/* A pane's name takes this much room above its drawing, of which NAME_CLEARANCE stays empty. */
#define NAME_HEIGHT 56.0
#define NAME_CLEARANCE 8.0
/* The crop leaves this much space around the ink. */
#define PADDING 20.0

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

static PaneDraft *draft_of(const Figure *figure, const Snapshot *snapshot, int pane) {
  const Snapshot shown = as_figure(snapshot);
  return pane_draft_new(&shown, pane, figure->stage, figure->scale, figure->fonts);
}

static bool shows_pane(const Figure *figure, int pane) {
  return look_shows_pane(&(Look){.panes = figure->panes}, pane);
}

static const Stages *stages_for(const Snapshot *shown) {
  bool is_compact = look_moves_in(&shown->look) && !shown->predict;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Site *site = &shown->sites[pane];
    if (look_shows_pane(&shown->look, pane) &&
        (site->area.w == 0 || site->passage.wall != NO_WALL)) {
      is_compact = false;
    }
  }
  return is_compact ? &COMPACT : &ROOMY;
}

/* Returns the width that the longer of the panes' names needs on one line. */
static double name_width(const Figure *figure, const Snapshot *shown) {
  const int pixels = (int)lround(SIZE_NAME * figure->scale);
  double widest = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    widest =
        fmax(widest, fonts_width(figure->fonts, FONT_BOLD, pixels, pane_title(shown, pane).text));
  }
  return widest / figure->scale + NAME_CLEARANCE;
}

/* Returns whether two panes stand side by side, and not one above the other. They do at a floor or
 * a ceiling, so that the eye can compare the two heights, unless the drawing or a name would have
 * to shrink for it. */
static bool suits_side_by_side(const Figure *figure, const Snapshot *shown) {
  bool suits =
      stages_for(shown) == &COMPACT && name_width(figure, shown) <= STAGE_SIDE_BY_SIDE.x &&
      pane_draft_zoom(shown, STAGE_SIDE_BY_SIDE) >= pane_draft_zoom(shown, COMPACT.stacked);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    suits = suits && shown->sites[pane].measured[AXIS_X] == DIRECTION_NONE;
  }
  return suits;
}

/* Returns a figure that has the panes which the look asks for, and their stage, but no crop yet. */
static Figure begin_figure(const Snapshot *shown, Fonts *fonts) {
  const PixelSize size = shown->look.size;
  Figure figure = {.fonts = fonts,
                   .scale = size.width > 0 ? fmin(size.width / ROOM.x, size.height / ROOM.y)
                                           : USUAL_SCALE,
                   .panes = shown->look.panes,
                   .stage = stages_for(shown)->alone};
  if (figure.panes == PANES_BOTH) {
    figure.stage =
        suits_side_by_side(&figure, shown) ? STAGE_SIDE_BY_SIDE : stages_for(shown)->stacked;
  }
  return figure;
}

/* Finishes the figure, by cropping each stage to `ink`. On an axis where that has a size of 0, the
 * whole stage is kept. */
static void crop(Figure *figure, const Snapshot *shown, Rect ink) {
  const Vec stage = figure->stage;
  const bool is_pair = figure->panes == PANES_BOTH;
  const Vec least = vec(is_pair ? name_width(figure, shown) : 0, 0);
  Vec size;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double wanted = ink.size[axis] > 0 ? ink.size[axis] + 2 * PADDING : stage.on[axis];
    size.on[axis] = fmin(fmax(wanted, least.on[axis]), stage.on[axis]);
  }
  const Rect kept = rect_times(
      rect_kept_in(rect_around(rect_centre(ink), size.x, size.y), rect(0, 0, stage.x, stage.y)),
      figure->scale);
  figure->kept = rect(floor(kept.x), floor(kept.y), floor(kept.w), floor(kept.h));
  if (is_pair) {
    const Axis axis = stage.x == STAGE_SIDE_BY_SIDE.x ? AXIS_X : AXIS_Y;
    figure->name_height = floor(NAME_HEIGHT * figure->scale);
    const Vec pane = vec(figure->kept.w, figure->kept.h + figure->name_height);
    figure->second = vec_on(axis, pane.on[axis] + floor(PANE_GAP.on[axis] * figure->scale), 0);
  }
  figure->size = (PixelSize){(int)(figure->second.x + figure->kept.w),
                             (int)(figure->second.y + figure->name_height + figure->kept.h)};
}

static bool panes_are_alike(const Figure *figure, const Snapshot *snapshots, int count) {
  bool alike = true;
  for (int i = 0; alike && i < count; i++) {
    PaneDraft *left = draft_of(figure, &snapshots[i], 0);
    PaneDraft *right = draft_of(figure, &snapshots[i], 1);
    alike = pane_drafts_are_alike(left, right);
    pane_draft_free(left);
    pane_draft_free(right);
  }
  return alike;
}

Figure figure_plan(const Snapshot *snapshots, int count, Fonts *fonts) {
  const Snapshot shown = as_figure(snapshots);
  Figure figure = begin_figure(&shown, fonts);
  if (figure.panes == PANES_BOTH && panes_are_alike(&figure, snapshots, count)) {
    figure.panes = PANES_LEFT;
    figure.stage = stages_for(&shown)->alone;
  }
  Rect ink = {0};
  for (int i = 0; i < count; i++) {
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      if (shows_pane(&figure, pane)) {
        PaneDraft *draft = draft_of(&figure, &snapshots[i], pane);
        pane_draft_add_ink(draft, &ink);
        pane_draft_free(draft);
      }
    }
  }
  crop(&figure, &shown, ink);
  return figure;
}

Figure figure_plan_uncropped(const Snapshot *snapshot, Fonts *fonts) {
  const Snapshot shown = as_figure(snapshot);
  Figure figure = begin_figure(&shown, fonts);
  crop(&figure, &shown, (Rect){0});
  return figure;
}

/* Draws a pane's name, with the top-left corner of its room at the pixel `at`. */
static void draw_name(cairo_surface_t *surface, const Figure *figure, const Snapshot *snapshot,
                      int pane, Vec at, TextLog *log) {
  const Snapshot shown = as_figure(snapshot);
  Canvas canvas =
      canvas_begin(surface, figure->size, figure->scale, figure->fonts, picture_theme(snapshot));
  canvas.log = log;
  canvas.least_size = SIZE_NOTE;
  Rect box = rect_times(rect(at.x, at.y, figure->kept.w, figure->name_height), 1 / figure->scale);
  box.h -= NAME_CLEARANCE;
  canvas_text_fit(&canvas, box, bold(SIZE_NAME, canvas.theme->text, ALIGN_CENTRE),
                  pane_title(&shown, pane).text);
  canvas_end(&canvas);
}

void figure_draw(cairo_surface_t *surface, const Figure *figure, const Snapshot *snapshot,
                 TextLog *log) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Vec at = vec_times(figure->second, pane);
    if (figure->panes == PANES_BOTH) {
      draw_name(surface, figure, snapshot, pane, at, log);
    }
    if (shows_pane(figure, pane)) {
      PaneDraft *draft = draft_of(figure, snapshot, pane);
      pane_draft_paint(draft, surface, figure->kept, vec(at.x, at.y + figure->name_height), log);
      pane_draft_free(draft);
    }
  }
}
