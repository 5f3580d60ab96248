#include "view/stage.h"

#include "base/number.h"

#include <math.h>

#define SMALLEST_BODY 7.0
#define TICK 11.0
#define SHORT_DIMENSION 30.0
#define DIMENSION_OFFSET 27.0

Stage stage_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout, Labels *labels) {
  return (Stage){.canvas = canvas,
                 .theme = canvas->theme,
                 .snapshot = snapshot,
                 .scene = snapshot->scene,
                 .pane = &snapshot->panes[layout->index],
                 .layout = layout,
                 .transform = layout->transform,
                 .labels = labels};
}

Rect stage_rect(const Stage *stage, Rect world) {
  return to_screen_rect(stage->transform, world);
}

Rect stage_box(const Stage *stage, Rect world) {
  const Rect box = stage_rect(stage, world);
  return rect_around(rect_centre(box), fmax(box.w, SMALLEST_BODY), fmax(box.h, SMALLEST_BODY));
}

Rect stage_wall(const Stage *stage, int wall) {
  const Rect box = stage_rect(stage, scene_wall_rect(stage->scene, wall));
  if (!scene_is_edge(stage->scene, wall)) {
    return box;
  }
  const Rect world = stage_rect(stage, rect(0, 0, stage->scene->size.x, stage->scene->size.y));
  return rect_intersection(box, rect_grown(world, EDGE_BAND));
}

void mark_body(const Stage *stage, Rect screen) {
  canvas_fill(stage->canvas, screen, stage->theme->body);
}

void mark_ghost(const Stage *stage, Rect screen) {
  canvas_fill(stage->canvas, screen, stage->theme->ghost);
  canvas_outline(stage->canvas, screen, pen(stage->theme->body, 2.5));
}

void mark_tried(const Stage *stage, Rect screen) {
  canvas_outline(stage->canvas, screen, dashed_pen(stage->theme->depth, 4));
}

void mark_hit_wall(const Stage *stage, Rect screen) {
  const double thickness = fmin(screen.w, screen.h);
  canvas_fill(stage->canvas, screen, thickness > 4 ? stage->theme->wall_hit : stage->theme->depth);
  if (thickness > 8) {
    canvas_outline(stage->canvas, screen, pen(stage->theme->wall, thickness > 20 ? 3 : 2));
  }
}

void mark_overlap(const Stage *stage, Rect screen) {
  canvas_fill(stage->canvas, screen, stage->theme->wall_hit);
  canvas_hatch(stage->canvas, screen, stage->theme->depth);
}

void mark_body_in_wall(const Stage *stage, Rect body, int wall) {
  const Rect box = stage_box(stage, body);
  mark_overlap(stage,
               rect_intersection(box, stage_rect(stage, scene_wall_rect(stage->scene, wall))));
  canvas_outline(stage->canvas, box, pen(stage->theme->body, fmin(6, fmin(box.w, box.h) / 8)));
}

void mark_arrow(const Stage *stage, Vec from, Vec to, Pen line) {
  canvas_arrow(stage->canvas, from, to, pen(stage->theme->stage, line.width + 3));
  const Vec run = vec_between(from, to);
  const double inset = fmin(0.5, 3 / fmax(1, vec_length(run)));
  canvas_arrow(stage->canvas, from, vec(to.x - run.x * inset, to.y - run.y * inset), line);
}

Rect mark_dimension_line(const Stage *stage, Dimension dimension) {
  const Axis axis = dimension.axis;
  const double across = dimension.across;
  const double start = fmin(dimension.from, dimension.to);
  const double end = fmax(dimension.from, dimension.to);
  for (int pass = 0; pass < 2; pass++) {
    const Pen line = pass == 0 ? pen(stage->labels->background, 7) : pen(dimension.colour, 4);
    canvas_line(stage->canvas, vec_on(axis, start, across), vec_on(axis, end, across), line);
    for (int i = 0; i < 2; i++) {
      const double at = i == 0 ? start : end;
      canvas_line(stage->canvas, vec_on(axis, at, across - TICK), vec_on(axis, at, across + TICK),
                  line);
    }
  }
  const Vec size = vec_on(axis, end - start + 4, 2 * TICK);
  return rect_around(vec_on(axis, (start + end) / 2, across), size.x, size.y);
}

void mark_dimension(const Stage *stage, Dimension dimension, const char *text) {
  const Rect line = rect_intersection(mark_dimension_line(stage, dimension), stage->labels->bounds);
  /* The code view's stage is too small for labels. Its numbers stand beside it. */
  if (line.w <= 0 || line.h <= 0 || stage->snapshot->look.view == VIEW_CODE) {
    return;
  }
  const Axis across = axis_other(dimension.axis);
  Place places[] = {place_beside(line, across, dimension.side),
                    place_beside(line, dimension.axis, -1), place_beside(line, dimension.axis, 1),
                    place_beside(line, across, -dimension.side)};
  /* In a row with its label, a short line would read as one more letter. */
  if (dimension.axis == AXIS_X && line.w < SHORT_DIMENSION) {
    const double y = places[0].point.y;
    places[1] = (Place){vec(line.x + line.w - 4, y), vec(-1, dimension.side)};
    places[2] = (Place){vec(line.x + 4, y), vec(1, dimension.side)};
  }
  labels_avoid(stage->labels, line);
  labels_add(stage->labels, text, bold(SIZE_LABEL, dimension.colour, ALIGN_CENTRE), places, 4);
}

Dimension dimension_beside(const Stage *stage, Rect screen, Axis axis, double from, double to,
                           double side, Colour colour) {
  const Axis other = axis_other(axis);
  const Rect bounds = stage->labels->bounds;
  double across =
      rect_centre(screen).on[other] + side * (screen.size[other] / 2 + DIMENSION_OFFSET);
  if (rect_meets(rect_grown(screen, 1), bounds)) {
    across = number_clamp(across, bounds.pos[other] + TICK, rect_end(bounds, other) - TICK);
  }
  return (Dimension){.axis = axis,
                     .from = to_screen_on(stage->transform, axis, from),
                     .to = to_screen_on(stage->transform, axis, to),
                     .across = across,
                     .side = side,
                     .colour = colour};
}
