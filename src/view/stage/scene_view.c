/* Stacks the parts of a stage. */
#include "view/stage/drawing.h"

static void draw_annotated(const Stage *stage, const Closeup *closeup) {
  const Look *look = &stage->snapshot->look;
  /* In the code view's close framing, earlier places would crowd a contact and fill its gap. */
  const bool crowds = look->view == VIEW_CODE && stage->pane->report != REPORT_NOTHING;
  const bool trails = !(look->hidden & HIDE_TRAIL) && !crowds;
  if (trails) {
    bodies_draw_trails(stage);
  }
  report_draw_under(stage);
  bodies_draw(stage);
  report_draw_over(stage, closeup);
  bodies_annotate(stage);
  if (trails && stage->pane->report != REPORT_STEP && !stage->canvas->wordless) {
    bodies_number_trail(stage);
  }
}

void scene_view_draw(const Stage *bare, const Closeup *closeup) {
  Stage stage = *bare;
  Labels labels = {.bounds = rect_grown(stage.layout->field, -4),
                   .background = stage.theme->stage,
                   .scene = stage.scene,
                   .transform = stage.transform};
  stage.labels = &labels;
  const Rect stage_clip = canvas_clip(stage.canvas, stage.layout->stage);
  const Rect field_clip = canvas_clip(stage.canvas, stage.layout->field);
  walls_draw_hit(&stage);
  if (stage.snapshot->look.hidden & HIDE_ANNOTATIONS) {
    bodies_draw(&stage);
  } else {
    draw_annotated(&stage, closeup);
  }
  canvas_unclip(stage.canvas, field_clip);
  if (closeup->panel.w > 0) {
    closeup_mark_stage(&stage, closeup);
  }
  labels_draw(&labels, stage.canvas);
  if (closeup->panel.w > 0) {
    closeup_draw(&stage, closeup);
  }
  canvas_unclip(stage.canvas, stage_clip);
}

void scene_view_draw_alone(Canvas *canvas, const Snapshot *snapshot, int index, Rect box,
                           double margin) {
  const PaneLayout layout = {
      .index = index,
      .stage = box,
      .field = box,
      .transform = transform_fitting(layout_camera(snapshot, index), rect_grown(box, -margin))};
  const Stage stage = stage_of(canvas, snapshot, &layout);
  walls_draw(&stage);
  scene_view_draw(&stage, &(const Closeup){0});
}
