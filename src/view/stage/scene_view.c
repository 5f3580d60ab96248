/* This file draws the parts of a stage in order, from the back to the front. */
#include "view/stage/stage.h"

#include "view/framing.h"

/* Labels keep this many canvas units away from the sides of the field. */
#define LABEL_INSET 4.0

/* Draws the bodies together with their trails and marks. */
static void draw_annotated(const PaneDrawing *drawing) {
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
  subject_draw_over(drawing);
  bodies_annotate(drawing);
  if (trails && drawing->pane->subject != SUBJECT_STEP && !drawing->canvas->wordless) {
    bodies_number_trail(drawing);
  }
}

void scene_view_draw(const PaneDrawing *pane_drawing) {
  PaneDrawing drawing = *pane_drawing;
  const PaneLayout *layout = drawing.layout;
  Labels labels = {.bounds = rect_grown(layout->field, -LABEL_INSET),
                   .background = drawing.theme->stage,
                   .scene = drawing.scene,
                   .transform = drawing.transform};
  drawing.labels = &labels;
  labels_reserve(&labels, layout->overview);
  const Rect clip = canvas_clip(drawing.canvas, layout->field);
  walls_draw_hit(&drawing);
  if (drawing.snapshot->look.hidden & HIDE_ANNOTATIONS) {
    bodies_draw(&drawing);
  } else {
    draw_annotated(&drawing);
  }
  labels_draw(&labels, drawing.canvas);
  if (layout->overview.w > 0) {
    overview_draw(&drawing);
  }
  canvas_unclip(drawing.canvas, clip);
}

void scene_view_draw_alone(Canvas *canvas, const Snapshot *snapshot, int index, Rect box,
                           double margin) {
  PaneLayout layout = {.index = index, .stage = box, .field = box};
  framing_aim(&layout, snapshot, margin);
  const PaneDrawing drawing = pane_drawing_of(canvas, snapshot, &layout);
  walls_draw(&drawing);
  scene_view_draw(&drawing);
}
