/* A close-up draws the stage's own parts again, through a transform of a larger scale. */
#include "view/stage/drawing.h"

#include "view/prose/prose.h"

#define BORDER 2.0
#define SMALLEST_CROP 10.0
/* Further than this, lines from the crop to the panel would cross too much. */
#define LONGEST_LEAD 260.0
/* Large areas are hatched here, and slanted lines are slow to draw. */
#define WIDE_HATCH 28.0
#define LINE_OFFSET 28.0
#define PAST_THE_PANEL 20.0

/* Two lines from the crop's corners to the panel's, across the space between them. */
static void draw_leads(const Stage *stage, Rect crop, Rect panel, Pen line) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Axis across = axis_other(axis);
    const bool after = panel.pos[axis] > crop.pos[axis];
    const double from = after ? rect_end(crop, axis) : crop.pos[axis];
    const double to = after ? panel.pos[axis] : rect_end(panel, axis);
    const double apart = after ? to - from : from - to;
    if (apart > 0 && apart < LONGEST_LEAD) {
      canvas_line(stage->canvas, vec_on(axis, from, crop.pos[across]),
                  vec_on(axis, to, panel.pos[across]), line);
      canvas_line(stage->canvas, vec_on(axis, from, rect_end(crop, across)),
                  vec_on(axis, to, rect_end(panel, across)), line);
      return;
    }
  }
}

void closeup_draw_crop_frame(const Stage *stage, const Closeup *closeup) {
  const Rect exact = closeup->crop;
  const Rect crop = rect_grown(exact, BORDER + fmax(0, SMALLEST_CROP - fmin(exact.w, exact.h)) / 2);
  canvas_outline(stage->canvas, crop, pen(stage->theme->text, BORDER));
  draw_leads(stage, crop, closeup->panel, pen(stage->theme->muted, 1.5));
  labels_avoid(stage->labels, crop);
  labels_reserve(stage->labels, closeup->panel);
}

/* Where a hit's dimensions run: past the corner of the boxes, or in a corner of two walls, along
 * the panel's far side. */
static double dimension_across(const Stage *zoomed, const Closeup *closeup,
                               const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis across = axis_other(hit->axis);
  const double side = closeup->sides[hit->axis];
  const double middle = rect_centre(closeup->panel).on[across];
  const double half = closeup->panel.size[across] / 2;
  if (closeup_is_of_corner(closeup)) {
    return middle + side * (half - (across == AXIS_Y ? 70 : 24));
  }
  const Rect boxes = stage_rect(zoomed, rect_union(hit->tried, shown_hit->end));
  const double edge = side > 0 ? rect_end(boxes, across) : boxes.pos[across];
  const double furthest = half - (across == AXIS_Y ? 66 : 120);
  return number_clamp(edge + side * LINE_OFFSET, middle - furthest, middle + furthest);
}

/* Along the axis, with some air. */
static double label_length(const Stage *zoomed, Axis axis, Phrase text) {
  return labels_size(zoomed->canvas, bold(SIZE_LABEL, 0, ALIGN_CENTRE), text.text).on[axis] + 2;
}

/* The label is beside the middle of what shows of the line, but wholly on the line's own side of
 * `parting`. A length that does not fit runs off the panel: an arrow would read as a push. */
static void draw_from_face(const Stage *zoomed, Dimension line, double way, double parting,
                           Phrase text) {
  const double edge = rect_leading_edge(zoomed->labels->bounds, line.axis, direction_of(way));
  const double room = (edge - line.from) * way;
  const double length = line.length * zoomed->transform.scale;
  line.to = line.from + way * (length > room ? room + PAST_THE_PANEL : length);
  if (exceeds(line.length, 0)) {
    labels_avoid(zoomed->labels, mark_dimension_line(zoomed, line));
  }
  const double spare = (line.from - parting) * way +
                       (fmin(length, room) - label_length(zoomed, line.axis, text)) / 2;
  const double start = parting + way * fmax(0, spare - 1);
  Dimension opposite = line;
  opposite.side = -line.side;
  labels_add(zoomed->labels, text.text, bold(SIZE_LABEL, line.colour, ALIGN_CENTRE),
             (Placement){.at = {dimension_anchor_from(line, start, way),
                                dimension_anchor_from(opposite, start, way)}});
}

