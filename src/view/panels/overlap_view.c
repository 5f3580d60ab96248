/* The overlap view shows the overlap test itself. The box and a wall each cast a shadow on both
 * axes, and they overlap only if their shadows do on both. Lengths are in canvas units. */
#include "view/panels/panels.h"

#include "view/prose/prose.h"

#include <math.h>

/* Each axis has a strip with two lanes: one for the box's shadow and one for the wall's. */
#define OVERLAP_LANE_WIDTH 16.0
#define OVERLAP_LANE_GAP 4.0
#define OVERLAP_STRIP_WIDTH (2 * OVERLAP_LANE_WIDTH + OVERLAP_LANE_GAP)
#define OVERLAP_STRIP_OFFSET 8.0 /* A strip lies this far outside the field. */
#define OVERLAP_RAY_WIDTH 2.0
#define OVERLAP_OUTLINE_WIDTH 3.0

/* The colours of the rays and the strips are mixed with these shares of the stage's colour. */
#define OVERLAP_RAY_FADE 0.55
#define OVERLAP_STRIP_FADE 0.6

/* Returns the strip in which the shadows on this axis lie. The strip for x is under the field, and
 * the strip for y is left of it. */
static Rect axis_strip(const PaneDrawing *drawing, Axis axis) {
  const Rect field = drawing->layout->field;
  return axis == AXIS_X
             ? rect(field.x, field.y + field.h + OVERLAP_STRIP_OFFSET, field.w, OVERLAP_STRIP_WIDTH)
             : rect(field.x - 2 * OVERLAP_LANE_WIDTH - (OVERLAP_LANE_GAP + OVERLAP_STRIP_OFFSET),
                    field.y, OVERLAP_STRIP_WIDTH, field.h);
}

static Rect shadow_in(Rect strip, Rect screen, Axis axis) {
  Rect shadow = strip;
  shadow.pos[axis] = screen.pos[axis];
  shadow.size[axis] = screen.size[axis];
  return rect_intersection(shadow, strip);
}

/* Draws a line from each end of a rectangle toward the strip in which its shadow on `axis` lies. */
static void draw_rays(const PaneDrawing *drawing, Rect screen, Axis axis, Colour colour) {
  const Axis across = axis_other(axis);
  const Rect field = drawing->layout->field;
  const double from = axis == AXIS_X ? rect_end(screen, AXIS_Y) : screen.x;
  const double to = axis == AXIS_X ? rect_end(field, across) : field.x;
  const Pen ray =
      pen(colour_mix(colour, drawing->theme->stage, OVERLAP_RAY_FADE), OVERLAP_RAY_WIDTH);
  canvas_line(drawing->canvas, vec_on(axis, screen.pos[axis], from),
              vec_on(axis, screen.pos[axis], to), ray);
  canvas_line(drawing->canvas, vec_on(axis, rect_end(screen, axis), from),
              vec_on(axis, rect_end(screen, axis), to), ray);
}

static void draw_shadows(const PaneDrawing *drawing, Axis axis, Rect box, Rect wall) {
  const Theme *theme = drawing->theme;
  const Axis across = axis_other(axis);
  const Rect strip = axis_strip(drawing, axis);
  Rect lanes[] = {strip, strip};
  lanes[0].size[across] = lanes[1].size[across] = OVERLAP_LANE_WIDTH;
  /* The box has lane 0, which is the one nearer to the field, and the wall has lane 1. */
  lanes[axis == AXIS_X ? 1 : 0].pos[across] += OVERLAP_LANE_WIDTH + OVERLAP_LANE_GAP;
  canvas_fill(drawing->canvas, strip, colour_mix(theme->border, theme->stage, OVERLAP_STRIP_FADE));
  canvas_fill(drawing->canvas, shadow_in(lanes[0], box, axis), theme->body);
  canvas_fill(drawing->canvas, shadow_in(lanes[1], wall, axis), theme->wall);
  if (drawing->pane->overlap.overlaps_on[axis]) {
    const Rect common =
        rect_intersection(shadow_in(strip, box, axis), shadow_in(strip, wall, axis));
    mark_overlap(drawing, common);
    canvas_outline(drawing->canvas, common, pen(theme->depth, OVERLAP_OUTLINE_WIDTH));
  }
}

static void draw_boxes(const PaneDrawing *drawing, const OverlapTest *test) {
  const Rect clip = canvas_clip(drawing->canvas, drawing->layout->field);
  const Rect box = stage_body(drawing, test->box);
  for (Axis axis = AXIS_X; axis <= AXIS_Y && test->wall != NO_WALL; axis++) {
    draw_rays(drawing, box, axis, drawing->theme->body);
    draw_rays(drawing, stage_wall(drawing, test->wall), axis, drawing->theme->wall);
  }
  if (test->overlaps) {
    mark_hit_wall(drawing, stage_wall(drawing, test->wall));
  }
  mark_body(drawing, box);
  if (test->overlaps) {
    mark_body_in_wall(drawing, test->box, test->wall);
  }
  canvas_unclip(drawing->canvas, clip);
}

