#include "view/layout.h"

#include "base/utf8.h"

#include <math.h>

#define MARGIN 40.0
#define GUTTER 40.0
#define DOCK_WIDTH 300.0
#define DOCK_HEIGHT 270.0
/* Narrower than this, things that stand side by side go under each other. */
#define WIDE 1500.0
/* How much larger the scene must come out for the panes to stack. */
#define STACKING_GAIN 1.4

/* The height that a teacher's text needs, judged by its length so that no font is needed. */
static double height_for(const char *text, double width, double size, double smaller_size) {
  const double length = utf8_length(text) * 0.54;
  if (length * smaller_size <= width) {
    return size * 1.2 + 2;
  }
  return ceil(length * smaller_size / width) * smaller_size * 1.2 + 2;
}

static void place_heading(Layout *layout, const Snapshot *snapshot, Rect *rest) {
  const double numbers_height = 104;
  const bool wide = rest->w >= WIDE;
  Rect words = *rest;
  Rect numbers = rect_cut_right(&words, wide ? 890 : 0);
  const double title_size = utf8_length(snapshot->title.text) > 70 ? 32 : 42;
  layout->title = rect_cut_top(&words, height_for(snapshot->title.text, words.w, 52, title_size));
  layout->caption = rect_cut_top(&words, height_for(snapshot->caption.text, words.w, 32, 26));
  rect_cut_top(rest, layout->title.h + layout->caption.h);
  numbers = wide ? numbers : rect_cut_top(rest, numbers_height);
  numbers.h = numbers_height;
  Rect frame = rect_cut_right(&numbers, snapshot->look.view == VIEW_CHART ? 0 : 300);
  rect_cut_left(&numbers, 20);
  layout->step = rect_cut_top(&numbers, 64);
  layout->step_note = numbers;
  layout->frame = rect_cut_top(&frame, 64);
  layout->frame_note = frame;
  rect_cut_top(rest, 24);
}

static void place_controls(Layout *layout, int speed_count, Rect *rest) {
  layout->hints = rect_cut_bottom(rest, 44);
  Rect timeline = rect_cut_bottom(rest, rest->w >= WIDE ? 0 : 56);
  Rect buttons = rect_cut_bottom(rest, 72);
  if (rest->w >= WIDE) {
    timeline = rect_cut_right(&buttons, (rest->w - GUTTER) / 2);
    rect_cut_right(&buttons, GUTTER);
  }
  layout->timeline = rect(timeline.x + 14, timeline.y, timeline.w - 28, timeline.h);
  layout->speed_label = rect_cut_left(&buttons, 98);
  const double pitch = fmin(116, (buttons.w + 8) / fmax(1, speed_count));
  for (int i = 0; i < speed_count; i++) {
    layout->speed_buttons[i] = rect(buttons.x + i * pitch, buttons.y, pitch - 8, buttons.h);
  }
  rect_cut_bottom(rest, 4);
}

/* Between solid edges a body may go anywhere, so no place over the world is safe. */
static void place_dock(PaneLayout *pane, const Scene *scene) {
  Rect *field = &pane->field;
  const double scale = fmin(field->w / scene->size.x, field->h / scene->size.y);
  const double spare = field->h - scene->size.y * scale;
  if (spare >= DOCK_HEIGHT - (scene->solid_edges ? 100 : 0)) {
    pane->dock = rect_grown(rect_cut_bottom(field, fmax(DOCK_HEIGHT + 16, fmin(spare, 400))), -12);
  } else if (field->w - scene->size.x * scale >= DOCK_WIDTH - 60 || scene->solid_edges) {
    pane->dock = rect_grown(rect_cut_right(field, DOCK_WIDTH), -12);
  }
}

static void place_readout(PaneLayout *pane, Rect *box) {
  if (box->w >= WIDE) {
    pane->sentence = rect_cut_bottom(box, 124);
    pane->numbers = rect_cut_left(&pane->sentence, (box->w - GUTTER) / 2);
    rect_cut_left(&pane->sentence, GUTTER);
    rect_cut_top(&pane->sentence, 20);
  } else {
    pane->sentence = rect_cut_bottom(box, 78);
    rect_cut_bottom(box, 4);
    pane->numbers = rect_cut_bottom(box, 124);
  }
  rect_cut_bottom(box, 10);
}

static void place_code(PaneLayout *pane, Rect *box) {
  const bool wide = box->w >= WIDE;
  pane->detail = wide ? rect_cut_right(box, 900) : (Rect){0};
  rect_cut_right(box, wide ? GUTTER : 0);
  pane->sentence = rect_cut_bottom(box, 78);
  rect_cut_bottom(box, 8);
  if (!wide) {
    pane->detail = rect_cut_bottom(box, fmin(box->h - 260, box->h * 0.62));
    rect_cut_bottom(box, 10);
  }
  pane->numbers = rect_cut_right(box, 376);
  rect_cut_right(box, 16);
}