static void draw_depth_and_gap(const Stage *zoomed, const Closeup *closeup,
                               const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis axis = hit->axis;
  const double way = hit->direction;
  const double face = rect_face(scene_wall_rect(zoomed->scene, hit->wall), axis, hit->direction);
  const bool inward = closeup_is_of_corner(closeup) && axis == AXIS_Y;
  Dimension line = {.axis = axis,
                    .from = to_screen_on(zoomed->transform, axis, face),
                    .across = dimension_across(zoomed, closeup, shown_hit),
                    .side = closeup->sides[axis] * (inward ? -1 : 1),
                    .length = hit->depth,
                    .colour = zoomed->theme->depth};
  const Phrase depth = phrase("depth %s", LENGTH(hit->depth));
  const Phrase gap = phrase("gap %s", LENGTH(hit->gap));
  /* The two labels part at the wall's face, or as near to it as lets both into the panel. */
  const Rect bounds = zoomed->labels->bounds;
  const double first =
      way * rect_face(bounds, axis, hit->direction) + label_length(zoomed, axis, gap);
  const double last =
      way * rect_leading_edge(bounds, axis, hit->direction) - label_length(zoomed, axis, depth);
  const double parting = way * fmin(fmax(way * line.from, first), last);
  draw_from_face(zoomed, line, way, parting, depth);
  if (shown_hit_has_gap(shown_hit)) {
    line.length = hit->gap;
    line.colour = zoomed->theme->gap;
    draw_from_face(zoomed, line, -way, parting, gap);
  }
}

/* In the first corner that the other labels leave free. */
static void name_factor(const Stage *zoomed, double factor) {
  const Rect box = zoomed->labels->bounds;
  const double right = box.x + box.w;
  const double bottom = box.y + box.h;
  const Placement corners = {.at = {{vec(right, box.y), vec(-1, 1)},
                                    {vec(right, bottom), vec(-1, -1)},
                                    {vec(box.x, box.y), vec(1, 1)},
                                    {vec(box.x, bottom), vec(1, -1)}}};
  labels_add(zoomed->labels, phrase("×%s", SHOWN(factor)).text,
             bold(SIZE_LABEL, zoomed->theme->text, ALIGN_CENTRE), corners);
}

static void draw_contents(const Stage *zoomed, const Closeup *closeup) {
  const PaneShot *pane = zoomed->pane;
  walls_draw(zoomed);
  walls_draw_hit(zoomed);
  if (closeup->tunnel != NULL) {
    tunnel_draw_under(zoomed);
    bodies_draw(zoomed);
    tunnel_draw_over(zoomed);
    return;
  }
  bodies_draw(zoomed);
  for (int i = 0; i < pane->hit_count; i++) {
    shown_hit_draw_tried(zoomed, &pane->hits[i]);
  }
  /* The boxes fill much of the crop, so labels may lie on them. */
  zoomed->labels->obstacle_count = 0;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (closeup->hits[axis] != NULL) {
      draw_depth_and_gap(zoomed, closeup, closeup->hits[axis]);
    }
  }
}

void closeup_draw(const Stage *stage, const Closeup *closeup) {
  const PaneLayout layout = {
      .index = stage->layout->index, .field = closeup->panel, .transform = closeup->transform};
  Labels labels = {.bounds = rect_grown(closeup->panel, -8), .background = stage->theme->page};
  Stage zoomed = stage_of(stage->canvas, stage->snapshot, &layout);
  zoomed.labels = &labels;
  zoomed.magnified = true;
  const Rect clip = canvas_clip(stage->canvas, closeup->panel);
  canvas_fill(stage->canvas, closeup->panel, stage->theme->page);
  const double usual_hatch = stage->canvas->hatch_spacing;
  stage->canvas->hatch_spacing = WIDE_HATCH;
  draw_contents(&zoomed, closeup);
  stage->canvas->hatch_spacing = usual_hatch;
  name_factor(&zoomed, closeup->factor);
  labels_draw(&labels, stage->canvas);
  canvas_outline(stage->canvas, closeup->panel, pen(stage->theme->text, BORDER));
  canvas_unclip(stage->canvas, clip);
}
