/* The marks of tunneling, and of the sum that decides it: box + distance + wall. */
#include "view/stage/stage.h"

#include "view/prose/prose.h"

/* A dimension goes past the wall's end if that is no further than this from the box. */
#define NEAR_END 260.0
#define CLEAR 27.0
/* For a move on x and one on y, whose labels lie across the lines: how far the line of the three
 * parts is from the box, that of their sum from the parts, and a last label from its line. */
static const Vec PARTS_OFFSET = {.x = 66, .y = 156};
static const Vec SUM_OFFSET = {.x = 116, .y = 226};
static const Vec LABEL_ROOM = {.x = 60, .y = 24};

/* A passage on screen. Across its axis, distances count outward from the side of the box. */
typedef struct {
  const PaneDrawing *drawing;
  const Passage *passage;
  Rect box, wall;
  Axis across;
} Sketch;

static Sketch sketch_of(const PaneDrawing *drawing, const Passage *passage) {
  return (Sketch){drawing, passage, stage_body(drawing, passage->from),
                  stage_wall(drawing, passage->wall), axis_other(passage->axis)};
}

/* How far `outer` reaches past the box on that side, which is -1 or 1. */
static double reach_past(const Sketch *sketch, Rect outer, double side) {
  return side * (rect_leading_edge(outer, sketch->across, direction_of(side)) -
                 rect_leading_edge(sketch->box, sketch->across, direction_of(side)));
}

/* Up to the edge of the stage. A side on which the box stands on a wall has none. */
static double room_on(const Sketch *sketch, double side) {
  const Rect beside =
      rect_moved(sketch->box, vec_on(sketch->across, side * sketch->box.size[sketch->across], 0));
  const Rect world = to_world_rect(sketch->drawing->transform, rect_grown(beside, -1));
  return scene_meets_wall(sketch->drawing->scene, world)
             ? 0
             : reach_past(sketch, sketch->drawing->labels->bounds, side);
}

/* At least `least`, and past the wall's end if that is near and leaves `needed` beyond it. */
static double offset_on(const Sketch *sketch, double side, double least, double needed) {
  const double past = reach_past(sketch, sketch->wall, side) + CLEAR;
  return past < NEAR_END + CLEAR && past + needed <= room_on(sketch, side) ? fmax(least, past)
                                                                           : least;
}

/* From `start` px ahead of where the back of the box was. */
static Dimension dimension_of(const Sketch *sketch, double start, double length, double side,
                              double offset) {
  const Passage *passage = sketch->passage;
  const double way = passage->direction;
  const double back = rect_face(passage->from, passage->axis, passage->direction);
  Dimension line = dimension_beside(
      sketch->drawing, rect_moved(sketch->box, vec_on(sketch->across, side * (offset - CLEAR), 0)),
      passage->axis, back + start * way, length * way, side, sketch->drawing->theme->text);
  line.shuns_walls = true;
  return line;
}

static Anchor anchor_past(Dimension line, double way) {
  return (Anchor){vec_on(line.axis, line.to + way * 14, line.across), vec_on(line.axis, way, 0)};
}

/* From the side of a box out to a dimension, at `along` on its axis. */
static void draw_guide(const Sketch *sketch, Rect source, double along, Dimension line) {
  const double from = rect_leading_edge(source, sketch->across, direction_of(line.side));
  if ((line.across - from) * line.side > 0) {
    canvas_line(sketch->drawing->canvas, vec_on(line.axis, along, from),
                vec_on(line.axis, along, line.across),
                dashed_pen(sketch->drawing->theme->muted, 2));
  }
}

static void draw_parts(const Sketch *sketch, double side, double offset) {
  const PaneDrawing *drawing = sketch->drawing;
  const Passage *passage = sketch->passage;
  Dimension box = dimension_of(sketch, 0, passage->box, side, offset);
  Dimension distance = dimension_of(sketch, passage->box, passage->distance, side, offset);
  Dimension wall =
      dimension_of(sketch, passage->box + passage->distance, passage->thickness, side, offset);
  draw_guide(sketch, sketch->box, box.from, box);
  draw_guide(sketch, sketch->box, box.to, box);
  box.side = -side;
  mark_dimension(drawing, box, "box");
  if (!scene_is_edge(drawing->scene, passage->wall)) {
    draw_guide(sketch, sketch->wall, wall.from, wall);
    draw_guide(sketch, sketch->wall, wall.to, wall);
    wall.first_choice = anchor_past(wall, passage->direction);
    mark_dimension(drawing, wall, "wall");
  }
  distance.colour = theme_body_colour(drawing->theme, drawing->pane->focus);
  distance.first_choice = dimension_anchor_from(distance, distance.to, -passage->direction);
  if (passage->distance >= 0) {
    mark_dimension(drawing, distance, "distance");
  }
}