/* Takes the room for the view's text off the box, which leaves the stage. */
static void place_text(PaneLayout *pane, View view, Rect *box) {
  if (view == VIEW_SCENE || view == VIEW_CODE) {
    pane->tests = rect_cut_right(&pane->title, 370);
    (view == VIEW_CODE ? place_code : place_readout)(pane, box);
    return;
  }
  if (view == VIEW_OVERLAP) {
    pane->sentence = rect_cut_bottom(box, 78);
  }
  pane->detail = rect_cut_bottom(box, view == VIEW_OVERLAP ? 248 : 126);
  rect_cut_bottom(box, 8);
}

Rect layout_camera(const Snapshot *snapshot) {
  return snapshot->look.camera.w > 0 ? snapshot->look.camera : scene_extent(snapshot->scene);
}

/* In the window, the chart has a small copy of the scene beside its summary, to drag things in. */
static Rect place_miniature(PaneLayout *pane, Purpose purpose) {
  if (purpose != FOR_WINDOW || pane->detail.w == 0) {
    return rect(0, 0, 0, 0);
  }
  pane->detail = rect_union(rect_cut_bottom(&pane->stage, 40), pane->detail);
  rect_cut_top(&pane->detail, 8);
  Rect miniature = rect_cut_right(&pane->detail, 290);
  rect_cut_bottom(&miniature, 8);
  rect_cut_right(&pane->detail, 10);
  return rect_grown(miniature, -4);
}

static PaneLayout place_pane(const Snapshot *snapshot, int index, Rect box, Purpose purpose) {
  const Look *look = &snapshot->look;
  const bool annotated = !(look->hidden & HIDE_ANNOTATIONS);
  PaneLayout pane = {.index = index, .title = rect_cut_top(&box, 58)};
  if (annotated) {
    place_text(&pane, look->view, &box);
  }
  pane.stage = box;
  pane.field = look->view == VIEW_CHART ? place_miniature(&pane, purpose) : rect_grown(box, -4);
  if (annotated && look->view == VIEW_SCENE && !(look->hidden & HIDE_CLOSEUP)) {
    place_dock(&pane, snapshot->scene);
  }
  if (annotated && look->view == VIEW_OVERLAP) {
    rect_cut_top(&pane.field, 10);
    rect_cut_left(&pane.field, 58);
    rect_cut_bottom(&pane.field, 56);
    rect_cut_right(&pane.field, 36);
  }
  const double border = snapshot->scene->solid_edges ? EDGE_BAND + 12 : 0;
  pane.transform = transform_fitting(layout_camera(snapshot), rect_grown(pane.field, -border));
  return pane;
}

static Layout arrange(const Snapshot *snapshot, PixelSize size, Purpose purpose, double scale,
                      Axis row) {
  Layout layout = {.scale = scale, .page = rect(0, 0, size.width / scale, size.height / scale)};
  Rect rest = rect(MARGIN, 22, layout.page.w - 2 * MARGIN, layout.page.h - 22 - 12);
  if (!(snapshot->look.hidden & (HIDE_HEADING | HIDE_ANNOTATIONS))) {
    place_heading(&layout, snapshot, &rest);
  }
  if (purpose == FOR_WINDOW) {
    place_controls(&layout, scene_speeds(snapshot->scene).count, &rest);
  } else {
    rect_cut_bottom(&rest, 12);
  }
  layout.pane_count = snapshot->look.panes == PANES_BOTH ? PANE_COUNT : 1;
  const double gutter = row == AXIS_X ? GUTTER : 8;
  rest.size[row] = (rest.size[row] + gutter) / layout.pane_count - gutter;
  for (int i = 0; i < layout.pane_count; i++) {
    layout.panes[i] =
        place_pane(snapshot, snapshot->look.panes == PANES_RIGHT ? 1 : i, rest, purpose);
    rest.pos[row] += rest.size[row] + gutter;
  }
  return layout;
}

/* Goes by the world's own size: zooming or dragging must not rearrange the panes. */
static double world_pixels(const Layout *layout, const Scene *scene) {
  const Rect stage = layout->panes[0].stage;
  return layout->scale * fmin(stage.w / scene->size.x, stage.h / scene->size.y);
}

Layout layout_of(const Snapshot *snapshot, PixelSize size, Purpose purpose) {
  const double width = fmax(1, size.width);
  const double height = fmax(1, size.height);
  size = (PixelSize){(int)width, (int)height};
  const double landscape = fmin(width / 1920, height / 1080);
  if (snapshot->look.panes != PANES_BOTH) {
    const double narrow = fmin(width / 980, height / 1200);
    return arrange(snapshot, size, purpose, width >= 1.6 * height ? landscape : narrow, AXIS_X);
  }
  const bool portrait = width < height;
  const Layout beside = arrange(snapshot, size, purpose, landscape, AXIS_X);
  if (!portrait && snapshot->look.view != VIEW_SCENE) {
    return beside;
  }
  const double upright = fmax(landscape, fmin(width / 980, height / 2000));
  const Layout stacked = arrange(snapshot, size, purpose, portrait ? upright : landscape, AXIS_Y);
  const double gain =
      world_pixels(&stacked, snapshot->scene) / world_pixels(&beside, snapshot->scene);
  return gain >= (portrait ? 1 : STACKING_GAIN) ? stacked : beside;
}
