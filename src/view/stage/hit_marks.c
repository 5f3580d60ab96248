/* This file draws the marks of a hit: the position that the body tried, the depth and the gap. Its
 * lengths are in canvas units. A `way` is -1 or 1, and is a direction along the hit's axis. A
 * `side` is one of the body's two sides that lie along that axis. */
#include "view/stage/stage.h"

#include "view/prose/prose.h"

/* Returns whether the body ends beside the wall, or beside the position that it tried. */
static bool ends_near_hit(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis across = axis_other(hit->axis);
  return rect_overlaps_on(shown_hit->end, scene_wall_rect(drawing->scene, hit->wall), across) ||
         rect_overlaps_on(shown_hit->end, hit->tried, across);
}

/* Returns whether the hit is on x, and the body's move on y then met no wall. */
static bool went_on_along_y(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  return shown_hit->hit.axis == AXIS_X && drawing->pane->hit_count == 1;
}

/* Returns whether the body's own move on y took it past the end of the wall that it hit on x. */
static bool slid_off_wall(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Rect wall = scene_wall_rect(drawing->scene, shown_hit->hit.wall);
  return went_on_along_y(drawing, shown_hit) && !rect_overlaps_on(shown_hit->end, wall, AXIS_Y);
}

/* Returns whether the hit is drawn with an arrow. Only a push that is longer than the body gets
 * one, because a shorter arrow would lie on the body itself. */
static bool has_arrow(const PaneDrawing *drawing, const Hit *hit) {
  return hit->response == STEP_PUSH && hit->depth * drawing->transform.scale > MARK_LONG_PUSH &&
         hit->depth > hit->tried.size[hit->axis];
}

void hit_draw_under(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Rect responded = shown_hit_rect_after_response(shown_hit);
  const bool is_pointed_at = went_on_along_y(drawing, shown_hit) &&
                             has_arrow(drawing, &shown_hit->hit) &&
                             !rect_has_point(shown_hit->end, rect_centre(responded));
  if (shown_hit_has_gap(shown_hit) && (slid_off_wall(drawing, shown_hit) || is_pointed_at)) {
    mark_ghost(drawing, stage_body(drawing, responded));
    labels_avoid(drawing->labels, stage_body(drawing, responded));
  }
}

void hit_draw_tried(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const bool hatched = drawing->pane->subject != SUBJECT_INSIDE && hit->depth > 0;
  if (shown_hit_stays_at_tried(shown_hit)) {
    if (hatched) {
      mark_body_in_wall(drawing, hit->tried, hit->wall);
    }
    return;
  }
  const Rect tried = stage_rect(drawing, hit->tried);
  if (hatched) {
    const int earlier = hit_earlier_wall(drawing->scene, hit);
    const Rect wall = stage_whole_wall(drawing, earlier != NO_WALL ? earlier : hit->wall);
    mark_overlap(drawing, rect_intersection(tried, wall));
  }
  labels_avoid(drawing->labels, tried);
  mark_tried(drawing, tried);
  if (has_arrow(drawing, hit)) {
    const Rect pushed = stage_rect(drawing, shown_hit_rect_after_response(shown_hit));
    mark_arrow(drawing, rect_centre(tried), rect_centre(pushed),
               pen(drawing->theme->depth, MARK_ARROW_WIDTH));
  }
}

/* Returns whether a dimension on that side of `box` would be in sight. */
static bool has_room(const PaneDrawing *drawing, Rect box, Axis across, Direction side) {
  const double edge = rect_leading_edge(box, across, side);
  const double bound = rect_leading_edge(drawing->labels->bounds, across, side);
  return (bound - edge) * (double)side >= DIMENSION_OFFSET;
}

/* Returns the usual side for the gap, while the depth takes the other. It is the side on which the
 * body sticks out past the position that it tried. If the two are level, it is the side toward
 * which the body travels along the wall, which is free of its trail. */
static Direction gap_side(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Axis across = axis_other(shown_hit->hit.axis);
  double onward = shown_hit->end.pos[across] - shown_hit->hit.tried.pos[across];
  if (equals(onward, 0)) {
    onward = drawing->pane->bodies[drawing->pane->focus].now.move.on[across];
  }
  return onward < 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
}

/* A dimension that is further than this from its box gets a guide from there. */
#define GUIDED_OFFSET (2 * DIMENSION_OFFSET)

/* Returns a dimension from the wall's face, which goes `shift` world px along the hit's axis. It
 * belongs to `body`, which is in world px, and runs on its `usual` side, unless the other side is
 * clearer or is the only one in sight. It also keeps clear of the body's other position in this
 * hit, if that lies on this one and the view leaves room. */
static Dimension dimension_from_face(const PaneDrawing *drawing, const ShownHit *shown_hit,
                                     Rect body, double shift, Direction usual, Colour colour) {
  const Hit *hit = &shown_hit->hit;
  const Axis across = axis_other(hit->axis);
  const bool slid_far = !rect_overlaps_on(shown_hit->end, hit->tried, across);
  const Rect world = slid_far ? body : rect_union(shown_hit->end, hit->tried);
  const Direction clear = site_clear_side(drawing->scene, world, across, hit->wall, usual);
  const Rect boxes[] = {stage_body(drawing, world), stage_body(drawing, body)};
  Rect box = boxes[0];
  Direction side = clear;
  for (int i = 3; i >= 0; i--) {
    const Direction tried_side = i % 2 == 0 ? clear : direction_of(-(double)clear);
    if (has_room(drawing, boxes[i / 2], across, tried_side)) {
      box = boxes[i / 2];
      side = tried_side;
    }
  }
  const double face =
      rect_face(scene_wall_rect(drawing->scene, hit->wall), hit->axis, hit->direction);
  const Dimension line = dimension_beside(drawing, box, hit->axis, face, shift, side, colour);
  if (!drawing->canvas->wordless) {
    mark_guide(drawing, stage_wall(drawing, hit->wall), line.from, line);
    const double edge = rect_leading_edge(boxes[1], across, side);
    if (fabs(line.across - edge) > GUIDED_OFFSET) {
      mark_guide(drawing, boxes[1], line.to, line);
    }
  }
  return line;
}

