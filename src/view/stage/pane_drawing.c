#include "view/stage/pane_drawing.h"

#include "view/prose/prose.h"

#include <math.h>

/* The lengths in this file are in canvas units. */

/* A body is drawn at least this wide and this high. */
#define SMALLEST_BODY 7.0
#define GHOST_OUTLINE_WIDTH 2.5

PaneDrawing pane_drawing_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout) {
  return (PaneDrawing){.canvas = canvas,
                       .theme = canvas->theme,
                       .snapshot = snapshot,
                       .scene = &snapshot->panes[layout->index].scene,
                       .pane = &snapshot->panes[layout->index],
                       .layout = layout,
                       .transform = layout->transform};
}

Rect stage_rect(const PaneDrawing *drawing, Rect world) {
  return to_screen_rect(drawing->transform, world);
}

Rect stage_body(const PaneDrawing *drawing, Rect world) {
  const Rect box = stage_rect(drawing, world);
  return rect_around(rect_centre(box), fmax(box.w, SMALLEST_BODY), fmax(box.h, SMALLEST_BODY));
}

Rect stage_whole_wall(const PaneDrawing *drawing, int wall) {
  return stage_rect(drawing, scene_wall_rect(drawing->scene, wall));
}

Rect stage_wall(const PaneDrawing *drawing, int wall) {
  const Rect box = stage_whole_wall(drawing, wall);
  if (!scene_is_edge(drawing->scene, wall)) {
    return box;
  }
  const Rect world = stage_rect(drawing, scene_world(drawing->scene));
  return rect_intersection(box, rect_grown(world, drawing->layout->edge_band));
}

static Colour focus_colour(const PaneDrawing *drawing) {
  return theme_body_colour(drawing->theme, drawing->pane->focus);
}

void mark_body(const PaneDrawing *drawing, Rect screen) {
  canvas_fill(drawing->canvas, screen, focus_colour(drawing));
}

/* The theme has a pale colour only for the first body. Any other body's own colour gets this share
 * of the stage's. */
#define OTHER_GHOST_FADE 0.87

Colour mark_ghost_colour(const Theme *theme, int body) {
  return body == 0 ? theme->ghost
                   : colour_mix(theme_body_colour(theme, body), theme->stage, OTHER_GHOST_FADE);
}

void mark_ghost(const PaneDrawing *drawing, Rect screen) {
  canvas_fill(drawing->canvas, screen, mark_ghost_colour(drawing->theme, drawing->pane->focus));
  canvas_outline(drawing->canvas, screen, pen(focus_colour(drawing), GHOST_OUTLINE_WIDTH));
}

/* Draws a pale outline of `screen` as far as it lies on `dark`. */
static void outline_pale(const PaneDrawing *drawing, Rect screen, Rect dark) {
  if (rect_meets(screen, dark)) {
    const Rect clip = canvas_clip(drawing->canvas, dark);
    canvas_outline(drawing->canvas, screen, pen(drawing->theme->ghost, MARK_TRIED_WIDTH));
    canvas_unclip(drawing->canvas, clip);
  }
}

static bool is_hit(const PaneShot *pane, int wall) {
  for (int i = 0; i < pane->hit_count; i++) {
    if (pane->hits[i].hit.wall == wall) {
      return true;
    }
  }
  return false;
}

void mark_tried(const PaneDrawing *drawing, Rect screen) {
  /* The dashes are about as dark as the solid body, and as a wall that is not hit. So there they
   * get a pale line under them. */
  const Rect body = stage_body(drawing, drawing->pane->bodies[drawing->pane->focus].rect);
  outline_pale(drawing, screen, rect_grown(body, -MARK_TRIED_WIDTH));
  FOR_WALLS_IN(wall, drawing->scene, to_world_rect(drawing->transform, screen)) {
    if (!is_hit(drawing->pane, wall)) {
      outline_pale(drawing, screen, stage_wall(drawing, wall));
    }
  }
  canvas_outline(drawing->canvas, screen, dashed_pen(drawing->theme->depth, MARK_TRIED_WIDTH));
}

#define SHOULD_BE_OUTLINE_WIDTH 4.0

void mark_should_be(const PaneDrawing *drawing, Rect screen) {
  const Theme *theme = drawing->theme;
  canvas_outline(drawing->canvas, screen, pen(theme->stage, SHOULD_BE_OUTLINE_WIDTH));
  canvas_outline(drawing->canvas, screen, dashed_pen(theme->good, SHOULD_BE_OUTLINE_WIDTH));
  labels_avoid(drawing->labels, screen);
}

