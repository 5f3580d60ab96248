/* The marks of what a pane reports: a hit, tunneling, a step inside the frame or a question. */
#include "view/stage/drawing.h"

#include "base/memory.h"
#include "view/prose/prose.h"

/* A push that is longer than this on screen gets an arrow. */
#define LONG_PUSH 90.0
#define THIN_WALL 60.0
#define LABEL_WIDTH (2 * THIN_WALL)
/* A shorter arrow would be all head. */
#define SHORTEST_ARROW 30.0
#define ARROW_SHARE 0.36

void shown_hit_draw_tried(const Stage *stage, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const bool hatched = stage->pane->report != REPORT_INSIDE && hit->depth > 0;
  if (shown_hit_stays_at_tried(shown_hit)) {
    if (hatched) {
      mark_body_in_wall(stage, hit->tried, hit->wall);
    }
    return;
  }
  const Rect tried = stage_rect(stage, hit->tried);
  const Rect overlap = rect_intersection(tried, stage_whole_wall(stage, hit->wall));
  if (hatched) {
    mark_overlap(stage, overlap);
  }
  labels_avoid(stage->labels, stage->magnified ? overlap : tried);
  if (stage->magnified) {
    return;
  }
  mark_tried(stage, tried);
  if (hit->response == STEP_PUSH && hit->depth * stage->transform.scale > LONG_PUSH) {
    const Rect answered = stage_rect(stage, shown_hit_answered_rect(shown_hit));
    mark_arrow(stage, rect_centre(tried), rect_centre(answered), pen(stage->theme->depth, 5));
  }
}

/* The code view's stage is small, so there a label goes past `end`, in line with a dimension on x,
 * and on its own side of the wall's face beside one on y. So does, `always`, one that has no room
 * on its wall. */
static Dimension label_past(const Stage *stage, Dimension line, double way, double end,
                            bool always) {
  if (always || stage->snapshot->look.view == VIEW_CODE) {
    line.first_choice = line.axis == AXIS_X ? (Anchor){vec(end + way * 8, line.across), vec(way, 0)}
                                            : dimension_anchor_from(line, line.from, way);
  }
  return line;
}

/* In the code view's close-up of a corner, dimensions keep to the side that faces no wall. */
static double side_for(const Stage *stage, const ShownHit *shown_hit, double usual) {
  const PaneShot *pane = stage->pane;
  const bool in_corner = stage->snapshot->look.view == VIEW_CODE && pane->hit_count > 1;
  return in_corner ? -pane->hits[shown_hit == pane->hits].hit.direction : usual;
}

static void draw_depth_and_gap(const Stage *stage, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis axis = hit->axis;
  const double way = hit->direction;
  const Rect tried = stage_body(stage, hit->tried);
  const double face = rect_face(scene_wall_rect(stage->scene, hit->wall), axis, hit->direction);
  /* A label across a thin wall would seem to cut it in two. */
  const Rect wall = stage_wall(stage, hit->wall);
  const Vec beyond = vec(rect_centre(wall).x + way * (wall.w / 2 + LABEL_WIDTH), tried.y);
  const bool goes_beyond = axis == AXIS_X && wall.w >= THIN_WALL && wall.w < LABEL_WIDTH &&
                           rect_has_point(stage->labels->bounds, beyond);
  const bool thin =
      goes_beyond ||
      wall.size[axis] < (stage->snapshot->look.view == VIEW_CODE ? LABEL_WIDTH : THIN_WALL);
  if (thin) {
    labels_avoid(stage->labels, wall);
  }
  /* A body that stays where it came in has its own line, which may be the same one. */
  const Exit way_out = stage->pane->stuck.way_out;
  const bool already_marked = stage->pane->report == REPORT_INSIDE &&
                              shown_hit_stays_at_tried(shown_hit) && way_out.axis == axis &&
                              direction_of(-way_out.shift) == hit->direction;
  if (hit->depth > 0 && !already_marked) {
    const Dimension line = dimension_beside(stage, tried, axis, face, hit->depth * way,
                                            side_for(stage, shown_hit, -1), stage->theme->depth);
    const double end =
        line.from + way * fmax(fabs(line.to - line.from), thin ? wall.size[axis] : 0);
    mark_dimension(stage, label_past(stage, line, way, end, goes_beyond), "depth");
  }
  /* A body that was thrown far along the face has no gap here to mark. */
  if (shown_hit_has_gap(shown_hit) &&
      rect_overlaps_on(shown_hit->end, hit->tried, axis_other(axis))) {
    const Rect both = rect_union(tried, stage_body(stage, shown_hit->end));
    Dimension line = dimension_beside(stage, both, axis, face, -hit->gap * way,
                                      side_for(stage, shown_hit, 1), stage->theme->gap);
    line.shuns_walls = true;
    mark_dimension(stage, label_past(stage, line, -way, line.to, false), "gap");
  }
}