/* Below the box or to its right, unless only the other side has the room. */
static double side_with_room(const Sketch *sketch, double needed) {
  return room_on(sketch, 1) >= fmin(needed, room_on(sketch, -1)) ? 1 : -1;
}

void passage_draw_parts(const PaneDrawing *drawing, const Passage *passage) {
  const Sketch sketch = sketch_of(drawing, passage);
  const double least = PARTS_OFFSET.on[passage->axis];
  const double needed = SUM_OFFSET.on[passage->axis] * 0.6;
  const double side = side_with_room(&sketch, least + needed);
  draw_parts(&sketch, side, offset_on(&sketch, side, least, needed));
}

/* A close-up and the code view have no room for the parts. */
void passage_draw(const PaneDrawing *drawing, const Passage *passage) {
  const Sketch sketch = sketch_of(drawing, passage);
  const Axis axis = passage->axis;
  const bool with_parts = !drawing->magnified && !drawing->canvas->wordless &&
                          drawing->snapshot->look.view != VIEW_CODE;
  const double least = with_parts ? PARTS_OFFSET.on[axis] : CLEAR;
  const double apart = with_parts ? SUM_OFFSET.on[axis] : 0;
  const double side = side_with_room(&sketch, least + apart + LABEL_ROOM.on[axis]);
  const double offset = offset_on(&sketch, side, least, apart + LABEL_ROOM.on[axis]);
  const double outer = offset_on(&sketch, side, offset + apart, LABEL_ROOM.on[axis]);
  Dimension step =
      dimension_of(&sketch, 0, passage->move_length, -side, offset_on(&sketch, -side, CLEAR, 60));
  step.colour = passage->gets_past ? drawing->theme->danger : drawing->theme->depth;
  mark_dimension(drawing, step, "step");
  Dimension sum = dimension_of(&sketch, 0, passage_sum(passage), side, outer);
  draw_guide(&sketch, sketch.box, sum.from, sum);
  draw_guide(&sketch, sketch.wall, sum.to, sum);
  if (with_parts) {
    draw_parts(&sketch, side, offset);
  }
  sum.first_choice = axis == AXIS_Y ? anchor_past(sum, passage->direction) : (Anchor){0};
  mark_dimension_as(drawing, sum, phrase("%s to get past", LENGTH(sum.length)).text);
}

void tunnel_draw_under(const PaneDrawing *drawing) {
  const Tunnel *tunnel = &drawing->pane->tunneled.tunnel;
  mark_ghost(drawing, stage_body(drawing, tunnel->from));
  mark_ghost(drawing, stage_body(drawing, tunnel->to));
  const Rect wall = stage_wall(drawing, tunnel->wall);
  if (tunnel->kind != TUNNEL_SKIPPED) {
    canvas_outline(drawing->canvas, rect_grown(wall, fmin(wall.w, wall.h) < 12 ? 3 : 0),
                   pen(drawing->theme->danger, 5));
  }
  labels_avoid(drawing->labels, wall);
}

void tunnel_draw_over(const PaneDrawing *drawing) {
  const ShownTunnel *tunneled = &drawing->pane->tunneled;
  const Tunnel *tunnel = &tunneled->tunnel;
  const Rect from = stage_body(drawing, tunnel->from);
  const Rect to = stage_body(drawing, tunnel->to);
  if (tunnel->kind == TUNNEL_SKIPPED) {
    passage_draw(drawing, &drawing->pane->passage);
    return;
  }
  if (tunnel->kind == TUNNEL_PUSHED && tunneled->hit.wall != NO_WALL) {
    const Rect tried = stage_rect(drawing, tunneled->hit.tried);
    mark_overlap(drawing, rect_intersection(tried, stage_wall(drawing, tunneled->hit.wall)));
    mark_tried(drawing, tried);
  }
  mark_arrow(drawing, rect_centre(from), rect_centre(to),
             dashed_pen(drawing->theme->danger, number_clamp(fmin(to.w, to.h) / 12, 3, 6)));
  const Axis across = axis_other(tunnel->axis);
  const Placement placement = {.at = {anchor_beside(to, across, 1), anchor_beside(to, across, -1),
                                      anchor_beside(from, across, 1),
                                      anchor_beside(from, across, -1)}};
  labels_avoid(drawing->labels, from);
  labels_add(drawing->labels, tunnel->kind == TUNNEL_CORNER ? "cut corner" : "pushed through",
             bold(SIZE_LABEL, drawing->theme->danger, ALIGN_CENTRE), placement);
}
