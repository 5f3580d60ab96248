/* This file draws the marks of a pane's subject, such as a hit, tunneling, a step inside the frame
 * or a question. Its lengths are in canvas units. A `way` is -1 or 1, and is a direction along an
 * axis. */
#include "view/stage/stage.h"

#include "base/memory.h"
#include "view/prose/prose.h"

/* A push, or a student's error, gets an arrow if it is longer than this. */
#define LONG_PUSH 90.0

void shown_hit_draw_tried(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const bool hatched = drawing->pane->subject != SUBJECT_INSIDE && hit->depth > 0;
  if (shown_hit_stays_at_tried(shown_hit)) {
    if (hatched) {
      mark_body_in_wall(drawing, hit->tried, hit->wall);
    }
    return;
  }
  const Rect tried = stage_rect(drawing, hit->tried);
  const Rect overlap = rect_intersection(tried, stage_whole_wall(drawing, hit->wall));
  if (hatched) {
    mark_overlap(drawing, overlap);
  }
  labels_avoid(drawing->labels, drawing->magnified ? overlap : tried);
  if (drawing->magnified) {
    return;
  }
  mark_tried(drawing, tried);
  if (hit->response == STEP_PUSH && hit->depth * drawing->transform.scale > LONG_PUSH) {
    const Rect pushed = stage_rect(drawing, shown_hit_rect_after_response(shown_hit));
    mark_arrow(drawing, rect_centre(tried), rect_centre(pushed),
               pen(drawing->theme->depth, MARK_ARROW_WIDTH));
  }
}

/* A label in line with its dimension starts this far past the end. */
#define LABEL_PAST_END 8.0

/* Returns the dimension with a first choice for its label, in the code view or with `always`. On x,
 * the label goes in line with the dimension, past `end`. On y, it goes beside the dimension, on its
 * own side of the wall's face. The code view needs this because its stage is small, and `always` is
 * for a label that has no room on its wall. */
static Dimension label_past(const PaneDrawing *drawing, Dimension line, double way, double end,
                            bool always) {
  if (always || drawing->snapshot->look.view == VIEW_CODE) {
    line.first_choice = line.axis == AXIS_X
                            ? (Anchor){vec(end + way * LABEL_PAST_END, line.across), vec(way, 0)}
                            : dimension_anchor_from(line, line.from, way);
  }
  return line;
}

/* Returns the side of the body on which to draw a hit's dimension. That is `usual`, except when the
 * code view shows a corner: there it is the side away from the other wall that was hit. */
static double side_for(const PaneDrawing *drawing, const ShownHit *shown_hit, double usual) {
  const PaneShot *pane = drawing->pane;
  const bool in_corner = drawing->snapshot->look.view == VIEW_CODE && pane->hit_count > 1;
  if (!in_corner) {
    return usual;
  }
  const ShownHit *other = shown_hit == &pane->hits[0] ? &pane->hits[1] : &pane->hits[0];
  return -other->hit.direction;
}

/* Labels keep off a wall that is thinner than this. */
#define THIN_WALL 60.0
/* A label such as "depth 12" is about this wide. */
#define LABEL_WIDTH (2 * THIN_WALL)

static void draw_depth_and_gap(const PaneDrawing *drawing, const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis axis = hit->axis;
  const double way = hit->direction;
  const Rect tried = stage_body(drawing, hit->tried);
  const double face = rect_face(scene_wall_rect(drawing->scene, hit->wall), axis, hit->direction);
  /* A label across a thin wall would seem to cut it in two. */
  const Rect wall = stage_wall(drawing, hit->wall);
  const Vec beyond = vec(rect_centre(wall).x + way * (wall.w / 2 + LABEL_WIDTH), tried.y);
  const bool goes_beyond = axis == AXIS_X && wall.w >= THIN_WALL && wall.w < LABEL_WIDTH &&
                           rect_has_point(drawing->labels->bounds, beyond);
  const bool thin =
      goes_beyond ||
      wall.size[axis] < (drawing->snapshot->look.view == VIEW_CODE ? LABEL_WIDTH : THIN_WALL);
  if (thin) {
    labels_avoid(drawing->labels, wall);
  }
  /* A body that stays in the wall gets a dimension for its way out, which may be this very line. */
  const Exit way_out = drawing->pane->stuck.way_out;
  const bool already_marked = drawing->pane->subject == SUBJECT_INSIDE &&
                              shown_hit_stays_at_tried(shown_hit) && way_out.axis == axis &&
                              direction_of(-way_out.shift) == hit->direction;
  if (hit->depth > 0 && !already_marked) {
    const Dimension line =
        dimension_beside(drawing, tried, axis, face, hit->depth * way,
                         side_for(drawing, shown_hit, -1), drawing->theme->depth);
    const double end =
        line.from + way * fmax(fabs(line.to - line.from), thin ? wall.size[axis] : 0);
    mark_dimension(drawing, label_past(drawing, line, way, end, goes_beyond), "depth");
  }
  /* A body that was thrown far along the face has no gap here to mark. */
  if (shown_hit_has_gap(shown_hit) &&
      rect_overlaps_on(shown_hit->end, hit->tried, axis_other(axis))) {
    const Rect both = rect_union(tried, stage_body(drawing, shown_hit->end));
    Dimension line = dimension_beside(drawing, both, axis, face, -hit->gap * way,
                                      side_for(drawing, shown_hit, 1), drawing->theme->gap);
    line.shuns_walls = true;
    mark_dimension(drawing, label_past(drawing, line, -way, line.to, false), "gap");
  }
}

