#include "view/scene_view.h"

#include "view/bodies.h"
#include "view/closeup.h"
#include "view/contact.h"
#include "view/givens.h"
#include "view/step_marks.h"
#include "view/tunnel.h"
#include "view/walls.h"

void scene_view_draw_still(const Stage *stage) {
  const Rect clip = canvas_clip(stage->canvas, stage->layout->field);
  walls_draw_still(stage);
  canvas_unclip(stage->canvas, clip);
}

static void draw_under_bodies(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  if (!(stage->snapshot->look.hidden & HIDE_TRAIL)) {
    bodies_draw_trails(stage);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    contact_draw_under(stage, &pane->contacts[i]);
  }
  step_marks_draw_under(stage);
  if (pane->passage.frame != NO_FRAME) {
    tunnel_draw_under(stage);
  }
}

static void draw_over_bodies(const Stage *stage, const Closeup *closeups) {
  const PaneShot *pane = stage->pane;
  if (pane->report == REPORT_INSIDE) {
    contact_draw_stuck(stage);
  } else if (pane->report == REPORT_QUESTION) {
    givens_draw(stage);
  } else if (pane->passage.frame != NO_FRAME) {
    tunnel_draw_over(stage);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    contact_draw_over(stage, &pane->contacts[i]);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    if (closeups[i].panel.w > 0) {
      labels_reserve(stage->labels, closeups[i].panel);
    } else {
      contact_draw_dimensions(stage, &pane->contacts[i]);
    }
  }
  step_marks_draw_over(stage);
  bodies_annotate(stage);
}

static void draw_closeups(const Stage *stage, const Closeup *closeups, bool sources) {
  for (int i = 0; i < stage->pane->contact_count; i++) {
    if (closeups[i].panel.w > 0) {
      (sources ? closeup_draw_source : closeup_draw)(stage, &stage->pane->contacts[i],
                                                     &closeups[i]);
    }
  }
}

void scene_view_draw_moving(const Stage *stage, const Closeup *closeups) {
  const bool annotated = !(stage->snapshot->look.hidden & HIDE_ANNOTATIONS);
  const Rect stage_clip = canvas_clip(stage->canvas, stage->layout->stage);
  const Rect field_clip = canvas_clip(stage->canvas, stage->layout->field);
  labels_begin(stage->labels, rect_grown(stage->layout->field, -4), stage->theme->stage);
  walls_draw_hit(stage);
  if (annotated) {
    draw_under_bodies(stage);
  }
  bodies_draw(stage);
  if (annotated) {
    draw_over_bodies(stage, closeups);
  }
  canvas_unclip(stage->canvas, field_clip);
  draw_closeups(stage, closeups, true);
  labels_draw(stage->labels, stage->canvas);
  draw_closeups(stage, closeups, false);
  canvas_unclip(stage->canvas, stage_clip);
}
