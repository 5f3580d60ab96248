#include "view/layout.h"

#include "base/number.h"
#include "view/panels/listing.h"

#include <math.h>

#define MARGIN 40.0
#define GUTTER 40.0
#define COLUMN_WIDTH 430.0
/* What a close-up needs beside the scene, or under it. */
static const Vec CLOSEUP_ROOM = {.x = 356, .y = 262};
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
  layout->speed = rect_cut_top(&numbers, 64);
  layout->speed_note = numbers;
  layout->frame = rect_cut_top(&frame, 64);
  layout->frame_note = frame;
  rect_cut_top(rest, snapshot->look.view == VIEW_CODE ? 4 : 24);
}

/* The scene's own camera, widened to any body that starts outside it. */
static Rect scene_framing(const Scene *scene) {
  if (scene->camera.w == 0) {
    return scene_extent(scene);
  }
  Rect framing = scene->camera;
  for (int i = 0; i < scene->body_count; i++) {
    const Rect start = scene->bodies[i].rect;
    if (!rect_contains(scene->camera, start)) {
      framing = rect_union(framing, rect_grown(start, fmin(start.w, start.h) / 4));
    }
  }
  return framing;
}

/* It leaves out where the bodies start, so that dragging one never rearranges a pane. */
static Vec framed_size(const Scene *scene) {
  return scene->camera.w > 0 ? vec(scene->camera.w, scene->camera.h) : scene->size;
}

static double scale_in(Rect box, const Scene *scene) {
  return fmin(box.w / framed_size(scene).x, box.h / framed_size(scene).y);
}

/* Between solid edges, a body that bounces goes everywhere, and has one small hit after another. */
static bool leaves_closeup_no_place(const Snapshot *snapshot) {
  const Scene *scene = snapshot->scene;
  for (int i = 0; i < PANE_COUNT * scene->body_count && scene->solid_edges; i++) {
    const PaneShot *pane = &snapshot->panes[i % PANE_COUNT];
    const OnHit *on_hit = pane->scene.bodies[i / PANE_COUNT].on_hit;
    if (on_hit[AXIS_X] == ON_HIT_BOUNCE && on_hit[AXIS_Y] == ON_HIT_BOUNCE &&
        !string_equal(pane->method->name, "swept")) {
      return true;
    }
  }
  return false;
}

/* The part of `box` to fit the scene to. It stands aside for the close-up where that costs it
 * nothing, and shrinks for it only if it leaves no other place. */
