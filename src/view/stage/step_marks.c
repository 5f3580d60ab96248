#include "view/stage/layers.h"

#include "view/prose/terms.h"

/* A shorter arrow would be all head. */
#define SHORTEST_ARROW 30.0

static bool has_path(const Path *path) {
  return path->parts > 1 || path->swept;
}

void step_marks_draw_under(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  const Path *path = &pane->path;
  if (pane->report == REPORT_STEP) {
    mark_ghost(stage, stage_box(stage, pane->bodies[pane->focus].now.from));
  }
  if (!has_path(path)) {
    return;
  }
  mark_ghost(stage, stage_box(stage, path->start));
  for (int i = 0; i < path->count; i++) {
    mark_ghost(stage, stage_box(stage, path->stops[i]));
  }
}

static void draw_path(const Stage *stage, const Path *path) {
  const Colour colour = stage->theme->good;
  const Rect start = stage_box(stage, path->start);
  const Rect wanted = stage_box(stage, rect_moved(path->start, path->move));
  Vec from = rect_centre(start);
  Rect covered = start;
  if (path->swept && path->time < 1) {
    mark_tried(stage, wanted);
    canvas_line(stage->canvas, from, rect_centre(wanted), dashed_pen(stage->theme->depth, 4));
    labels_avoid(stage->labels, wanted);
  }
  for (int i = 0; i < path->count; i++) {
    const Rect stop = stage_box(stage, path->stops[i]);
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
  const Phrase text = !path->swept ? phrase("%d parts of %s", path->parts,
                                            LENGTH(vec_larger_component(path->move) / path->parts))
                                   : phrase("impact at time %s", LENGTH(path->time));
  const Rect clear = rect_grown(start, 10);
  Anchor behind = anchor_beside(clear, axis_other(along), -1);
  behind.side.on[along] = path->move.on[along] > 0 ? -1 : 1;
  const Places places = {.at = {behind, anchor_beside(clear, axis_other(along), -1),
                                anchor_beside(rect_grown(covered, 80), axis_other(along), -1),
                                anchor_beside(clear, axis_other(along), 1)}};
  if (!path->swept || path->time < 1) {
    labels_add(stage->labels, text.text, bold(SIZE_NOTE, colour, ALIGN_CENTRE), places);
  }
}

static void draw_move(const Stage *stage, const Step *step) {
  const Rect both = rect_union(stage_box(stage, step->from), stage_box(stage, step->to));
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double move = step->move.on[axis];
    if (move != 0) {
      const double edge = rect_leading_edge(step->from, axis, direction_of(move));
      mark_dimension(stage, dimension_beside(stage, both, axis, edge, move, -1, stage->theme->body),
                     "move");
    }
  }
}

void step_marks_draw_over(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  const Step *step = &pane->step;
  if (pane->report == REPORT_STEP && pane->has_step) {
    if (step->kind == STEP_MOVE && pane->step_number <= pane->step_count) {
      draw_move(stage, step);
    } else if (step->kind == STEP_TEST && step->hit.wall != NO_WALL) {
      mark_body_in_wall(stage, step->to, step->hit.wall);
    }
  }
  if (has_path(&pane->path)) {
    draw_path(stage, &pane->path);
  }
}
