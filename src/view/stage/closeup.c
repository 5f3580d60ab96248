/* A close-up draws the stage's own layers again, through a transform of a larger scale. */
#include "view/stage/layers.h"

#include "base/number.h"
#include "view/prose/terms.h"

#include <math.h>

#define BORDER 2.0
#define SMALLEST_SOURCE 10.0
/* Further than this, lines from the source to the panel would cross too much. */
#define LONGEST_LEAD 260.0
/* Large areas are hatched here, and slanted lines are slow to draw. */
#define WIDE_HATCH 28.0
#define LINE_OFFSET 28.0
#define LABEL_OFFSET 15.0
#define PAST_THE_PANEL 20.0

/* Two lines from the source's corners to the panel's, across the space between them. */
static void draw_leads(const Stage *stage, Rect source, Rect panel, Pen line) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Axis across = axis_other(axis);
    const bool after = panel.pos[axis] > source.pos[axis];
    const double from = after ? rect_end(source, axis) : source.pos[axis];
    const double to = after ? panel.pos[axis] : rect_end(panel, axis);
    const double apart = after ? to - from : from - to;
    if (apart > 0 && apart < LONGEST_LEAD) {
      canvas_line(stage->canvas, vec_on(axis, from, source.pos[across]),
                  vec_on(axis, to, panel.pos[across]), line);
      canvas_line(stage->canvas, vec_on(axis, from, rect_end(source, across)),
                  vec_on(axis, to, rect_end(panel, across)), line);
      return;
    }
  }
}

void closeup_draw_source(const Stage *stage, const Closeup *closeup) {
  const Rect exact = closeup_source(closeup, stage->transform);
  const Rect source =
      rect_grown(exact, BORDER + fmax(0, SMALLEST_SOURCE - fmin(exact.w, exact.h)) / 2);
  canvas_outline(stage->canvas, source, pen(stage->theme->text, BORDER));
  draw_leads(stage, source, closeup->panel, pen(stage->theme->muted, 1.5));
  labels_avoid(stage->labels, source);
}

/* Where a hit's dimensions run: past the corner of the boxes, or in a corner of two walls, along
 * the panel's far side. */
static double dimension_across(const Stage *zoomed, const Closeup *closeup,
                               const Contact *contact) {
  const Hit *hit = &contact->hit;
  const Axis across = axis_other(hit->axis);
  const double side = closeup->open[hit->axis];
  const double middle = rect_centre(closeup->panel).on[across];
  const double half = closeup->panel.size[across] / 2;
  if (closeup_is_of_corner(closeup)) {
    return middle + side * (half - (across == AXIS_Y ? 70 : 24));
  }
  const Rect boxes = stage_rect(zoomed, rect_union(hit->tried, contact->end));
  const double edge = side > 0 ? rect_end(boxes, across) : boxes.pos[across];
  const double furthest = half - (across == AXIS_Y ? 66 : 120);
  return number_clamp(edge + side * LINE_OFFSET, middle - furthest, middle + furthest);
}

/* The gap or the depth: `way` is the side of the wall's face that it lies on. */
typedef struct {
  Dimension line;
  double way;
  Phrase text;
  Vec label_size;
} Measure;

/* Beside the line's middle, but wholly on its own side of `divide`. */
static void label_measure(const Stage *zoomed, const Measure *measure, double divide,
                          TextStyle style) {
  const Dimension line = measure->line;
  const Axis axis = line.axis;
  const Vec size = measure->label_size;
  const double reach =
      fmax(((line.from + line.to) / 2 - divide) * measure->way, size.on[axis] / 2 + 2);
  const Vec centre =
      vec_on(axis, divide + measure->way * reach,
             line.across + line.side * (LABEL_OFFSET + size.on[axis_other(axis)] / 2));
  const Rect box = rect_kept_in(rect_around(centre, size.x, size.y), zoomed->labels->bounds);
  const Anchor beside = {vec(rect_centre(box).x, box.y), vec(0, 1)};
  const Anchor opposite = {
      vec_on(axis, rect_centre(box).on[axis], line.across - line.side * LABEL_OFFSET),
      vec_on(axis, 0, -line.side)};
  style.colour = line.colour;
  labels_add(zoomed->labels, measure->text.text, style, (Places){.at = {beside, opposite}});
}

/* A length that does not fit runs off the panel, with no end mark. An arrow would read as a push.
 */
static void draw_measure(const Stage *zoomed, Measure *measure) {
  Dimension *line = &measure->line;
  const Rect bounds = zoomed->labels->bounds;
  const double whole = line->from + measure->way * line->length * zoomed->transform.scale;
  line->to = number_clamp(whole, bounds.pos[line->axis], rect_end(bounds, line->axis));
  if (exceeds(line->length, 0)) {
    Dimension drawn = *line;
    drawn.to += line->to != whole ? measure->way * PAST_THE_PANEL : 0;
    labels_avoid(zoomed->labels, mark_dimension_line(zoomed, drawn));
  }
}