/* Marks the overlap of a body that is inside a wall, and its shortest way out. */
static void draw_stuck(const PaneDrawing *drawing) {
  const Stuck *stuck = &drawing->pane->stuck;
  const Rect box = stage_body(drawing, stuck->rect);
  mark_body_in_wall(drawing, stuck->rect, stuck->wall);

  const Axis axis = stuck->way_out.axis;
  const double shift = stuck->way_out.shift;
  const double edge = rect_leading_edge(stuck->rect, axis, direction_of(-shift));
  const Dimension way =
      dimension_beside(drawing, box, axis, edge, shift, 1, drawing->theme->danger);
  mark_dimension(drawing, way, "inside");
}

#define SHOULD_BE_OUTLINE_WIDTH 4.0
/* The label "should be" keeps this far from its box, or as a last choice this much further. */
#define SHOULD_BE_CLEARANCE 6.0
#define SHOULD_BE_EXTRA_CLEARANCE 40.0

/* Marks where a student's function should have put the box, and how far off the box is. */
static void draw_stray(const PaneDrawing *drawing, const BodyFrame *now) {
  const Theme *theme = drawing->theme;
  const Rect right = stray_right_rect(now);
  const Rect should = stage_body(drawing, right);
  const Rect both = rect_union(should, stage_body(drawing, now->rect));
  const Vec error = stray_error(now);
  const Axis along = vec_main_axis(error);
  const double away = error.on[along] > 0 ? -1 : 1;
  canvas_outline(drawing->canvas, should, pen(theme->stage, SHOULD_BE_OUTLINE_WIDTH));
  canvas_outline(drawing->canvas, should, dashed_pen(theme->good, SHOULD_BE_OUTLINE_WIDTH));
  labels_avoid(drawing->labels, should);
  if (vec_length(error) * drawing->transform.scale > LONG_PUSH) {
    mark_arrow(drawing, rect_centre(should), rect_centre(stage_body(drawing, now->rect)),
               pen(theme->danger, MARK_ARROW_WIDTH));
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (!equals(error.on[axis], 0)) {
      const double side = rect_leading_edge(right, axis, direction_of(error.on[axis]));
      const double wall_side = now->move.on[axis_other(axis)] < 0 ? -1 : 1;
      Dimension line =
          dimension_beside(drawing, both, axis, side, error.on[axis], -wall_side, theme->danger);
      line.shuns_walls = true;
      mark_dimension(drawing, line, "off by");
    }
  }
  /* The label leans away from the solid box, or it would seem to name that box. */
  const Rect clear = rect_grown(should, SHOULD_BE_CLEARANCE);
  Placement placement = {
      .at = {anchor_beside(clear, along, away), anchor_beside(clear, axis_other(along), 1),
             anchor_beside(clear, axis_other(along), -1),
             anchor_beside(rect_grown(clear, SHOULD_BE_EXTRA_CLEARANCE), axis_other(along), 1)},
      .shuns_walls = true};
  for (int i = 1; i < COUNT_OF(placement.at); i++) {
    placement.at[i].side.on[along] = away;
  }
  labels_add(drawing->labels, "should be", bold(SIZE_LABEL, theme->good, ALIGN_CENTRE), placement);
}

/* Labels keep off a square of this size around an arrow's tip. */
#define ARROW_TIP_SIZE 16.0

