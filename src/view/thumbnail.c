#include "view/picture.h"
#include "view/stage/layers.h"

/* It is drawn this much larger on a finer canvas, so that its lines come out thinner. */
#define FINENESS 2.5

/* The left one, unless only the right one is shown or only it tunnels. */
static int telling_pane(const Snapshot *snapshot) {
  if (snapshot->look.panes != PANES_BOTH) {
    return snapshot->look.panes == PANES_RIGHT;
  }
  return snapshot->panes[1].report == REPORT_TUNNEL && snapshot->panes[0].report != REPORT_TUNNEL;
}

void picture_draw_thumbnail(Canvas *canvas, Rect box, const Snapshot *snapshot) {
  Canvas fine = *canvas;
  fine.scale /= FINENESS;
  fine.clip = rect(box.x * FINENESS, box.y * FINENESS, box.w * FINENESS, box.h * FINENESS);
  fine.wordless = true;
  PaneLayout layout = {.index = telling_pane(snapshot), .stage = fine.clip, .field = fine.clip};
  layout.transform =
      transform_fitting(layout_camera(snapshot, layout.index), rect_grown(fine.clip, -EDGE_BAND));
  Labels labels;
  const Stage stage = stage_of(&fine, snapshot, &layout, &labels);
  walls_draw(&stage);
  scene_view_draw(&stage, &(const Closeup){0});
}