/* The two labels part at the wall's face, or as near to it as lets both into the panel. */
static void label_measures(const Stage *zoomed, Measure *measures, int count) {
  const Axis axis = measures[0].line.axis;
  const Rect bounds = zoomed->labels->bounds;
  TextStyle style = bold(SIZE_LABEL, 0, ALIGN_CENTRE);
  double lowest = 0;
  double highest = 0;
  for (int size = SIZE_LABEL; size >= SIZE_SMALL; size -= 4) {
    style.size = size;
    lowest = bounds.pos[axis];
    highest = rect_end(bounds, axis);
    for (Measure *it = measures; it < measures + count; it++) {
      it->label_size = labels_size(zoomed->canvas, style, it->text.text);
      lowest += it->way < 0 ? it->label_size.on[axis] + 2 : 0;
      highest -= it->way > 0 ? it->label_size.on[axis] + 2 : 0;
    }
    if (lowest <= highest) {
      break;
    }
  }
  for (int i = 0; i < count; i++) {
    label_measure(zoomed, &measures[i], fmax(lowest, fmin(measures[0].line.from, highest)), style);
  }
}

static void draw_measures(const Stage *zoomed, const Closeup *closeup, const Contact *contact) {
  const Hit *hit = &contact->hit;
  const bool inward = closeup_is_of_corner(closeup) && hit->axis == AXIS_Y;
  Dimension depth = {.axis = hit->axis,
                     .from = to_screen_on(zoomed->transform, hit->axis, stage_face(zoomed, hit)),
                     .across = dimension_across(zoomed, closeup, contact),
                     .side = closeup->open[hit->axis] * (inward ? -1 : 1),
                     .length = hit->depth,
                     .colour = zoomed->theme->depth};
  Dimension gap = depth;
  gap.length = hit->gap;
  gap.colour = zoomed->theme->gap;
  Measure measures[] = {
      {.line = depth, .way = hit->direction, .text = phrase("depth %s", LENGTH(hit->depth))},
      {.line = gap, .way = -hit->direction, .text = phrase("gap %s", LENGTH(hit->gap))}};
  const int count = contact_has_gap(contact) ? 2 : 1;
  for (int i = 0; i < count; i++) {
    draw_measure(zoomed, &measures[i]);
  }
  label_measures(zoomed, measures, count);
}

/* In the first corner that the other labels leave free. */
static void name_factor(const Stage *zoomed, double factor) {
  const Rect box = zoomed->labels->bounds;
  const double right = box.x + box.w;
  const double bottom = box.y + box.h;
  const Places corners = {.at = {{vec(right, box.y), vec(-1, 1)},
                                 {vec(right, bottom), vec(-1, -1)},
                                 {vec(box.x, box.y), vec(1, 1)},
                                 {vec(box.x, bottom), vec(1, -1)}}};
  labels_add(zoomed->labels, phrase("×%s", SHOWN(factor)).text,
             bold(SIZE_LABEL, zoomed->theme->text, ALIGN_CENTRE), corners);
}

static void draw_crop(const Stage *zoomed, const Closeup *closeup) {
  const PaneShot *pane = zoomed->pane;
  walls_draw(zoomed);
  walls_draw_hit(zoomed);
  if (closeup->of_tunnel) {
    tunnel_draw_under(zoomed);
    bodies_draw(zoomed);
    tunnel_draw_over(zoomed);
    return;
  }
  bodies_draw(zoomed);
  for (int i = 0; i < pane->contact_count; i++) {
    contact_draw_over(zoomed, &pane->contacts[i]);
  }
  /* The boxes fill much of the crop, so labels may lie on them. */
  labels_begin(zoomed->labels, zoomed->labels->bounds, zoomed->labels->background);
  for (int i = 0; i < pane->contact_count; i++) {
    if (closeup->measures[pane->contacts[i].hit.axis]) {
      draw_measures(zoomed, closeup, &pane->contacts[i]);
    }
  }
}

void closeup_draw(const Stage *stage, const Closeup *closeup) {
  PaneLayout layout = *stage->layout;
  layout.field = closeup->panel;
  layout.transform = closeup->transform;
  Stage zoomed = stage_of(stage->canvas, stage->snapshot, &layout, stage->labels);
  zoomed.magnified = true;
  const Rect clip = canvas_clip(stage->canvas, closeup->panel);
  labels_begin(zoomed.labels, rect_grown(closeup->panel, -8), stage->theme->page);
  canvas_fill(stage->canvas, closeup->panel, stage->theme->page);
  const double usual_hatch = stage->canvas->hatch_spacing;
  stage->canvas->hatch_spacing = WIDE_HATCH;
  draw_crop(&zoomed, closeup);
  stage->canvas->hatch_spacing = usual_hatch;
  name_factor(&zoomed, closeup->factor);
  labels_draw(zoomed.labels, stage->canvas);
  canvas_outline(stage->canvas, closeup->panel, pen(stage->theme->text, BORDER));
  canvas_unclip(stage->canvas, clip);
}