/* Draws and labels the body's velocity after a student's function has changed it. */
static void draw_new_velocity(const PaneDrawing *drawing, const BodyShot *body) {
  const Vec tip = bodies_arrow_tip(drawing->transform, body->rect, body->now.velocity);
  const Rect box = stage_body(drawing, body->rect);
  const bool moves = exceeds(vec_length(body->now.velocity), 0);
  const Rect arrow =
      moves ? rect_union(box, rect_around(tip, ARROW_TIP_SIZE, ARROW_TIP_SIZE)) : box;
  const Axis along = vec_main_axis(body->now.velocity);
  bodies_draw_arrow(drawing, body->rect, body->now.velocity);
  labels_avoid(drawing->labels, arrow);
  labels_add(
      drawing->labels, term_velocity_change(&body->now).text,
      bold(SIZE_LABEL, theme_body_colour(drawing->theme, drawing->pane->focus), ALIGN_CENTRE),
      (Placement){.at = {anchor_beside(arrow, axis_other(along), -1),
                         anchor_beside(arrow, axis_other(along), 1),
                         anchor_beside(arrow, along, -1), anchor_beside(arrow, along, 1)},
                  .optional = true,
                  .shuns_walls = true});
}

static bool has_path(const MovePath *path) {
  return path->parts > 1 || path->swept;
}

#define STOP_DOT_RADIUS 5.0
/* A larger dot in the stage's colour gives each dot a rim. */
#define STOP_RIM_RADIUS 7.0
/* A shorter arrow would be all head. */
#define SHORTEST_ARROW 30.0
/* The label keeps this far from the box at the start, or PATH_FAR_CLEARANCE from the whole path. */
#define PATH_CLEARANCE 10.0
#define PATH_FAR_CLEARANCE 80.0

/* Draws the path of a move that was split into parts, with a dot after each, or that was swept,
 * with an arrow for each leg. */
