#include "view/contact.h"

#include "view/wording.h"

#include <math.h>

/* A push that is longer than this on screen gets an arrow. */
#define LONG_PUSH 90.0
#define THIN_WALL 60.0

Rect contact_answered_rect(const Contact *contact) {
  Rect answered = contact->hit.tried;
  answered.pos[contact->hit.axis] = contact->end.pos[contact->hit.axis];
  return answered;
}

bool contact_has_gap(const Contact *contact) {
  return contact->inside == NO_WALL;
}

bool contact_stays_at_tried(const Contact *contact) {
  return rect_same_place(contact->hit.tried, contact_answered_rect(contact));
}

void contact_draw_under(const Stage *stage, const Contact *contact) {
  if (!rect_same_place(contact->end, stage->pane->bodies[stage->pane->focus].rect)) {
    mark_ghost(stage, stage_box(stage, contact->end));
  }
}

void contact_draw_over(const Stage *stage, const Contact *contact) {
  const Hit *hit = &contact->hit;
  if (contact_stays_at_tried(contact)) {
    if (stage->pane->report != REPORT_INSIDE && hit->depth > 0) {
      mark_body_in_wall(stage, hit->tried, hit->wall);
    }
    return;
  }
  const Rect tried = stage_rect(stage, hit->tried);
  const Rect wall = stage_rect(stage, scene_wall_rect(stage->scene, hit->wall));
  if (stage->pane->report != REPORT_INSIDE && hit->depth > 0) {
    mark_overlap(stage, rect_intersection(tried, wall));
  }
  mark_tried(stage, tried);
  labels_avoid(stage->labels, tried);
  if (hit->response == STEP_PUSH && hit->depth * stage->transform.scale.x > LONG_PUSH) {
    const Rect answered = stage_rect(stage, contact_answered_rect(contact));
    mark_arrow(stage, rect_centre(tried), rect_centre(answered), pen(stage->theme->depth, 5));
  }
}

void contact_draw_dimensions(const Stage *stage, const Contact *contact) {
  const Hit *hit = &contact->hit;
  const Rect tried = stage_box(stage, hit->tried);
  const double face =
      rect_face(scene_wall_rect(stage->scene, hit->wall), hit->axis, hit->direction);
  /* A label across a thin wall would seem to cut it in two. */
  const Rect wall = stage_wall(stage, hit->wall);
  if (wall.size[hit->axis] < THIN_WALL) {
    labels_avoid(stage->labels, wall);
  }
  if (hit->depth > 0) {
    mark_dimension(stage,
                   dimension_beside(stage, tried, hit->axis, face,
                                    face + hit->depth * (double)hit->direction, -1,
                                    stage->theme->depth),
                   phrase("depth %s", LENGTH(hit->depth)).text);
  }
  if (contact_has_gap(contact)) {
    const Rect both = rect_union(tried, stage_box(stage, contact->end));
    mark_dimension(stage,
                   dimension_beside(stage, both, hit->axis, face,
                                    face - hit->gap * (double)hit->direction, 1, stage->theme->gap),
                   phrase("gap %s", LENGTH(hit->gap)).text);
  }
}

void contact_draw_stuck(const Stage *stage) {
  const Stuck *stuck = &stage->pane->stuck;
  const Rect box = stage_box(stage, stuck->rect);
  mark_body_in_wall(stage, stuck->rect, stuck->wall);

  const Axis axis = stuck->way_out.axis;
  const double shift = stuck->way_out.shift;
  const double edge = rect_leading_edge(stuck->rect, axis, direction_of(-shift));
  const Dimension way =
      dimension_beside(stage, box, axis, edge, edge + shift, 1, stage->theme->danger);
  mark_dimension(stage, way, phrase("way out %s", LENGTH(fabs(shift))).text);
  if (fabs(way.to - way.from) > 20) {
    canvas_arrow(stage->canvas, vec_on(axis, way.from, way.across),
                 vec_on(axis, way.to, way.across), pen(stage->theme->danger, 3));
  }
}
