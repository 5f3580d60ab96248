/* This file draws the marks of tunneling, and of the sum that decides it: box + distance + wall.
 * Its lengths are in canvas units unless a comment says otherwise. A `side` is -1 or 1, and means
 * one of the two sides of the box that lie along its move. */
#include "view/stage/stage.h"

#include "base/memory.h"
#include "view/prose/prose.h"

/* A dimension is drawn beyond the wall's end if that is no further than this from the box. */
#define NEAR_END 260.0

/* Each of the next three has its x for a move on x, and its y for a move on y. Beside a vertical
 * line, a label needs room for its width, so the two differ. */

/* The line of the three parts is this far from the box. */
static const Vec PARTS_OFFSET = {.x = 66, .y = 156};
/* The line of the sum is this far from that of the parts. */
static const Vec SUM_OFFSET = {.x = 116, .y = 226};
/* The sum's line needs this much room beyond it. */
static const Vec LABEL_ROOM = {.x = 60, .y = 24};

/* Without the sum, the parts need this share of SUM_OFFSET beyond their line, for their labels. */
#define PARTS_LABEL_SHARE 0.6
/* The line of the move needs this much room beyond it, for its label. */
#define MOVE_LABEL_ROOM 60.0
/* A label in line with its dimension starts this far past the end. */
#define LABEL_PAST_END 14.0

/* A Sketch is a passage as it lies on the canvas. `across` is the axis at right angles to the move.
 * An offset is a distance on that axis, counted outward from the side of the box. */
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

/* Returns how far `outer` reaches past the box on that side. */
static double reach_past(const Sketch *sketch, Rect outer, double side) {
  return side * (rect_leading_edge(outer, sketch->across, direction_of(side)) -
                 rect_leading_edge(sketch->box, sketch->across, direction_of(side)));
}

/* Returns the room between the box and the stage's edge on that side. */
static double room_on(const Sketch *sketch, double side) {
  return reach_past(sketch, sketch->drawing->labels->bounds, side);
}

/* Returns the offset for a dimension on that side, which is at least `least`. The dimension goes
 * beyond the wall's end if that is near, and if `needed` is then still left for what lies further
 * out. */
static double offset_on(const Sketch *sketch, double side, double least, double needed) {
  const double past = reach_past(sketch, sketch->wall, side) + DIMENSION_OFFSET;
  return past < NEAR_END + DIMENSION_OFFSET && past + needed <= room_on(sketch, side)
             ? fmax(least, past)
             : least;
}

/* Returns a dimension at `offset` on that side. It begins `start` ahead of where the back of the
 * box was, and is `length` long. Those two are in world px. */
static Dimension dimension_of(const Sketch *sketch, double start, double length, double side,
                              double offset) {
  const Passage *passage = sketch->passage;
  const double way = passage->direction;
  const double back = rect_face(passage->from, passage->axis, passage->direction);
  Dimension line = dimension_beside(
      sketch->drawing,
      rect_moved(sketch->box, vec_on(sketch->across, side * (offset - DIMENSION_OFFSET), 0)),
      passage->axis, back + start * way, length * way, side, sketch->drawing->theme->text);
  line.shuns_walls = true;
  return line;
}

/* Returns an anchor in line with the dimension, past its end in the direction `way`. */
static Anchor anchor_past(Dimension line, double way) {
  return (Anchor){vec_on(line.axis, line.to + way * LABEL_PAST_END, line.across),
                  vec_on(line.axis, way, 0)};
}

/* Draws the dimensions of the box, the distance and the wall in one line. An edge of the world has
 * no thickness to mark, and a box that is past the wall's face has no distance. */
static void draw_parts(const Sketch *sketch, double side, double offset) {
  const PaneDrawing *drawing = sketch->drawing;
  const Passage *passage = sketch->passage;
  Dimension box = dimension_of(sketch, 0, passage->box, side, offset);
  Dimension distance = dimension_of(sketch, passage->box, passage->distance, side, offset);
  Dimension wall =
      dimension_of(sketch, passage->box + passage->distance, passage->thickness, side, offset);
  mark_guide(drawing, sketch->box, box.from, box);
  mark_guide(drawing, sketch->box, box.to, box);
  box.side = -side;
  mark_dimension(drawing, box, "box");
  if (!scene_is_edge(drawing->scene, passage->wall)) {
    mark_guide(drawing, sketch->wall, wall.from, wall);
    mark_guide(drawing, sketch->wall, wall.to, wall);
    if (rect_has_point(drawing->labels->bounds, vec_on(wall.axis, wall.to, wall.across))) {
      wall.first_choice = anchor_past(wall, passage->direction);
    }
    mark_dimension(drawing, wall, "wall");
  }
  distance.colour = theme_body_colour(drawing->theme, drawing->pane->focus);
  distance.first_choice = dimension_anchor_from(distance, distance.to, -passage->direction);
  if (passage->distance >= 0) {
    mark_dimension(drawing, distance, "distance");
  }
}

/* Returns the side for the sum. That is the one that is clear of walls, unless it has less room
 * than is needed and the other side has more. */
static double side_with_room(const Sketch *sketch, double needed) {
  const double clear = site_clear_side(sketch->drawing->scene, sketch->passage->from,
                                       sketch->across, NO_WALL, DIRECTION_PLUS);
  return room_on(sketch, clear) >= fmin(needed, room_on(sketch, -clear)) ? clear : -clear;
}