static Rect scene_room(Rect box, const Snapshot *snapshot) {
  Rect rooms[AXIS_COUNT] = {box, box};
  rect_cut_right(&rooms[AXIS_X], CLOSEUP_ROOM.x);
  rect_cut_bottom(&rooms[AXIS_Y], CLOSEUP_ROOM.y);
  const Scene *scene = snapshot->scene;
  const Rect best = rooms[scale_in(rooms[AXIS_Y], scene) > scale_in(rooms[AXIS_X], scene)];
  const double kept = scale_in(best, scene) / scale_in(box, scene);
  return kept >= (leaves_closeup_no_place(snapshot) ? 0.6 : 1) ? best : box;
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

/* A pane that has the page to itself puts its readout in a column, if the scene gains by that. */
static void place_scene_readout(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  Rect beside = *box;
  Rect column = rect_cut_right(&beside, COLUMN_WIDTH);
  rect_cut_right(&beside, GUTTER);
  place_readout(pane, box);
  if (snapshot->look.panes != PANES_BOTH && column.h >= 660 &&
      scale_in(beside, snapshot->scene) > scale_in(*box, snapshot->scene)) {
    pane->numbers = rect_cut_top(&column, 430);
    rect_cut_top(&column, 8);
    pane->sentence = column;
    *box = beside;
    rect_cut_bottom(box, 10);
  }
}

/* These hold the overlap function beside the running axis. */
enum { FEWEST_CODE_ROWS = 11 };
/* What the code leaves of a pane's height: to the stage above it, or to the sentence under it. */
#define STAGE_SHARE 0.25
#define LEAST_CODE_SENTENCE 88.0

/* Enough for each method in sight, and for the line that changes the velocity. */
static int code_rows(const Snapshot *snapshot) {
  int rows = FEWEST_CODE_ROWS;
  for (int i = 0; i < PANE_COUNT; i++) {
    if (look_shows_pane(&snapshot->look, i)) {
      rows = int_max(rows, listing_rows_wanted(snapshot->panes[i].method) + 1);
    }
  }
  return rows;
}

double layout_code_height(const PaneLayout *pane, const Snapshot *snapshot, double room) {
  const double margins = FORMULA_HEIGHT + 2 * CODE_PADDING;
  const double row = pane->code_size * CODE_LEADING;
  return number_clamp(floor((room - margins) / row), 1, code_rows(snapshot)) * row + margins;
}

/* A pane that has the page to itself: the stage on the left, the code and its words on the right.
 */
static void place_code_beside(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  pane->code_size = SIZE_CODE_ALONE;
  Rect column =
      rect_cut_right(box, LISTING_COLUMNS * CODE_PITCH * pane->code_size + 3 * CODE_MARGIN);
  rect_cut_right(box, GUTTER);
  pane->step_name = rect_cut_right(&pane->title, column.w);
  pane->detail =
      rect_cut_top(&column, layout_code_height(pane, snapshot, column.h - LEAST_CODE_SENTENCE));
  rect_cut_top(&column, 8);
  pane->numbers = column.h >= 250 ? rect_cut_top(&column, 124) : rect_cut_bottom(box, 124);
  pane->sentence = column;
  rect_cut_bottom(box, 10);
}

/* The code has first call on the room. The sentence is shown only if the stage can spare it. */
static void place_code_under(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  const double fitting = (box->w - 2 * CODE_MARGIN) / (CODE_PITCH * LISTING_COLUMNS);
  pane->code_size = number_clamp(floor(fitting), SIZE_SMALL, SIZE_NOTE);
  pane->step_name = rect_cut_right(&pane->title, box->w - 520);
  pane->detail =
      rect_cut_bottom(box, layout_code_height(pane, snapshot, box->h * (1 - STAGE_SHARE)));
  rect_cut_bottom(box, 10);
  if (box->h >= 480) {
    pane->sentence = rect_cut_bottom(box, 78);
    rect_cut_bottom(box, 8);
  }
  pane->numbers = rect_cut_right(box, 316);
  rect_cut_right(box, 20);
}

/* Takes the room for the view's text off the box, which leaves the stage. */
static void place_text(PaneLayout *pane, const Snapshot *snapshot, Rect *box) {
  const View view = snapshot->look.view;
  if (view == VIEW_CODE) {
    (box->w >= WIDE + 200 ? place_code_beside : place_code_under)(pane, snapshot, box);
  } else if (view == VIEW_SCENE) {
    const bool counted = snapshot->panes[0].method->is_cure || snapshot->panes[1].method->is_cure;
    pane->test_count = rect_cut_right(&pane->title, counted ? 420 : 0);
    place_scene_readout(pane, snapshot, box);
  } else {
    pane->sentence = view == VIEW_OVERLAP ? rect_cut_bottom(box, 78) : (Rect){0};
    pane->detail = rect_cut_bottom(box, view == VIEW_OVERLAP ? 248 : 126);
    rect_cut_bottom(box, 8);
  }
}

/* The code view frames what the body does in this frame, with room around it for the labels. Both
 * panes get the same size, and the same place too unless their bodies are far apart. */
Rect layout_camera(const Snapshot *snapshot, int index) {
  const Look *look = &snapshot->look;
  if (look->camera.w > 0) {
    return look->camera;
  }
  if (look->view != VIEW_CODE) {
    const Rect framing = scene_framing(snapshot->scene);
    const Rect origin = rect_around(vec(0, 0), framing.w / 5, framing.w / 5);
    return look->axes ? rect_union(framing, origin) : framing;
  }
  const Rect own = snapshot->panes[index].reach;
  const Rect other = look->panes == PANES_BOTH ? snapshot->panes[1 - index].reach : own;
  const Rect both = rect_union(own, other);
  const Rect alone = rect_around(rect_centre(own), fmax(own.w, other.w), fmax(own.h, other.h));
  const Rect reach = fmax(both.w, both.h) <= 1.25 * fmax(alone.w, alone.h) ? both : alone;
  return rect_around(rect_centre(reach), reach.w * 1.4 + reach.h * 0.6, reach.h * 1.7);
}

/* In the window, the chart has a small copy of the scene beside its summary, to drag things in. */
static Rect place_miniature(PaneLayout *pane, double bar_height) {
  if (bar_height == 0 || pane->detail.w == 0) {
    return rect(0, 0, 0, 0);
  }
  pane->detail = rect_union(rect_cut_bottom(&pane->stage, 40), pane->detail);
  rect_cut_top(&pane->detail, 8);
  Rect miniature = rect_cut_right(&pane->detail, 290);
  rect_cut_bottom(&miniature, 8);
  rect_cut_right(&pane->detail, 10);
  return rect_grown(miniature, -4);
}

void layout_aim(PaneLayout *pane, const Snapshot *snapshot) {
  const Look *look = &snapshot->look;
  const bool annotated = !(look->hidden & HIDE_ANNOTATIONS);
  pane->field = look->view == VIEW_CHART ? pane->field : rect_grown(pane->stage, -4);
  if (annotated && look->view == VIEW_OVERLAP) {
    rect_cut_top(&pane->field, 10);
    rect_cut_left(&pane->field, 58);
    rect_cut_bottom(&pane->field, 56);
    rect_cut_right(&pane->field, 36);
  }
  const double border =
      snapshot->scene->solid_edges && look->view != VIEW_CODE ? EDGE_BAND + 12 : 0;
  pane->camera = layout_camera(snapshot, pane->index);
  pane->room = rect_grown(pane->field, -border);
  const bool has_closeup = annotated && look->view == VIEW_SCENE && !(look->hidden & HIDE_CLOSEUP);
  pane->transform = transform_fitting(pane->camera, has_closeup && look->camera.w == 0
                                                        ? scene_room(pane->room, snapshot)
                                                        : pane->room);
}

static PaneLayout place_pane(const Snapshot *snapshot, int index, Rect box, double bar_height) {
  const Look *look = &snapshot->look;
  const bool annotated = !(look->hidden & HIDE_ANNOTATIONS);
  PaneLayout pane = {.index = index, .title = rect_cut_top(&box, 58)};
  if (annotated && look->view != VIEW_CHART && snapshot_has_two_clocks(snapshot)) {
    pane.own_frame = rect_cut_top(&box, 48);
  }
  if (annotated) {
    place_text(&pane, snapshot, &box);
  }
  pane.stage = box;
  pane.field = look->view == VIEW_CHART ? place_miniature(&pane, bar_height) : (Rect){0};
  layout_aim(&pane, snapshot);
  return pane;
}

static Layout arrange(const Snapshot *snapshot, PixelSize size, double bar_height, double scale,
                      Axis row) {
  Layout layout = {.scale = scale,
                   .title_size = SIZE_HEADING,
                   .pane_title_size = SIZE_PANE_TITLE,
                   .speed_size = SIZE_HEADING,
                   .page = rect(0, 0, size.width / scale, size.height / scale)};
  layout.content = rect(0, 0, layout.page.w, fmax(0, size.height - bar_height) / scale);
  if (snapshot->look.line_count > 0) {
    return layout;
  }
  Rect rest = rect(MARGIN, 22, layout.page.w - 2 * MARGIN,
                   layout.content.h - 22 - (bar_height > 0 ? 0 : 24));
  if (!(snapshot->look.hidden & (HIDE_HEADING | HIDE_ANNOTATIONS))) {
    place_heading(&layout, snapshot, &rest);
  }

  layout.pane_count = snapshot->look.panes == PANES_BOTH ? PANE_COUNT : 1;
  const double gutter = row == AXIS_X ? GUTTER : 8;
  rest.size[row] = (rest.size[row] + gutter) / layout.pane_count - gutter;
  for (int i = 0; i < layout.pane_count; i++) {
    layout.panes[i] =
        place_pane(snapshot, snapshot->look.panes == PANES_RIGHT ? 1 : i, rest, bar_height);
    rest.pos[row] += rest.size[row] + gutter;
  }
  return layout;
}

/* Pixels for one px of the world. It ignores the camera, so zooming never rearranges panes. */
static double world_pixels(const Layout *layout, const Scene *scene) {
  const Rect stage = layout->panes[0].stage;
  return layout->scale * fmin(stage.w / scene->size.x, stage.h / scene->size.y);
}

Layout layout_of(const Snapshot *snapshot, PixelSize size, double bar_height) {
  const double width = fmax(1, size.width);
  const double height = fmax(1, size.height);
  size = (PixelSize){(int)width, (int)height};
  const double landscape = fmin(width / 1920, height / 1080);
  if (snapshot->look.panes != PANES_BOTH || snapshot->look.line_count > 0) {
    const double narrow = fmin(width / 980, height / 1200);
    return arrange(snapshot, size, bar_height,
                   width >= (snapshot->look.line_count > 0 ? 1 : 1.6) * height ? landscape : narrow,
                   AXIS_X);
  }
  const bool portrait = width < height;
  const Layout beside = arrange(snapshot, size, bar_height, landscape, AXIS_X);
  if (!portrait && snapshot->look.view != VIEW_SCENE) {
    return beside;
  }
  const double by_height = fmin(height / 2000, (height - bar_height) / 1500);
  const double upright = fmax(landscape, fmin(width / 980, by_height));
  const Layout stacked =
      arrange(snapshot, size, bar_height, portrait ? upright : landscape, AXIS_Y);
  const double gain =
      world_pixels(&stacked, snapshot->scene) / world_pixels(&beside, snapshot->scene);
  /* On a phone held upright, larger text is worth a smaller scene. */
  const bool for_text =
      bar_height > 0 && upright > 1.2 * landscape && snapshot->look.view == VIEW_SCENE;
  return for_text || gain >= (portrait ? 1 : STACKING_GAIN) ? stacked : beside;
}
