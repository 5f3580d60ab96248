#include "view/stage/stage.h"

#include <math.h>

#define SMALLEST_BODY 7.0

Stage stage_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout, Labels *labels) {
  return (Stage){.canvas = canvas,
                 .theme = canvas->theme,
                 .snapshot = snapshot,
                 .scene = &snapshot->panes[layout->index].scene,
                 .pane = &snapshot->panes[layout->index],
                 .layout = layout,
                 .transform = layout->transform,
                 .labels = labels};
}

Rect stage_rect(const Stage *stage, Rect world) {
  return to_screen_rect(stage->transform, world);
}

Rect stage_box(const Stage *stage, Rect world) {
  const Rect box = stage_rect(stage, world);
  return rect_around(rect_centre(box), fmax(box.w, SMALLEST_BODY), fmax(box.h, SMALLEST_BODY));
}

Rect stage_whole_wall(const Stage *stage, int wall) {
  return stage_rect(stage, scene_wall_rect(stage->scene, wall));
}

Rect stage_wall(const Stage *stage, int wall) {
  const Rect box = stage_whole_wall(stage, wall);
  if (!scene_is_edge(stage->scene, wall)) {
    return box;
  }
  const Rect world = stage_rect(stage, rect(0, 0, stage->scene->size.x, stage->scene->size.y));
  const bool close_up = stage->magnified || stage->snapshot->look.view == VIEW_CODE;
  return rect_intersection(box, rect_grown(world, close_up ? stage->layout->field.w : EDGE_BAND));
}

double stage_face(const Stage *stage, const Hit *hit) {
  return rect_face(scene_wall_rect(stage->scene, hit->wall), hit->axis, hit->direction);
}
