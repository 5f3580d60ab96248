/* This file draws the parts of a stage in order, from the back to the front. */
#include "view/stage/stage.h"

/* Labels keep this many canvas units away from the sides of the field. */
#define LABEL_INSET 4.0

/* Draws the bodies together with their trails and marks. */
static void draw_annotated(const PaneDrawing *drawing, const Closeup *closeup) {
  const Look *look = &drawing->snapshot->look;
  /* The code view is zoomed in, so there a trail would crowd the marks of a hit and fill its
   * gap. */
  const bool crowds = look->view == VIEW_CODE && drawing->pane->subject != SUBJECT_NOTHING;
  const bool trails = !(look->hidden & HIDE_TRAIL) && !crowds;
  if (trails) {
    bodies_draw_trails(drawing);
  }
  subject_draw_under(drawing);
  bodies_draw(drawing);
  subject_draw_over(drawing, closeup);
  bodies_annotate(drawing);
  if (trails && drawing->pane->subject != SUBJECT_STEP && !drawing->canvas->wordless) {
    bodies_number_trail(drawing);
  }
}

void scene_view_draw(const PaneDrawing *pane_drawing, const Closeup *closeup) {
  PaneDrawing drawing = *pane_drawing;
  Labels labels = {.bounds = rect_grown(drawing.layout->field, -LABEL_INSET),
                   .background = drawing.theme->stage,
                   .scene = drawing.scene,
                   .transform = drawing.transform};
  drawing.labels = &labels;
  const Rect stage_clip = canvas_clip(drawing.canvas, drawing.layout->stage);
  const Rect field_clip = canvas_clip(drawing.canvas, drawing.layout->field);
  walls_draw_hit(&drawing);
  if (drawing.snapshot->look.hidden & HIDE_ANNOTATIONS) {
    bodies_draw(&drawing);
  } else {
    draw_annotated(&drawing, closeup);
  }
  canvas_unclip(drawing.canvas, field_clip);
  if (closeup->panel.w > 0) {
    closeup_mark_stage(&drawing, closeup);
  }
  labels_draw(&labels, drawing.canvas);
  if (closeup->panel.w > 0) {
    closeup_draw(&drawing, closeup);
  }
  canvas_unclip(drawing.canvas, stage_clip);
}

void scene_view_draw_alone(Canvas *canvas, const Snapshot *snapshot, int index, Rect box,
                           double margin) {
  const PaneLayout layout = {
      .index = index,
      .stage = box,
      .field = box,
      .transform = transform_fitting(layout_camera(snapshot, index), rect_grown(box, -margin))};
  const PaneDrawing drawing = pane_drawing_of(canvas, snapshot, &layout);
  walls_draw(&drawing);
  scene_view_draw(&drawing, &(const Closeup){0});
}