/* The overlap of a body that is inside a wall, and its shortest way out. */
static void draw_stuck(const Stage *stage) {
  const Stuck *stuck = &stage->pane->stuck;
  const Rect box = stage_body(stage, stuck->rect);
  mark_body_in_wall(stage, stuck->rect, stuck->wall);

  const Axis axis = stuck->way_out.axis;
  const double shift = stuck->way_out.shift;
  const double edge = rect_leading_edge(stuck->rect, axis, direction_of(-shift));
  const Dimension way = dimension_beside(stage, box, axis, edge, shift, 1, stage->theme->danger);
  mark_dimension(stage, way, "inside");
}

/* From where a student's box should be to where it is. */
static void draw_stray(const Stage *stage, const BodyFrame *now) {
  const Theme *theme = stage->theme;
  const Rect right = stray_right_place(now);
  const Rect should = stage_body(stage, right);
  const Rect both = rect_union(should, stage_body(stage, now->rect));
  const Vec error = stray_error(now);
  const Axis along = vec_main_axis(error);
  const double away = error.on[along] > 0 ? -1 : 1;
  canvas_outline(stage->canvas, should, pen(theme->stage, 4));
  canvas_outline(stage->canvas, should, dashed_pen(theme->good, 4));
  labels_avoid(stage->labels, should);
  if (vec_length(error) * stage->transform.scale > LONG_PUSH) {
    mark_arrow(stage, rect_centre(should), rect_centre(stage_body(stage, now->rect)),
               pen(theme->danger, 5));
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (!equals(error.on[axis], 0)) {
      const double side = rect_leading_edge(right, axis, direction_of(error.on[axis]));
      const double wall_side = now->move.on[axis_other(axis)] < 0 ? -1 : 1;
      Dimension line =
          dimension_beside(stage, both, axis, side, error.on[axis], -wall_side, theme->danger);
      line.shuns_walls = true;
      mark_dimension(stage, line, "off by");
    }
  }
  /* Beside the solid box, the label would seem to name that. */
  const Rect clear = rect_grown(should, 6);
  Placement placement = {.at = {anchor_beside(clear, along, away),
                                anchor_beside(clear, axis_other(along), 1),
                                anchor_beside(clear, axis_other(along), -1),
                                anchor_beside(rect_grown(clear, 40), axis_other(along), 1)},
                         .shuns_walls = true};
  for (int i = 1; i < COUNT_OF(placement.at); i++) {
    placement.at[i].side.on[along] = away;
  }
  labels_add(stage->labels, "should be", bold(SIZE_LABEL, theme->good, ALIGN_CENTRE), placement);
}

/* The velocity that a student's function has left, where it changed that. */
static void draw_new_velocity(const Stage *stage, const BodyShot *body) {
  const Vec tip = bodies_arrow_tip(stage->transform, body->rect, body->now.velocity);
  const Rect box = stage_body(stage, body->rect);
  const bool moves = exceeds(vec_length(body->now.velocity), 0);
  const Rect arrow = moves ? rect_union(box, rect_around(tip, 16, 16)) : box;
  const Axis along = vec_main_axis(body->now.velocity);
  bodies_draw_arrow(stage, body->rect, body->now.velocity);
  labels_avoid(stage->labels, arrow);
  labels_add(stage->labels, term_velocity_change(&body->now).text,
             bold(SIZE_LABEL, theme_body_colour(stage->theme, stage->pane->focus), ALIGN_CENTRE),
             (Placement){.at = {anchor_beside(arrow, axis_other(along), -1),
                                anchor_beside(arrow, axis_other(along), 1),
                                anchor_beside(arrow, along, -1), anchor_beside(arrow, along, 1)},
                         .optional = true,
                         .shuns_walls = true});
}

static bool has_path(const Path *path) {
  return path->parts > 1 || path->swept;
}