static void draw_path(const PaneDrawing *drawing, const MovePath *path) {
  const Colour colour = drawing->theme->good;
  const Rect start = stage_body(drawing, path->start);
  const Rect wanted = stage_body(drawing, rect_moved(path->start, path->move));
  Vec from = rect_centre(start);
  Rect covered = start;
  labels_avoid(drawing->labels, start);
  if (path->swept && path->time < 1) {
    mark_tried(drawing, wanted);
    canvas_line(drawing->canvas, from, rect_centre(wanted),
                dashed_pen(drawing->theme->depth, MARK_TRIED_WIDTH));
    labels_avoid(drawing->labels, wanted);
  }
  for (int i = 0; i < path->count; i++) {
    const Rect stop = stage_body(drawing, path->positions[i]);
    if (!path->swept) {
      canvas_dot(drawing->canvas, rect_centre(stop), STOP_RIM_RADIUS, drawing->theme->stage);
      canvas_dot(drawing->canvas, rect_centre(stop), STOP_DOT_RADIUS, colour);
    } else if (vec_length(vec_between(from, rect_centre(stop))) >= SHORTEST_ARROW) {
      mark_arrow(drawing, from, rect_centre(stop), pen(colour, MARK_ARROW_WIDTH));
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
  const Rect clear = rect_grown(start, PATH_CLEARANCE);
  Anchor behind = anchor_beside(clear, axis_other(along), -1);
  behind.side.on[along] = path->move.on[along] > 0 ? -1 : 1;
  const Placement placement = {
      .at = {behind, anchor_beside(clear, axis_other(along), -1),
             anchor_beside(rect_grown(covered, PATH_FAR_CLEARANCE), axis_other(along), -1),
             anchor_beside(clear, axis_other(along), 1)}};
  if (!path->swept || path->time < 1) {
    labels_add(drawing->labels, text.text, bold(SIZE_NOTE, colour, ALIGN_CENTRE), placement);
  }
}

/* Marks how far a step moved the body on each axis. */
static void draw_move(const PaneDrawing *drawing, const Step *step) {
  const Rect both = rect_union(stage_body(drawing, step->from), stage_body(drawing, step->to));
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double move = step->move.on[axis];
    if (move != 0) {
      const double edge = rect_leading_edge(step->from, axis, direction_of(move));
      mark_dimension(drawing,
                     dimension_beside(drawing, both, axis, edge, move, -1, drawing->theme->body),
                     "move");
    }
  }
}

static void draw_step(const PaneDrawing *drawing, const Step *step) {
  if (step->kind == STEP_MOVE && drawing->pane->step_number <= drawing->pane->step_count) {
    draw_move(drawing, step);
  } else if (step->kind == STEP_TEST && step->hit.wall != NO_WALL) {
    mark_body_in_wall(drawing, step->to, step->hit.wall);
  }
}

/* The label is required for the focus and for this many of the first bodies, and else optional. */
enum { ALWAYS_LABELLED_BODIES = 2 };

/* Labels each body with the fraction of its move that was lost because positions are ints. */
static void label_lost_fractions(const PaneDrawing *drawing) {
  for (int i = 0; i < drawing->scene->body_count && drawing->pane->subject != SUBJECT_STEP; i++) {
    const BodyShot *body = &drawing->pane->bodies[i];
    const Rect box = stage_body(drawing, body->rect);
    const Phrase words = term_lost_fraction(body->now.move, body->now.cut_off);
    if (words.text[0] != '\0' && rect_meets(box, drawing->labels->bounds)) {
      const Placement placement = {
          .at = {anchor_beside(box, AXIS_Y, 1), anchor_beside(box, AXIS_Y, -1)},
          .optional = i != drawing->pane->focus && i >= ALWAYS_LABELLED_BODIES,
          .shuns_walls = true};
      labels_add(drawing->labels, words.text,
                 bold(SIZE_LABEL, theme_body_colour(drawing->theme, i), ALIGN_CENTRE), placement);
    }
  }
}

#define PEAK_LINE_WIDTH 3.0
/* The peak's dimension stands this far from the left side of the field. */
#define PEAK_INSET 28.0
/* The label starts this far to the left of the dimension's top end, and this far above it. */
#define PEAK_LABEL_LEFT 14.0
#define PEAK_LABEL_ABOVE 6.0

/* Marks the height of a jump, if that differs between the panes. */
static void draw_peak(const PaneDrawing *drawing) {
  const Jump *jump = &drawing->pane->peak;
  if (jump->number == 0 || drawing->snapshot->look.view != VIEW_SCENE) {
    return;
  }
  /* The height is measured at the side of the body that it stood on. */
  const double feet = jump->top.y + (jump->height > 0 ? jump->top.h : 0);
  const Rect top = stage_rect(drawing, jump->top);
  const double level = to_screen_on(drawing->transform, AXIS_Y, feet);
  const Colour colour = drawing->theme->text;
  canvas_line(drawing->canvas, vec(drawing->layout->field.x, level), vec(top.x + top.w, level),
              dashed_pen(colour, PEAK_LINE_WIDTH));
  Dimension dimension = dimension_beside(drawing, top, AXIS_Y, feet, jump->height, -1, colour);
  dimension.across = drawing->layout->field.x + PEAK_INSET;
  dimension.side = 1;
  dimension.first_choice =
      (Anchor){vec(dimension.across - PEAK_LABEL_LEFT, level - PEAK_LABEL_ABOVE), vec(1, -1)};
  mark_dimension(drawing, dimension, "peak");
}

#define AXIS_LINE_WIDTH 4.0
/* An axis ends this far short of the stage's side, which leaves room for its letter. */
#define AXIS_LABEL_ROOM 56.0

/* Draws the x and y axes from the world's origin, and marks the focus's x, y, w and h. */
static void draw_axes(const PaneDrawing *drawing) {
  const Rect body = drawing->pane->bodies[drawing->pane->focus].rect;
  const Rect box = stage_body(drawing, body);
  const Rect bounds = drawing->labels->bounds;
  const Vec origin = to_screen(drawing->transform, vec(0, 0));
  const Theme *theme = drawing->theme;
  const TextStyle style = bold(SIZE_LABEL, theme->text, ALIGN_CENTRE);
  labels_add(drawing->labels, "0", style,
             (Placement){.at = {{origin, vec(-1, -1)}}, .optional = true});
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Axis across = axis_other(axis);
    const Vec tip = vec_on(axis, rect_end(bounds, axis) - AXIS_LABEL_ROOM, origin.on[across]);
    canvas_arrow(drawing->canvas, origin, tip, pen(theme->text, AXIS_LINE_WIDTH));
    labels_add(drawing->labels, term_axis(axis), style,
               (Placement){.at = {{tip, vec_on(axis, 1, 0)}}, .optional = true});
    Dimension position = dimension_beside(drawing, box, axis, 0, body.pos[axis], -1, theme->text);
    position.across = box.pos[across];
    mark_dimension_as(drawing, position,
                      phrase("%s = %s", term_axis(axis), SHOWN(body.pos[axis])).text);
    mark_dimension(
        drawing,
        dimension_beside(drawing, box, axis, body.pos[axis], body.size[axis], 1, theme->body),
        axis == AXIS_X ? "w =" : "h =");
  }
}

/* A box that is smaller than this has no room for an arrow inside it. */
#define SMALLEST_ARROW_BOX 40.0
/* The arrow reaches this share of the box's shorter side to each side of the centre. */
#define ARROW_SHARE 0.36