/* A hit wall that is no thicker than this would hardly show, so it gets a stronger colour. */
#define HAIRLINE_WALL 4.0
/* A hit wall that is thicker than this is outlined. */
#define OUTLINED_WALL 8.0
#define WALL_OUTLINE_WIDTH 2.0
/* A hit wall that is thicker than this gets a wider outline. */
#define THICK_WALL 20.0
#define THICK_WALL_OUTLINE_WIDTH 3.0

void mark_hit_wall(const PaneDrawing *drawing, Rect screen) {
  const double thickness = fmin(screen.w, screen.h);
  canvas_fill(drawing->canvas, screen,
              thickness > HAIRLINE_WALL ? drawing->theme->wall_hit : drawing->theme->depth);
  if (thickness > OUTLINED_WALL) {
    const double width = thickness > THICK_WALL ? THICK_WALL_OUTLINE_WIDTH : WALL_OUTLINE_WIDTH;
    canvas_outline(drawing->canvas, screen, pen(drawing->theme->wall, width));
  }
}

void mark_overlap(const PaneDrawing *drawing, Rect screen) {
  canvas_fill(drawing->canvas, screen, drawing->theme->wall_hit);
  canvas_hatch(drawing->canvas, screen, drawing->theme->depth);
}

/* The outline of a body in a wall takes this share of its shorter side, up to the widest. */
#define BODY_OUTLINE_SHARE 0.125
#define WIDEST_BODY_OUTLINE 6.0

void mark_body_in_wall(const PaneDrawing *drawing, Rect body, int wall) {
  const Rect box = stage_body(drawing, body);
  canvas_hatch(drawing->canvas, rect_intersection(box, stage_whole_wall(drawing, wall)),
               drawing->theme->wall_hit);
  const double width = fmin(WIDEST_BODY_OUTLINE, fmin(box.w, box.h) * BODY_OUTLINE_SHARE);
  canvas_outline(drawing->canvas, box, pen(focus_colour(drawing), width));
}

/* An arrow's rim is a second arrow under it, which is wider by this much. */
#define ARROW_RIM_EXTRA 3.0
/* The arrow itself ends this far short of its rim's tip, but keeps at least half of its length. */
#define ARROW_TIP_INSET 3.0

void mark_arrow(const PaneDrawing *drawing, Vec from, Vec to, Pen line) {
  canvas_arrow(drawing->canvas, from, to, pen(drawing->theme->stage, line.width + ARROW_RIM_EXTRA));
  const Vec way = vec_between(from, to);
  const double inset = fmin(0.5, ARROW_TIP_INSET / fmax(1, vec_length(way)));
  canvas_arrow(drawing->canvas, from, vec(to.x - way.x * inset, to.y - way.y * inset), line);
}

/* A dimension's ticks reach this far to each side of its line. */
#define TICK 11.0
#define DIMENSION_LINE_WIDTH 4.0
#define DIMENSION_RIM_WIDTH 9.0

static void draw_line_with_ticks(Canvas *canvas, Axis axis, double start, double end, double across,
                                 Pen line) {
  const double low = across - TICK;
  const double high = across + TICK;
  canvas_line(canvas, vec_on(axis, start, across), vec_on(axis, end, across), line);
  canvas_line(canvas, vec_on(axis, start, low), vec_on(axis, start, high), line);
  canvas_line(canvas, vec_on(axis, end, low), vec_on(axis, end, high), line);
}

#define GUIDE_WIDTH 2.0

void mark_guide(const PaneDrawing *drawing, Rect source, double along, Dimension dimension) {
  const Axis axis = dimension.axis;
  const double from = rect_leading_edge(source, axis_other(axis), direction_of(dimension.side));
  if ((dimension.across - from) * dimension.side > 0) {
    canvas_line(drawing->canvas, vec_on(axis, along, from), vec_on(axis, along, dimension.across),
                dashed_pen(drawing->theme->muted, GUIDE_WIDTH));
  }
}

/* Gives a dimension an arrowhead where it runs out of the stage, so that it does not seem to end
 * there. */
static void mark_running_on(const PaneDrawing *drawing, Dimension dimension) {
  const Rect field = drawing->layout->field;
  const Vec from = vec_on(dimension.axis, dimension.from, dimension.across);
  const Vec to = vec_on(dimension.axis, dimension.to, dimension.across);
  if (rect_has_point(field, from) && !rect_has_point(field, to)) {
    canvas_arrow(drawing->canvas, from, rect_nearest_point(field, to),
                 pen(dimension.colour, DIMENSION_LINE_WIDTH));
  }
}

