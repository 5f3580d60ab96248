#include "view/stage/layers.h"

static void draw_under_bodies(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  /* In the code view's close framing, earlier places would crowd a contact and fill its gap. */
  const bool crowds = stage->snapshot->look.view == VIEW_CODE && (pane->report != REPORT_NOTHING);
  if (!(stage->snapshot->look.hidden & HIDE_TRAIL) && !crowds) {
    bodies_draw_trails(stage);
  }
  peak_draw(stage);
  step_marks_draw_under(stage);
  if (pane->passage.frame != NO_FRAME) {
    tunnel_draw_under(stage);
  }
}

static void draw_over_bodies(const Stage *stage, const Closeup *closeup) {
  const PaneShot *pane = stage->pane;
  if (pane->report == REPORT_INSIDE) {
    contact_draw_stuck(stage);
  } else if (pane->report == REPORT_QUESTION) {
    givens_draw(stage);
  } else if (closeup->of_tunnel) {
    mark_arrow(stage, rect_centre(stage_rect(stage, pane->passage.tunnel.from)),
               rect_centre(stage_rect(stage, pane->passage.tunnel.to)),
               dashed_pen(stage->theme->danger, 3));
  } else if (pane->passage.frame != NO_FRAME) {
    tunnel_draw_over(stage);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    contact_draw_over(stage, &pane->contacts[i]);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    if (!closeup->measures[pane->contacts[i].hit.axis]) {
      contact_draw_dimensions(stage, &pane->contacts[i]);
    }
  }
  step_marks_draw_over(stage);
  cuts_draw(stage);
  bodies_annotate(stage);
}

void scene_view_draw(const Stage *stage, const Closeup *closeup) {
  const bool annotated = !(stage->snapshot->look.hidden & HIDE_ANNOTATIONS);
  const Rect stage_clip = canvas_clip(stage->canvas, stage->layout->stage);
  const Rect field_clip = canvas_clip(stage->canvas, stage->layout->field);
  labels_begin(stage->labels, rect_grown(stage->layout->field, -4), stage->theme->stage);
  labels_know_walls(stage->labels, stage->scene, stage->transform);
  walls_draw_hit(stage);
  if (annotated) {
    draw_under_bodies(stage);
  }
  bodies_draw(stage);
  if (annotated) {
    draw_over_bodies(stage, closeup);
  }
  canvas_unclip(stage->canvas, field_clip);
  if (closeup->panel.w > 0) {
    labels_reserve(stage->labels, closeup->panel);
    closeup_draw_source(stage, closeup);
  }
  labels_draw(stage->labels, stage->canvas);
  if (closeup->panel.w > 0) {
    closeup_draw(stage, closeup);
  }
  canvas_unclip(stage->canvas, stage_clip);
}
