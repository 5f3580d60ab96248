#include "view/panels/panels.h"

#include "view/prose/prose.h"

#include <math.h>

#define BAR 16.0

/* The strip in which the shadows on this axis lie: under the field, or left of it. */
static Rect axis_strip(const PaneDrawing *drawing, Axis axis) {
  const Rect field = drawing->layout->field;
  return axis == AXIS_X ? rect(field.x, field.y + field.h + 8, field.w, 2 * BAR + 4)
                        : rect(field.x - 2 * BAR - 12, field.y, 2 * BAR + 4, field.h);
}

static Rect shadow_in(Rect strip, Rect screen, Axis axis) {
  Rect shadow = strip;
  shadow.pos[axis] = screen.pos[axis];
  shadow.size[axis] = screen.size[axis];
  return rect_intersection(shadow, strip);
}

static void draw_rays(const PaneDrawing *drawing, Rect screen, Axis axis, Colour colour) {
  const Axis across = axis_other(axis);
  const Rect field = drawing->layout->field;
  const double from = axis == AXIS_X ? rect_end(screen, AXIS_Y) : screen.x;
  const double to = axis == AXIS_X ? rect_end(field, across) : field.x;
  const Pen ray = pen(colour_mix(colour, drawing->theme->stage, 0.55), 2);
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
  lanes[0].size[across] = lanes[1].size[across] = BAR;
  lanes[axis == AXIS_X].pos[across] += BAR + 4;
  canvas_fill(drawing->canvas, strip, colour_mix(theme->border, theme->stage, 0.6));
  canvas_fill(drawing->canvas, shadow_in(lanes[0], box, axis), theme->body);
  canvas_fill(drawing->canvas, shadow_in(lanes[1], wall, axis), theme->wall);
  if (drawing->pane->overlap.overlaps_on[axis]) {
    const Rect common =
        rect_intersection(shadow_in(strip, box, axis), shadow_in(strip, wall, axis));
    mark_overlap(drawing, common);
    canvas_outline(drawing->canvas, common, pen(theme->depth, 3));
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

static Phrase axis_verdict(const OverlapTest *test, Axis axis) {
  const bool flush = test->comparisons[axis][0].equal || test->comparisons[axis][1].equal;
  return phrase("%s: %s", term_axis(axis),
                test->overlaps_on[axis] ? "overlap"
                : flush                 ? "touch"
                                        : "apart");
}

static const char *verdict(const OverlapTest *test) {
  return test->overlaps ? "Overlap" : test->touches ? "Touching: no overlap" : "No overlap";
}

Phrase overlap_view_describe(const OverlapTest *test) {
  Phrase words = phrase("%s.", verdict(test));
  for (Axis axis = AXIS_X; axis <= AXIS_Y && test->wall != NO_WALL; axis++) {
    phrase_add(&words, " On %s.", axis_verdict(test, axis).text);
    for (int i = 0; i < 2; i++) {
      const Comparison *comparison = &test->comparisons[axis][i];
      phrase_add(&words, " %s is %s.", term_compared(comparison, i).text,
                 comparison->holds ? "true" : "false");
    }
  }
  return words;
}

static void draw_axis_rows(const PaneDrawing *drawing, Rect box, Axis axis) {
  const OverlapTest *test = &drawing->pane->overlap;
  const Theme *theme = drawing->theme;
  const Comparison *comparisons = test->comparisons[axis];
  Canvas *canvas = drawing->canvas;
  canvas_fill(canvas, rect(box.x, box.y + box.h - 1, box.w, 2), theme->border);
  canvas_text_fit(
      canvas, rect_cut_left(&box, 190),
      bold(SIZE_LABEL, test->overlaps_on[axis] ? theme->depth : theme->text, ALIGN_LEFT),
      axis_verdict(test, axis).text);
  const double height = box.h / 2;
  for (int i = 0; i < 2; i++) {
    const Comparison *comparison = &comparisons[i];
    Rect row = rect_cut_top(&box, height);
    canvas_text_fit(canvas, rect_cut_right(&row, 96),
                    bold(SIZE_LABEL, comparison->holds ? theme->good : theme->danger, ALIGN_RIGHT),
                    comparison->holds ? "true" : "false");
    canvas_text_fit(canvas, rect_cut_left(&row, fmax(310, row.w / 2)),
                    regular(SIZE_SENTENCE, theme->text, ALIGN_LEFT), term_comparison(axis, i));
    canvas_text_fit(canvas, row, bold(SIZE_LABEL, theme->text, ALIGN_CENTRE),
                    term_compared(comparison, i).text);
  }
}

static void draw_comparisons(const PaneDrawing *drawing, const OverlapTest *test) {
  Rect box = drawing->layout->detail;
  canvas_text_fit(
      drawing->canvas, rect_cut_bottom(&box, 72),
      bold(SIZE_HEADING, test->overlaps ? drawing->theme->depth : drawing->theme->text, ALIGN_LEFT),
      verdict(test));
  const double height = box.h / AXIS_COUNT;
  for (Axis axis = AXIS_X; axis <= AXIS_Y && test->wall != NO_WALL; axis++) {
    draw_axis_rows(drawing, rect_cut_top(&box, height), axis);
  }
}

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
    const Vec name = axis == AXIS_X ? vec(strip.x + strip.w + 16, rect_centre(strip).y - 4)
                                    : vec(rect_centre(strip).x, strip.y + strip.h + 20);
    canvas_text_draw(drawing->canvas, name, bold(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE),
                     term_axis(axis));
  }
  draw_comparisons(drawing, test);
}