void passage_draw_parts(const PaneDrawing *drawing, const Passage *passage) {
  const Sketch sketch = sketch_of(drawing, passage);
  const double least = PARTS_OFFSET.on[passage->axis];
  const double needed = SUM_OFFSET.on[passage->axis] * PARTS_LABEL_SHARE;
  const double side = side_with_room(&sketch, least + needed);
  draw_parts(&sketch, side, offset_on(&sketch, side, least, needed));
}

void passage_draw(const PaneDrawing *drawing, const Passage *passage) {
  const Sketch sketch = sketch_of(drawing, passage);
  const Axis axis = passage->axis;
  /* A thumbnail and the code view have no room for the parts. */
  const bool with_parts = !drawing->canvas->wordless && drawing->snapshot->look.view != VIEW_CODE;
  const double least = with_parts ? PARTS_OFFSET.on[axis] : DIMENSION_OFFSET;
  const double apart = with_parts ? SUM_OFFSET.on[axis] : 0;
  const double side = side_with_room(&sketch, least + apart + LABEL_ROOM.on[axis]);
  const double offset = offset_on(&sketch, side, least, apart + LABEL_ROOM.on[axis]);
  const double outer = offset_on(&sketch, side, offset + apart, LABEL_ROOM.on[axis]);
  Dimension move = dimension_of(&sketch, 0, passage->move_length, -side,
                                offset_on(&sketch, -side, DIMENSION_OFFSET, MOVE_LABEL_ROOM));
  move.colour = passage->gets_past ? drawing->theme->danger : drawing->theme->depth;
  /* Pictures call the length of a move its "step". */
  mark_dimension(drawing, move, "step");
  Dimension sum = dimension_of(&sketch, 0, passage_sum(passage), side, outer);
  mark_guide(drawing, sketch.box, sum.from, sum);
  mark_guide(drawing, sketch.wall, sum.to, sum);
  if (with_parts) {
    draw_parts(&sketch, side, offset);
  }
  if (axis == AXIS_Y) {
    sum.first_choice = anchor_past(sum, passage->direction);
  }
  mark_dimension_as(drawing, sum, phrase("%s to get past", LENGTH(sum.length)).text);
}

#define CROSSED_WALL_OUTLINE_WIDTH 5.0
/* The outline would fill a wall that is thinner than this, so there it is moved outward. */
#define THIN_WALL 12.0
#define THIN_WALL_OUTSET 3.0

void tunnel_draw_under(const PaneDrawing *drawing) {
  const Tunnel *tunnel = &drawing->pane->tunneled.tunnel;
  mark_ghost(drawing, stage_body(drawing, tunnel->from));
  mark_ghost(drawing, stage_body(drawing, tunnel->to));
  const Rect wall = stage_wall(drawing, tunnel->wall);
  if (tunnel->kind != TUNNEL_SKIPPED) {
    canvas_outline(drawing->canvas,
                   rect_grown(wall, fmin(wall.w, wall.h) < THIN_WALL ? THIN_WALL_OUTSET : 0),
                   pen(drawing->theme->danger, CROSSED_WALL_OUTLINE_WIDTH));
  }
  labels_avoid(drawing->labels, wall);
}

/* The body's shorter side is this many times the width of the arrow, within the limits below. */
#define BODY_TO_ARROW_WIDTH 12.0
#define THINNEST_ARROW 3.0
#define WIDEST_ARROW 6.0

#define SWATH_LINE_WIDTH 3.0

/* Draws the two sides of the strip that a box sweeps on its way, which show where it crosses the
 * wall. They join the corners that lie furthest to the left and the right of the move. */
static void draw_swath(const PaneDrawing *drawing, Rect from, Rect to) {
  const Vec move = vec_between(rect_corner(from), rect_corner(to));
  const bool falls_to_the_right = move.x * move.y > 0;
  const Vec corners[] = {
      vec(from.x, falls_to_the_right ? rect_end(from, AXIS_Y) : from.y),
      vec(rect_end(from, AXIS_X), falls_to_the_right ? from.y : rect_end(from, AXIS_Y))};
  for (int i = 0; i < COUNT_OF(corners); i++) {
    const Vec end = vec(corners[i].x + move.x, corners[i].y + move.y);
    canvas_line(drawing->canvas, corners[i], end, pen(drawing->theme->danger, SWATH_LINE_WIDTH));
  }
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
  if (tunnel->kind == TUNNEL_CORNER) {
    draw_swath(drawing, from, to);
  }
  mark_arrow(drawing, rect_centre(from), rect_centre(to),
             dashed_pen(drawing->theme->danger, number_clamp(fmin(to.w, to.h) / BODY_TO_ARROW_WIDTH,
                                                             THINNEST_ARROW, WIDEST_ARROW)));
  const Axis across = axis_other(tunnel->axis);
  const Placement placement = {.at = {anchor_beside(to, across, 1), anchor_beside(to, across, -1),
                                      anchor_beside(from, across, 1),
                                      anchor_beside(from, across, -1)}};
  labels_avoid(drawing->labels, from);
  labels_add(drawing->labels, tunnel->kind == TUNNEL_CORNER ? "cut corner" : "pushed through",
             bold(SIZE_LABEL, drawing->theme->danger, ALIGN_CENTRE), placement);
}