/* A label in line with its dimension starts this far past the end, or past the wall. */
#define LABEL_PAST_END 10.0

/* Returns an anchor beside the middle of what shows of the line. If the label is the longer of the
 * two, it starts at the wall's face instead, so that it stays on its own side of the face. */
static Anchor anchor_from_face(const PaneDrawing *drawing, Dimension line, double way,
                               double label_length) {
  const double bound = rect_leading_edge(drawing->labels->bounds, line.axis, direction_of(way));
  const double shown = fmin(fabs(line.to - line.from), (bound - line.from) * way);
  return dimension_anchor_from(line, line.from + way * fmax(0, shown - label_length) / 2, way);
}

/* Returns the box beside which the depth is marked. That is the position that the body tried,
 * unless a close-up of the body's corner shows neither of its sides. */
static Rect box_for_depth(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Axis across = axis_other(shown_hit->hit.axis);
  const Rect tried = stage_body(drawing, shown_hit->hit.tried);
  const bool shows_side = has_room(drawing, tried, across, DIRECTION_MINUS) ||
                          has_room(drawing, tried, across, DIRECTION_PLUS);
  return shows_side || !drawing->layout->is_close ? shown_hit->hit.tried : shown_hit->end;
}

static void draw_depth(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis axis = hit->axis;
  const double way = hit->direction;
  const Phrase text = phrase("depth %s", LENGTH(hit->depth));
  const Vec size = labels_size(drawing->canvas, bold(SIZE_LABEL, 0, ALIGN_CENTRE), text.text);
  const Rect wall = stage_wall(drawing, hit->wall);
  const Rect body = box_for_depth(drawing, shown_hit);
  Dimension line = dimension_from_face(drawing, shown_hit, body, way * hit->depth,
                                       direction_of(-(double)gap_side(drawing, shown_hit)),
                                       drawing->theme->depth);
  if (wall.size[axis] >= size.on[axis] + LABEL_PAST_END) {
    /* The label stands on the wall, which is lit, and so needs no plate there. */
    const double on_wall = fmin(fabs(line.to - line.from), wall.size[axis]);
    Dimension covered = line;
    covered.to = line.from + way * on_wall;
    line.first_choice = anchor_from_face(drawing, covered, way, size.on[axis]);
    drawing->labels->lit_walls[axis] = wall;
  } else {
    /* A label across a thin wall would seem to cut it in two, so it stands beyond the wall. */
    const double end =
        line.from + way * (fmax(fabs(line.to - line.from), wall.size[axis]) + LABEL_PAST_END);
    line.first_choice = axis == AXIS_X
                            ? (Anchor){vec(end, line.across), vec(way, 0)}
                            : dimension_anchor_from(line, line.from + way * wall.size[axis], way);
    labels_avoid(drawing->labels, wall);
    line.shuns_walls = true;
  }
  mark_dimension_as(drawing, line, text.text);
}

/* Measures the gap between the wall and `body`, which is in world px. */
static void draw_gap(const PaneDrawing *drawing, const ShownHit *shown_hit, Rect body) {
  const Hit *hit = &shown_hit->hit;
  const double way = -(double)hit->direction;
  const Phrase text = phrase("gap %s", LENGTH(hit->gap));
  const Vec size = labels_size(drawing->canvas, bold(SIZE_LABEL, 0, ALIGN_CENTRE), text.text);
  Dimension line = dimension_from_face(drawing, shown_hit, body, way * hit->gap,
                                       gap_side(drawing, shown_hit), drawing->theme->gap);
  line.shuns_walls = true;
  line.first_choice = anchor_from_face(drawing, line, way, size.on[hit->axis]);
  /* The code view's stage is low, so there the label goes in line with the dimension. */
  if (drawing->snapshot->look.view == VIEW_CODE && hit->axis == AXIS_X) {
    line.first_choice = (Anchor){vec(line.to + way * LABEL_PAST_END, line.across), vec(way, 0)};
  }
  mark_dimension_as(drawing, line, text.text);
}

void hit_draw_depth_and_gap(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  /* A body that stays in the wall gets a dimension for its way out, which may be this very line. */
  const Exit way_out = drawing->pane->stuck.way_out;
  const bool already_marked = drawing->pane->subject == SUBJECT_INSIDE &&
                              shown_hit_stays_at_tried(shown_hit) && way_out.axis == hit->axis &&
                              direction_of(-way_out.shift) == hit->direction;
  if (hit->depth > 0 && !already_marked) {
    draw_depth(drawing, shown_hit);
  }
  if (!shown_hit_has_gap(shown_hit)) {
    return;
  }
  /* A body that a push threw off the wall's end has no gap here to mark. */
  if (slid_off_wall(drawing, shown_hit)) {
    draw_gap(drawing, shown_hit, shown_hit_rect_after_response(shown_hit));
  } else if (ends_near_hit(drawing, shown_hit)) {
    draw_gap(drawing, shown_hit, shown_hit->end);
  }
}