/* The way of a move that was split or swept. */
static void draw_path(const Stage *stage, const Path *path) {
  const Colour colour = stage->theme->good;
  const Rect start = stage_body(stage, path->start);
  const Rect wanted = stage_body(stage, rect_moved(path->start, path->move));
  Vec from = rect_centre(start);
  Rect covered = start;
  labels_avoid(stage->labels, start);
  if (path->swept && path->time < 1) {
    mark_tried(stage, wanted);
    canvas_line(stage->canvas, from, rect_centre(wanted), dashed_pen(stage->theme->depth, 4));
    labels_avoid(stage->labels, wanted);
  }
  for (int i = 0; i < path->count; i++) {
    const Rect stop = stage_body(stage, path->stops[i]);
    if (!path->swept) {
      canvas_dot(stage->canvas, rect_centre(stop), 7, stage->theme->stage);
      canvas_dot(stage->canvas, rect_centre(stop), 5, colour);
    } else if (vec_length(vec_between(from, rect_centre(stop))) >= SHORTEST_ARROW) {
      mark_arrow(stage, from, rect_centre(stop), pen(colour, 5));
    }
    from = rect_centre(stop);
    covered = rect_union(covered, stop);
  }
  const Axis along = vec_main_axis(path->move);
  const double length = vec_larger_component(path->move);
  Phrase text = path->swept
                    ? phrase("free for %s of %s px", LENGTH(length * path->time), LENGTH(length))
                    : phrase("%d parts of %s px", path->parts, LENGTH(length / path->parts));
  if (path->hit_part > 0) {
    phrase_add(&text, ": part %d hits", path->hit_part);
  }
  const Rect clear = rect_grown(start, 10);
  Anchor behind = anchor_beside(clear, axis_other(along), -1);
  behind.side.on[along] = path->move.on[along] > 0 ? -1 : 1;
  const Placement placement = {.at = {behind, anchor_beside(clear, axis_other(along), -1),
                                      anchor_beside(rect_grown(covered, 80), axis_other(along), -1),
                                      anchor_beside(clear, axis_other(along), 1)}};
  if (!path->swept || path->time < 1) {
    labels_add(stage->labels, text.text, bold(SIZE_NOTE, colour, ALIGN_CENTRE), placement);
  }
}

static void draw_move(const Stage *stage, const Step *step) {
  const Rect both = rect_union(stage_body(stage, step->from), stage_body(stage, step->to));
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double move = step->move.on[axis];
    if (move != 0) {
      const double edge = rect_leading_edge(step->from, axis, direction_of(move));
      mark_dimension(stage, dimension_beside(stage, both, axis, edge, move, -1, stage->theme->body),
                     "move");
    }
  }
}

static void draw_step(const Stage *stage, const Step *step) {
  if (step->kind == STEP_MOVE && stage->pane->step_number <= stage->pane->step_count) {
    draw_move(stage, step);
  } else if (step->kind == STEP_TEST && step->hit.wall != NO_WALL) {
    mark_body_in_wall(stage, step->to, step->hit.wall);
  }
}

/* What an int took off each move. */
static void label_lost_fractions(const Stage *stage) {
  for (int i = 0; i < stage->scene->body_count && stage->pane->report != REPORT_STEP; i++) {
    const BodyShot *body = &stage->pane->bodies[i];
    const Rect box = stage_body(stage, body->rect);
    const Phrase words = term_lost_fraction(body->now.move, body->now.cut_off);
    if (words.text[0] != '\0' && rect_meets(box, stage->labels->bounds)) {
      const Placement placement = {
          .at = {anchor_beside(box, AXIS_Y, 1), anchor_beside(box, AXIS_Y, -1)},
          .optional = i != stage->pane->focus && i >= 2,
          .shuns_walls = true};
      labels_add(stage->labels, words.text,
                 bold(SIZE_LABEL, theme_body_colour(stage->theme, i), ALIGN_CENTRE), placement);
    }
  }
}

/* A jump whose height differs between the panes. */
static void draw_peak(const Stage *stage) {
  const Jump *jump = &stage->pane->peak;
  if (jump->number == 0 || stage->snapshot->look.view != VIEW_SCENE) {
    return;
  }
  /* It is measured at the side that the body stood on. */
  const double feet = jump->top.y + (jump->height > 0 ? jump->top.h : 0);
  const Rect top = stage_rect(stage, jump->top);
  const double level = to_screen_on(stage->transform, AXIS_Y, feet);
  const Colour colour = stage->theme->text;
  canvas_line(stage->canvas, vec(stage->layout->field.x, level), vec(top.x + top.w, level),
              dashed_pen(colour, 3));
  Dimension dimension = dimension_beside(stage, top, AXIS_Y, feet, jump->height, -1, colour);
  dimension.across = stage->layout->field.x + 28;
  dimension.side = 1;
  dimension.first_choice = (Anchor){vec(dimension.across - 14, level - 6), vec(1, -1)};
  mark_dimension(stage, dimension, "peak");
}

