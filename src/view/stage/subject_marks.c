/* This file draws the marks of a pane's subject, such as a hit, tunneling, a step inside the frame
 * or a question. Its lengths are in canvas units. A `way` is -1 or 1, and is a direction along an
 * axis. */
#include "view/stage/stage.h"

#include "base/memory.h"
#include "view/prose/prose.h"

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
  mark_should_be(drawing, should);
  if (vec_length(error) * drawing->transform.scale > MARK_LONG_PUSH) {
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
  bodies_draw_arrow(drawing, drawing->pane->focus, body->rect, body->now.velocity);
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
                    : phrase("%d parts of %s px", path->parts,
                             term_part_length(drawing->scene, path->move, path->parts).text);
  if (path->hit_part > 0) {
    phrase_add(&text, ": part %d hits", path->hit_part);
  }
  const Rect clear = rect_grown(start, PATH_CLEARANCE);
  Anchor behind = anchor_beside(clear, axis_other(along), -1);
  behind.side.on[along] = path->move.on[along] > 0 ? -1 : 1;
  const Placement placement = {
      .at = {behind, anchor_beside(clear, axis_other(along), -1),
             anchor_beside(rect_grown(covered, PATH_FAR_CLEARANCE), axis_other(along), -1),
             anchor_beside(rect_grown(covered, PATH_CLEARANCE), axis_other(along), 1)},
      .shuns_walls = true};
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

/* Labels a body with the fraction of its move that was lost because positions are ints. */
static void label_lost_fraction(const PaneDrawing *drawing, int index) {
  const BodyShot *body = &drawing->pane->bodies[index];
  const Rect box = stage_body(drawing, body->rect);
  const Phrase words = term_lost_fraction(body->now.move, body->now.cut_off);
  if (words.text[0] != '\0' && rect_meets(box, drawing->labels->bounds)) {
    const Placement placement = {
        .at = {anchor_beside(box, AXIS_Y, 1), anchor_beside(box, AXIS_Y, -1),
               anchor_beside(box, AXIS_X, -1), anchor_beside(box, AXIS_X, 1)},
        .optional = drawing->pane->subject != SUBJECT_NOTHING,
        .shuns_walls = true};
    labels_add(drawing->labels, words.text,
               bold(SIZE_LABEL, theme_body_colour(drawing->theme, index), ALIGN_CENTRE), placement);
  }
}

/* If only this pane has whole pixels, the lost fractions are what it is there to show, so the whole
 * view labels every body's. Otherwise the focus alone has a label, and only in the whole view while
 * nothing else is marked. */
static void label_lost_fractions(const PaneDrawing *drawing) {
  const PaneShot *panes = drawing->snapshot->panes;
  const bool are_the_point = panes[0].scene.numbers != panes[1].scene.numbers;
  for (int i = 0; i < drawing->scene->body_count; i++) {
    const bool is_focus = i == drawing->pane->focus;
    if (are_the_point
            ? is_focus || !drawing->layout->is_close
            : is_focus && drawing->pane->subject == SUBJECT_NOTHING && !drawing->layout->is_close) {
      label_lost_fraction(drawing, i);
    }
  }
}

#define PEAK_LINE_WIDTH 3.0
/* The peak's dimension stands this far from the left side of the field. */
#define PEAK_INSET 28.0
/* The label starts this far to the left of the dimension's top end, and this far above it. */
#define PEAK_LABEL_LEFT 14.0
#define PEAK_LABEL_ABOVE 6.0

/* Marks the height of a jump, if that differs between the panes. A close-up has no room for it. */
static void draw_peak(const PaneDrawing *drawing) {
  const Jump *jump = &drawing->pane->peak;
  if (jump->number == 0 || drawing->snapshot->look.view != VIEW_SCENE ||
      drawing->layout->is_close) {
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
  for (int i = 0; i < pane->hit_count; i++) {
    hit_draw_under(drawing, &pane->hits[i]);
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

/* Draws what the body tried and how it ended, with the lengths that explain that. */
static void draw_outcome(const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  if (pane->subject == SUBJECT_INSIDE) {
    draw_stuck(drawing);
  } else if (pane->subject == SUBJECT_QUESTION) {
    draw_givens(drawing);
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
    hit_draw_tried(drawing, &pane->hits[i]);
  }
  for (int i = 0; i < pane->hit_count && !strays; i++) {
    const Axis axis = pane->hits[i].hit.axis;
    if (!(has_sum(drawing) && pane->passage.axis == axis)) {
      hit_draw_depth_and_gap(drawing, &pane->hits[i]);
    }
  }
}

void subject_draw_over(const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  const BodyShot *body = &pane->bodies[pane->focus];
  const bool is_in_code = code_marks_take_over(drawing);
  if (is_in_code) {
    code_marks_draw(drawing);
  } else {
    draw_outcome(drawing);
  }
  if (pane->subject == SUBJECT_STEP && pane->has_step) {
    draw_step(drawing, &pane->step);
  }
  if (has_path(&pane->path)) {
    draw_path(drawing, &pane->path);
  }
  if (vec_length(body->now.velocity_change) > 0 && !is_in_code) {
    draw_new_velocity(drawing, body);
  }
  if (pane->subject != SUBJECT_STEP) {
    label_lost_fractions(drawing);
  }
  if (drawing->snapshot->look.axes) {
    draw_axes(drawing);
  }
  if (drawing->scene->has_code_names) {
    code_marks_name_walls(drawing);
  }
}
