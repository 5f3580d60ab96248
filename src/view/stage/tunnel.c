#include "view/stage/layers.h"

#include "base/number.h"

#include <math.h>

/* Dimensions go past the wall's ends if those are no further than this from the path. */
#define NEAR_END 190.0
#define ROOM_FOR_LABEL 50.0

void tunnel_draw_under(const Stage *stage) {
  const Tunnel *tunnel = &stage->pane->passage.tunnel;
  mark_ghost(stage, stage_box(stage, tunnel->from));
  mark_ghost(stage, stage_box(stage, tunnel->to));
  const Rect wall = stage_wall(stage, tunnel->wall);
  canvas_outline(stage->canvas, rect_grown(wall, fmin(wall.w, wall.h) < 12 ? 3 : 0),
                 pen(stage->theme->danger, 5));
  labels_avoid(stage->labels, wall);
}

/* What the dimensions stand clear of: the path, and each end of the wall that is near it. */
static Rect dimension_clearance(const Stage *stage, const Tunnel *tunnel, Rect path) {
  const Axis across = axis_other(tunnel->axis);
  const Rect wall = stage_wall(stage, tunnel->wall);
  const Rect room = rect_grown(stage->labels->bounds, -ROOM_FOR_LABEL);
  /* The trail's frame numbers stand on the far side of the path. */
  double start = path.pos[across] - 8;
  double end = rect_end(path, across) + 56;
  if (wall.pos[across] > fmax(path.pos[across] - NEAR_END, room.pos[across])) {
    start = fmin(start, wall.pos[across] - 6);
  }
  if (rect_end(wall, across) < fmin(rect_end(path, across) + NEAR_END, rect_end(room, across))) {
    end = fmax(end, rect_end(wall, across) + 6);
  }
  path.pos[across] = start;
  path.size[across] = end - start;
  return path;
}

static void draw_dimensions(const Stage *stage, const Tunnel *tunnel, Rect path) {
  const Axis axis = tunnel->axis;
  const double move = tunnel->to.pos[axis] - tunnel->from.pos[axis];
  const Direction back = direction_of(-move);
  const Rect wall = scene_wall_rect(stage->scene, tunnel->wall);
  const Rect clear = dimension_clearance(stage, tunnel, path);
  const double start = rect_leading_edge(tunnel->from, axis, back);
  const double needed = (tunnel->from.size[axis] + wall.size[axis]) * (double)back;
  const double face = rect_face(wall, axis, back);
  const Theme *theme = stage->theme;
  mark_dimension(stage, dimension_beside(stage, clear, axis, start, move, -1, theme->danger),
                 "step");
  mark_dimension(stage, dimension_beside(stage, clear, axis, face, needed, 1, theme->text),
                 "box + wall");
}

void tunnel_draw_over(const Stage *stage) {
  const Passage *passage = &stage->pane->passage;
  const Tunnel *tunnel = &passage->tunnel;
  const Rect from = stage_box(stage, tunnel->from);
  const Rect to = stage_box(stage, tunnel->to);
  if (tunnel->kind == TUNNEL_PUSHED && passage->hit.wall != NO_WALL) {
    const Rect tried = stage_rect(stage, passage->hit.tried);
    mark_overlap(stage, rect_intersection(tried, stage_wall(stage, passage->hit.wall)));
    mark_tried(stage, tried);
  }
  mark_arrow(stage, rect_centre(from), rect_centre(to),
             dashed_pen(stage->theme->danger, number_clamp(fmin(to.w, to.h) / 12, 3, 6)));
  const Rect path = rect_union(from, to);
  if (tunnel->kind == TUNNEL_SKIPPED) {
    labels_avoid(stage->labels, path);
    draw_dimensions(stage, tunnel, path);
    return;
  }
  const Axis across = axis_other(tunnel->axis);
  const Places places = {.at = {anchor_beside(to, across, 1), anchor_beside(to, across, -1),
                                anchor_beside(from, across, 1), anchor_beside(from, across, -1)}};
  labels_avoid(stage->labels, from);
  labels_add(stage->labels, tunnel->kind == TUNNEL_CORNER ? "cut corner" : "pushed through",
             bold(SIZE_LABEL, stage->theme->danger, ALIGN_CENTRE), places);
}
