#include "view/pane_draft.h"

#include "base/memory.h"
#include "view/framing.h"
#include "view/picture.h"
#include "view/stage/stage.h"

#include <stdlib.h>
#include <string.h>

/* The ink takes in this much of a shape that runs on beyond the stage, such as a thick wall. */
#define RUN_ON 56.0
/* The waves at the end of a shape that is cut off are this deep. */
#define WAVE_DEPTH 7.0

struct PaneDraft {
  Snapshot snapshot;
  int pane;
  Rect stage;
  double scale;
  Fonts *fonts;
  Theme theme;
  Rehearsal rehearsal;
  TextLog text;
};

static Transform transform_on(const Snapshot *snapshot, int pane, Rect stage) {
  PaneLayout layout = {.index = pane, .stage = stage, .field = stage};
  framing_aim(&layout, snapshot, EDGE_BAND);
  return layout.transform;
}

double pane_draft_zoom(const Snapshot *snapshot, Vec stage) {
  return transform_on(snapshot, 0, rect(0, 0, stage.x, stage.y)).scale;
}

/* Keeps only the newest boxes of the trail, as far back as they lie wholly in `seen`, which is in
 * world px. A figure has no frame around it, so a box that was cut off at its edge would look like
 * a smaller one. */
static void shorten_trail(BodyShot *body, Rect seen) {
  Trail *trail = &body->trail;
  int first = trail->count;
  while (first > 0 &&
         rect_contains(seen, rect(trail->positions[first - 1].x, trail->positions[first - 1].y,
                                  body->rect.w, body->rect.h))) {
    first--;
  }
  trail->count -= first;
  memmove(trail->positions, trail->positions + first, (size_t)trail->count * sizeof(Vec));
  memmove(trail->frames, trail->frames + first, (size_t)trail->count * sizeof(int));
}

static Canvas canvas_on(cairo_surface_t *surface, PaneDraft *draft) {
  const PixelSize size = {(int)ceil(draft->stage.w * draft->scale),
                          (int)ceil(draft->stage.h * draft->scale)};
  Canvas canvas = canvas_begin(surface, size, draft->scale, draft->fonts, &draft->theme);
  canvas.rehearsal = &draft->rehearsal;
  return canvas;
}

PaneDraft *pane_draft_new(const Snapshot *snapshot, int pane, Vec stage, double scale,
                          Fonts *fonts) {
  PaneDraft *draft = memory_alloc(1, sizeof *draft);
  *draft = (PaneDraft){.snapshot = *snapshot,
                       .pane = pane,
                       .stage = rect(0, 0, stage.x, stage.y),
                       .scale = scale,
                       .fonts = fonts,
                       .theme = *picture_theme(snapshot)};
  draft->theme.stage = COLOUR_CLEAR;
  const Rect seen = to_world_rect(transform_on(snapshot, pane, draft->stage), draft->stage);
  for (int body = 0; body < snapshot->scene->body_count; body++) {
    shorten_trail(&draft->snapshot.panes[pane].bodies[body], seen);
  }
  cairo_surface_t *nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  Canvas canvas = canvas_on(nowhere, draft);
  canvas.log = &draft->text;
  scene_view_draw_alone(&canvas, &draft->snapshot, pane, draft->stage, EDGE_BAND);
  canvas_end(&canvas);
  cairo_surface_destroy(nowhere);
  return draft;
}

void pane_draft_free(PaneDraft *draft) {
  rehearsal_free(&draft->rehearsal);
  free(draft->text.items);
  free(draft);
}

bool pane_drafts_are_alike(const PaneDraft *a, const PaneDraft *b) {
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

/* Widens the ink on one axis to reach from `start` to `end`. */
static void add_span(Rect *ink, Axis axis, double start, double end) {
  if (ink->size[axis] > 0) {
    start = fmin(start, ink->pos[axis]);
    end = fmax(end, rect_end(*ink, axis));
  }
  ink->pos[axis] = start;
  ink->size[axis] = end - start;
}

/* Widens the ink to take in every side of the box that shows inside `clip`. */
static void add_sides(Rect *ink, Rect box, Rect clip) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y && rect_meets(box, clip); axis++) {
    const double start = box.pos[axis];
    const double end = rect_end(box, axis);
    if (start >= clip.pos[axis]) {
      add_span(ink, axis, start, fmin(end, start + RUN_ON));
    }
    if (end <= rect_end(clip, axis)) {
      add_span(ink, axis, fmax(start, end - RUN_ON), end);
    }
  }
}

void pane_draft_add_ink(const PaneDraft *draft, Rect *ink) {
  for (int i = 0; i < draft->rehearsal.shape_count; i++) {
    const RehearsedShape *shape = &draft->rehearsal.shapes[i];
    add_sides(ink, rect_times(shape->box, 1 / draft->scale),
              rect_times(shape->clip, 1 / draft->scale));
  }
  for (int i = 0; i < draft->text.count; i++) {
    add_sides(ink, draft->text.items[i].box, draft->text.items[i].clip);
  }
}

void pane_draft_paint(PaneDraft *draft, cairo_surface_t *surface, Rect kept, Vec at, TextLog *log) {
  rehearsal_close(&draft->rehearsal, kept, WAVE_DEPTH * draft->scale);
  Canvas canvas = canvas_on(surface, draft);
  const Vec shift = vec_between(rect_corner(kept), at);
  /* The canvas must not know of the crop, or it would draw other shapes than it has rehearsed. */
  cairo_translate(canvas.cairo, shift.x, shift.y);
  cairo_rectangle(canvas.cairo, kept.x, kept.y, kept.w, kept.h);
  cairo_clip(canvas.cairo);
  scene_view_draw_alone(&canvas, &draft->snapshot, draft->pane, draft->stage, EDGE_BAND);
  canvas_end(&canvas);
  for (int i = 0; log != NULL && i < draft->text.count; i++) {
    DrawnText line = draft->text.items[i];
    line.box = rect_moved(line.box, vec_times(shift, 1 / draft->scale));
    line.clip = rect_times(rect_moved(kept, shift), 1 / draft->scale);
    APPEND(log->items, log->count, line);
  }
}