static Phrase axis_result(const OverlapTest *test, Axis axis) {
  const bool flush = test->comparisons[axis][0].equal || test->comparisons[axis][1].equal;
  if (test->overlaps_on[axis]) {
    return phrase("%s: overlap", term_axis(axis));
  }
  return phrase("%s: %s", term_axis(axis), flush ? "touch" : "apart");
}

static const char *test_result(const OverlapTest *test) {
  if (test->overlaps) {
    return "Overlap";
  }
  return test->touches ? "Touching: no overlap" : "No overlap";
}

Phrase overlap_view_describe(const OverlapTest *test) {
  Phrase words = phrase("%s.", test_result(test));
  for (Axis axis = AXIS_X; axis <= AXIS_Y && test->wall != NO_WALL; axis++) {
    phrase_add(&words, " On %s.", axis_result(test, axis).text);
    for (int i = 0; i < 2; i++) {
      const Comparison *comparison = &test->comparisons[axis][i];
      phrase_add(&words, " %s is %s.", term_compared(comparison, i).text,
                 comparison->holds ? "true" : "false");
    }
  }
  return words;
}

#define OVERLAP_RULE_WIDTH 2.0
#define OVERLAP_RESULT_HEIGHT 72.0
/* These are the widths of the table's columns. The comparison in numbers takes the rest. */
#define OVERLAP_AXIS_COLUMN 190.0
#define OVERLAP_LEAST_LETTERS_COLUMN 310.0
#define OVERLAP_TRUTH_COLUMN 96.0

/* Draws the two comparisons of one axis, each in letters, in numbers, and as "true" or "false". */
static void draw_axis_rows(const PaneDrawing *drawing, Rect box, Axis axis) {
  const OverlapTest *test = &drawing->pane->overlap;
  const Theme *theme = drawing->theme;
  const Comparison *comparisons = test->comparisons[axis];
  Canvas *canvas = drawing->canvas;
  canvas_fill(canvas,
              rect(box.x, box.y + box.h - OVERLAP_RULE_WIDTH / 2, box.w, OVERLAP_RULE_WIDTH),
              theme->border);
  canvas_text_fit(
      canvas, rect_cut_left(&box, OVERLAP_AXIS_COLUMN),
      bold(SIZE_LABEL, test->overlaps_on[axis] ? theme->depth : theme->text, ALIGN_LEFT),
      axis_result(test, axis).text);
  const double height = box.h / 2;
  for (int i = 0; i < 2; i++) {
    const Comparison *comparison = &comparisons[i];
    Rect row = rect_cut_top(&box, height);
    canvas_text_fit(canvas, rect_cut_right(&row, OVERLAP_TRUTH_COLUMN),
                    bold(SIZE_LABEL, comparison->holds ? theme->good : theme->danger, ALIGN_RIGHT),
                    comparison->holds ? "true" : "false");
    canvas_text_fit(canvas, rect_cut_left(&row, fmax(OVERLAP_LEAST_LETTERS_COLUMN, row.w / 2)),
                    regular(SIZE_SENTENCE, theme->text, ALIGN_LEFT), term_comparison(axis, i));
    canvas_text_fit(canvas, row, bold(SIZE_LABEL, theme->text, ALIGN_CENTRE),
                    term_compared(comparison, i).text);
  }
}

static void draw_comparisons(const PaneDrawing *drawing, const OverlapTest *test) {
  Rect box = drawing->layout->detail;
  canvas_text_fit(
      drawing->canvas, rect_cut_bottom(&box, OVERLAP_RESULT_HEIGHT),
      bold(SIZE_HEADING, test->overlaps ? drawing->theme->depth : drawing->theme->text, ALIGN_LEFT),
      test_result(test));
  const double height = box.h / AXIS_COUNT;
  for (Axis axis = AXIS_X; axis <= AXIS_Y && test->wall != NO_WALL; axis++) {
    draw_axis_rows(drawing, rect_cut_top(&box, height), axis);
  }
}

/* The middle of an axis's letter lies this far past the end of its strip. */
#define OVERLAP_X_LETTER_OFFSET 16.0
#define OVERLAP_Y_LETTER_OFFSET 20.0
/* The "x" has no capital's height, so it is raised by this much to look centred. */
#define OVERLAP_X_LETTER_RISE 4.0

void overlap_view_draw(const PaneDrawing *drawing) {
  const OverlapTest *test = &drawing->pane->overlap;
  draw_boxes(drawing, test);
  if (drawing->layout->detail.w == 0) {
    return;
  }
  const Rect wall =
      test->wall == NO_WALL ? rect(0, 0, 0, 0) : stage_whole_wall(drawing, test->wall);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    draw_shadows(drawing, axis, stage_body(drawing, test->box), wall);
    const Rect strip = axis_strip(drawing, axis);
    const Vec name = axis == AXIS_X
                         ? vec(strip.x + strip.w + OVERLAP_X_LETTER_OFFSET,
                               rect_centre(strip).y - OVERLAP_X_LETTER_RISE)
                         : vec(rect_centre(strip).x, strip.y + strip.h + OVERLAP_Y_LETTER_OFFSET);
    canvas_text_draw(drawing->canvas, name, bold(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE),
                     term_axis(axis));
  }
  draw_comparisons(drawing, test);
}