/* Draws a dimension's line and ticks, and returns the box that they fill. */
static Rect mark_dimension_line(const PaneDrawing *drawing, Dimension dimension) {
  const Axis axis = dimension.axis;
  const double across = dimension.across;
  const double start = fmin(dimension.from, dimension.to);
  const double end = fmax(dimension.from, dimension.to);
  /* A rim lets the line show on a dark wall. */
  draw_line_with_ticks(drawing->canvas, axis, start, end, across,
                       pen(drawing->labels->background, DIMENSION_RIM_WIDTH));
  draw_line_with_ticks(drawing->canvas, axis, start, end, across,
                       pen(dimension.colour, DIMENSION_LINE_WIDTH));
  mark_running_on(drawing, dimension);
  const Vec size = vec_on(axis, end - start + DIMENSION_LINE_WIDTH, 2 * TICK);
  return rect_around(vec_on(axis, (start + end) / 2, across), size.x, size.y);
}

/* A dimension on x that is shorter than this keeps all labels this far from its ends. */
#define SHORT_DIMENSION 30.0
/* The label of a short dimension may start this far inside either end of the line. */
#define SHORT_LABEL_INSET 4.0

void mark_dimension_as(const PaneDrawing *drawing, Dimension dimension, const char *text) {
  if (drawing->canvas->wordless) {
    return;
  }
  const Rect line =
      rect_intersection(mark_dimension_line(drawing, dimension), drawing->labels->bounds);
  if (line.w <= 0 || line.h <= 0) {
    return;
  }
  const Axis across = axis_other(dimension.axis);
  Placement placement = {
      .at = {anchor_beside(line, across, dimension.side), anchor_beside(line, dimension.axis, -1),
             anchor_beside(line, dimension.axis, 1), anchor_beside(line, across, -dimension.side)},
      .shuns_walls = dimension.shuns_walls};
  /* A short dimension in line with its label would look like a letter H in the text. */
  if (dimension.axis == AXIS_X && line.w < SHORT_DIMENSION) {
    const double y = placement.at[0].point.y;
    placement.at[1] =
        (Anchor){vec(line.x + line.w - SHORT_LABEL_INSET, y), vec(-1, dimension.side)};
    placement.at[2] = (Anchor){vec(line.x + SHORT_LABEL_INSET, y), vec(1, dimension.side)};
    labels_avoid(drawing->labels,
                 rect(line.x - SHORT_DIMENSION, line.y, line.w + 2 * SHORT_DIMENSION, line.h));
  }
  if (vec_length(dimension.first_choice.side) > 0) {
    placement.at[3] = placement.at[0];
    placement.at[0] = dimension.first_choice;
  }
  labels_avoid(drawing->labels, line);
  labels_add(drawing->labels, text, bold(SIZE_LABEL, dimension.colour, ALIGN_CENTRE), placement);
}

void mark_dimension(const PaneDrawing *drawing, Dimension dimension, const char *word) {
  mark_dimension_as(drawing, dimension, phrase("%s %s", word, LENGTH(dimension.length)).text);
}

Dimension dimension_beside(const PaneDrawing *drawing, Rect screen, Axis axis, double from,
                           double shift, double side, Colour colour) {
  const Axis other = axis_other(axis);
  const Rect bounds = drawing->labels->bounds;
  double across =
      rect_centre(screen).on[other] + side * (screen.size[other] / 2 + DIMENSION_OFFSET);
  if (rect_meets(rect_grown(screen, 1), bounds)) {
    across = number_clamp(across, bounds.pos[other] + TICK, rect_end(bounds, other) - TICK);
  }
  return (Dimension){.axis = axis,
                     .from = to_screen_on(drawing->transform, axis, from),
                     .to = to_screen_on(drawing->transform, axis, from + shift),
                     .length = fabs(shift),
                     .across = across,
                     .side = side,
                     .colour = colour};
}

/* A label begins this far after its `start`, so that two which start at one point do not touch. */
#define LABEL_START_GAP 6.0

Anchor dimension_anchor_from(Dimension dimension, double start, double way) {
  const Axis axis = dimension.axis;
  return (Anchor){vec_on(axis, start + way * LABEL_START_GAP,
                         dimension.across + dimension.side * (TICK + ANCHOR_CLEARANCE)),
                  vec_on(axis, way, dimension.side)};
}

void mark_note(const PaneDrawing *drawing, Rect box, Align align, const char *text) {
  canvas_text_fit(drawing->canvas, box, regular(SIZE_NOTE, drawing->theme->muted, align), text);
}