/* Where x and y count from, and the four numbers of the body. */
static void draw_axes(const Stage *stage) {
  const Rect body = stage->pane->bodies[stage->pane->focus].rect;
  const Rect box = stage_body(stage, body);
  const Rect bounds = stage->labels->bounds;
  const Vec origin = to_screen(stage->transform, vec(0, 0));
  const Theme *theme = stage->theme;
  const TextStyle style = bold(SIZE_LABEL, theme->text, ALIGN_CENTRE);
  labels_add(stage->labels, "0", style,
             (Placement){.at = {{origin, vec(-1, -1)}}, .optional = true});
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Axis across = axis_other(axis);
    const Vec tip = vec_on(axis, rect_end(bounds, axis) - 56, origin.on[across]);
    canvas_arrow(stage->canvas, origin, tip, pen(theme->text, 4));
    labels_add(stage->labels, term_axis(axis), style,
               (Placement){.at = {{tip, vec_on(axis, 1, 0)}}, .optional = true});
    Dimension place = dimension_beside(stage, box, axis, 0, body.pos[axis], -1, theme->text);
    place.across = box.pos[across];
    mark_dimension_as(stage, place, phrase("%s = %s", term_axis(axis), SHOWN(body.pos[axis])).text);
    mark_dimension(
        stage, dimension_beside(stage, box, axis, body.pos[axis], body.size[axis], 1, theme->body),
        axis == AXIS_X ? "w =" : "h =");
  }
}

/* To scale, the arrow would give the answer away. */
static void draw_direction(const Stage *stage, Rect box, Vec move) {
  const double length = vec_length(move);
  const Vec centre = rect_centre(box);
  if (length > 0 && fmin(box.w, box.h) >= 40) {
    const Vec half = vec_times(move, fmin(box.w, box.h) * ARROW_SHARE / length);
    canvas_arrow(stage->canvas, vec(centre.x - half.x, centre.y - half.y),
                 vec(centre.x + half.x, centre.y + half.y), pen(stage->theme->page, 5));
  }
}

/* What the class needs to work the next frame out. */
static void draw_givens(const Stage *stage) {
  const Givens *givens = &stage->pane->givens;
  const Rect body = stage->pane->bodies[stage->pane->focus].rect;
  const Rect box = stage_body(stage, body);
  draw_direction(stage, box, givens->move);
  if (givens->wall == NO_WALL || rect_overlaps(body, scene_wall_rect(stage->scene, givens->wall))) {
    return;
  }
  const Passage parts =
      passage_at(stage->scene, body, givens->wall, givens->axis, givens->direction);
  labels_avoid(stage->labels, stage_wall(stage, givens->wall));
  passage_draw_parts(stage, &parts);
}

void report_draw_under(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  draw_peak(stage);
  if (pane->report == REPORT_STEP) {
    mark_ghost(stage, stage_body(stage, pane->bodies[pane->focus].now.from));
  }
  if (has_path(&pane->path)) {
    mark_ghost(stage, stage_body(stage, pane->path.start));
    for (int i = 0; i < pane->path.count; i++) {
      mark_ghost(stage, stage_body(stage, pane->path.stops[i]));
    }
  }
  if (pane->tunneled.frame != NO_FRAME) {
    tunnel_draw_under(stage);
  }
}

/* A hit that the sum explains is drawn with that, in place of its depth and gap. */
static bool has_sum(const Stage *stage) {
  return stage->pane->passage.wall != NO_WALL && stage->snapshot->look.view == VIEW_SCENE;
}

void report_draw_over(const Stage *stage, const Closeup *closeup) {
  const PaneShot *pane = stage->pane;
  if (pane->report == REPORT_INSIDE) {
    draw_stuck(stage);
  } else if (pane->report == REPORT_QUESTION) {
    draw_givens(stage);
  } else if (closeup->tunnel != NULL) {
    mark_arrow(stage, rect_centre(stage_rect(stage, closeup->tunnel->from)),
               rect_centre(stage_rect(stage, closeup->tunnel->to)),
               dashed_pen(stage->theme->danger, 3));
  } else if (pane->tunneled.frame != NO_FRAME) {
    tunnel_draw_over(stage);
  } else if (has_sum(stage)) {
    passage_draw(stage, &pane->passage);
  }
  const BodyShot *body = &pane->bodies[pane->focus];
  const bool strays = body->now.stray.is_off && pane->tunneled.frame == NO_FRAME;
  if (strays) {
    draw_stray(stage, &body->now);
  }
  for (int i = 0; i < pane->hit_count && !strays; i++) {
    shown_hit_draw_tried(stage, &pane->hits[i]);
  }
  for (int i = 0; i < pane->hit_count && !strays; i++) {
    const Axis axis = pane->hits[i].hit.axis;
    if (closeup->hits[axis] == NULL && !(has_sum(stage) && pane->passage.axis == axis)) {
      draw_depth_and_gap(stage, &pane->hits[i]);
    }
  }
  if (pane->report == REPORT_STEP && pane->has_step) {
    draw_step(stage, &pane->step);
  }
  if (has_path(&pane->path)) {
    draw_path(stage, &pane->path);
  }
  if (vec_length(body->now.velocity_change) > 0) {
    draw_new_velocity(stage, body);
  }
  label_lost_fractions(stage);
  if (stage->snapshot->look.axes) {
    draw_axes(stage);
  }
}