/* Draws an arrow inside the box that shows only the direction of the move. An arrow drawn to scale
 * would give the answer away. */
static void draw_direction(const PaneDrawing *drawing, Rect box, Vec move) {
  const double length = vec_length(move);
  const Vec centre = rect_centre(box);
  if (length > 0 && fmin(box.w, box.h) >= SMALLEST_ARROW_BOX) {
    const Vec half = vec_times(move, fmin(box.w, box.h) * ARROW_SHARE / length);
    canvas_arrow(drawing->canvas, vec(centre.x - half.x, centre.y - half.y),
                 vec(centre.x + half.x, centre.y + half.y),
                 pen(drawing->theme->background, MARK_ARROW_WIDTH));
  }
}

/* Marks what the class needs in order to work out the next frame. */
static void draw_givens(const PaneDrawing *drawing) {
  const Givens *givens = &drawing->pane->givens;
  const Rect body = drawing->pane->bodies[drawing->pane->focus].rect;
  const Rect box = stage_body(drawing, body);
  draw_direction(drawing, box, givens->move);
  if (givens->wall == NO_WALL ||
      rect_overlaps(body, scene_wall_rect(drawing->scene, givens->wall))) {
    return;
  }
  const Passage parts =
      passage_at(drawing->scene, body, givens->wall, givens->axis, givens->direction);
  labels_avoid(drawing->labels, stage_wall(drawing, givens->wall));
  passage_draw_parts(drawing, &parts);
}

void subject_draw_under(const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  draw_peak(drawing);
  if (pane->subject == SUBJECT_STEP) {
    mark_ghost(drawing, stage_body(drawing, pane->bodies[pane->focus].now.from));
  }
  if (has_path(&pane->path)) {
    mark_ghost(drawing, stage_body(drawing, pane->path.start));
    for (int i = 0; i < pane->path.count; i++) {
      mark_ghost(drawing, stage_body(drawing, pane->path.positions[i]));
    }
  }
  if (pane->tunneled.frame != NO_FRAME) {
    tunnel_draw_under(drawing);
  }
}

/* Returns whether the frame is explained by the sum box + distance + wall. A hit on that axis is
 * then marked with the sum, in place of its depth and gap. */
static bool has_sum(const PaneDrawing *drawing) {
  return drawing->pane->passage.wall != NO_WALL && drawing->snapshot->look.view == VIEW_SCENE;
}

/* While a close-up shows the tunneling, the stage has only an arrow of this width. */
#define TUNNEL_ARROW_WIDTH 3.0

void subject_draw_over(const PaneDrawing *drawing, const Closeup *closeup) {
  const PaneShot *pane = drawing->pane;
  if (pane->subject == SUBJECT_INSIDE) {
    draw_stuck(drawing);
  } else if (pane->subject == SUBJECT_QUESTION) {
    draw_givens(drawing);
  } else if (closeup->tunnel != NULL) {
    mark_arrow(drawing, rect_centre(stage_rect(drawing, closeup->tunnel->from)),
               rect_centre(stage_rect(drawing, closeup->tunnel->to)),
               dashed_pen(drawing->theme->danger, TUNNEL_ARROW_WIDTH));
  } else if (pane->tunneled.frame != NO_FRAME) {
    tunnel_draw_over(drawing);
  } else if (has_sum(drawing)) {
    passage_draw(drawing, &pane->passage);
  }
  const BodyShot *body = &pane->bodies[pane->focus];
  const bool strays = body->now.stray.is_off && pane->tunneled.frame == NO_FRAME;
  if (strays) {
    draw_stray(drawing, &body->now);
  }
  for (int i = 0; i < pane->hit_count && !strays; i++) {
    shown_hit_draw_tried(drawing, &pane->hits[i]);
  }
  for (int i = 0; i < pane->hit_count && !strays; i++) {
    const Axis axis = pane->hits[i].hit.axis;
    if (closeup->hits[axis] == NULL && !(has_sum(drawing) && pane->passage.axis == axis)) {
      draw_depth_and_gap(drawing, &pane->hits[i]);
    }
  }
  if (pane->subject == SUBJECT_STEP && pane->has_step) {
    draw_step(drawing, &pane->step);
  }
  if (has_path(&pane->path)) {
    draw_path(drawing, &pane->path);
  }
  if (vec_length(body->now.velocity_change) > 0) {
    draw_new_velocity(drawing, body);
  }
  label_lost_fractions(drawing);
  if (drawing->snapshot->look.axes) {
    draw_axes(drawing);
  }
}
