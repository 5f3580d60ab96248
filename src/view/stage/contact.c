#include "view/stage/layers.h"

#include <math.h>

/* A push that is longer than this on screen gets an arrow. */
#define LONG_PUSH 90.0
#define THIN_WALL 60.0

void contact_draw_over(const Stage *stage, const Contact *contact) {
  const Hit *hit = &contact->hit;
  const bool hatched = stage->pane->report != REPORT_INSIDE && hit->depth > 0;
  if (contact_stays_at_tried(contact)) {
    if (hatched) {
      mark_body_in_wall(stage, hit->tried, hit->wall);
    }
    return;
  }
  const Rect tried = stage_rect(stage, hit->tried);
  if (hatched) {
    mark_overlap(stage, rect_intersection(tried, stage_whole_wall(stage, hit->wall)));
  }
  mark_tried(stage, tried);
  labels_avoid(stage->labels, tried);
  if (!stage->magnified && hit->response == STEP_PUSH &&
      hit->depth * stage->transform.scale > LONG_PUSH) {
    const Rect answered = stage_rect(stage, contact_answered_rect(contact));
    mark_arrow(stage, rect_centre(tried), rect_centre(answered), pen(stage->theme->depth, 5));
  }
}

/* The code view's stage is small, so there a label goes past `end`, in line with a dimension on x,
 * and on its own side of the wall's face beside one on y. */
static Dimension label_past(const Stage *stage, Dimension line, double way, double end) {
  if (stage->snapshot->look.view == VIEW_CODE) {
    line.first_choice =
        line.axis == AXIS_X
            ? (Anchor){vec(end + way * 8, line.across), vec(way, 0)}
            : (Anchor){vec(line.across + line.side * 15, line.from + way * 2), vec(line.side, way)};
  }
  return line;
}

/* In the code view's close-up of a corner, dimensions keep to the side that faces no wall. */
static double side_for(const Stage *stage, const Contact *contact, double usual) {
  const PaneShot *pane = stage->pane;
  const bool in_corner = stage->snapshot->look.view == VIEW_CODE && pane->contact_count > 1;
  return in_corner ? -pane->contacts[contact == pane->contacts].hit.direction : usual;
}

void contact_draw_dimensions(const Stage *stage, const Contact *contact) {
  const Hit *hit = &contact->hit;
  const Axis axis = hit->axis;
  const double way = hit->direction;
  const Rect tried = stage_box(stage, hit->tried);
  const double face = stage_face(stage, hit);
  /* A label across a thin wall would seem to cut it in two. */
  const Rect wall = stage_wall(stage, hit->wall);
  const bool thin = wall.size[axis] < THIN_WALL * (stage->snapshot->look.view == VIEW_CODE ? 2 : 1);
  if (thin) {
    labels_avoid(stage->labels, wall);
  }
  /* A body that stays where it came in has its own line, which may be the same one. */
  const Exit way_out = stage->pane->stuck.way_out;
  const bool told = stage->pane->report == REPORT_INSIDE && contact_stays_at_tried(contact) &&
                    way_out.axis == axis && direction_of(-way_out.shift) == hit->direction;
  if (hit->depth > 0 && !told) {
    const Dimension line = dimension_beside(stage, tried, axis, face, hit->depth * way,
                                            side_for(stage, contact, -1), stage->theme->depth);
    const double end =
        line.from + way * fmax(fabs(line.to - line.from), thin ? wall.size[axis] : 0);
    mark_dimension(stage, label_past(stage, line, way, end), "depth");
  }
  if (contact_has_gap(contact)) {
    const Rect both = rect_union(tried, stage_box(stage, contact->end));
    Dimension line = dimension_beside(stage, both, axis, face, -hit->gap * way,
                                      side_for(stage, contact, 1), stage->theme->gap);
    line.shuns_walls = true;
    mark_dimension(stage, label_past(stage, line, -way, line.to), "gap");
  }
}

void contact_draw_stuck(const Stage *stage) {
  const Stuck *stuck = &stage->pane->stuck;
  const Rect box = stage_box(stage, stuck->rect);
  mark_body_in_wall(stage, stuck->rect, stuck->wall);

  const Axis axis = stuck->way_out.axis;
  const double shift = stuck->way_out.shift;
  const double edge = rect_leading_edge(stuck->rect, axis, direction_of(-shift));
  const Dimension way = dimension_beside(stage, box, axis, edge, shift, 1, stage->theme->danger);
  mark_dimension(stage, way, "inside");
}
