/* A close-up draws the stage's own parts again, through a transform of a larger scale. */
#include "view/stage/stage.h"

#include "view/prose/prose.h"

/* The rim hides the corners of what is drawn inside it, as long as this is at most 3.4 rims. */
#define OUTER_RADIUS 27.0
#define SHADOW 9.0
/* Large areas are hatched here, and slanted lines are slow to draw. */
#define WIDE_HATCH 28.0
#define LINE_OFFSET 28.0
#define PAST_THE_PANEL 20.0

/* A body that is hard to find gets a ring of the lens's shape. */
void closeup_mark_stage(const PaneDrawing *drawing, const Closeup *closeup) {
  const BodyShot *body = &drawing->pane->bodies[drawing->pane->focus];
  const Rect box = stage_body(drawing, body->rect);
  if (fmax(box.w, box.h) < WELL_SHOWN) {
    const Rect ring = rect_grown(rect_union(box, stage_body(drawing, body->now.from)), 16);
    canvas_rim(drawing->canvas, ring, 14, pen(drawing->theme->text, 3));
    labels_avoid(drawing->labels, ring);
  }
  labels_reserve(drawing->labels, rect_grown(closeup->panel, SHADOW));
}

/* Where a hit's dimensions run: past the corner of the boxes, or in a corner of two walls, past
 * the other hit's depth. */
static double dimension_across(const PaneDrawing *zoomed, const Closeup *closeup,
                               const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis across = axis_other(hit->axis);
  const double side = closeup->sides[hit->axis];
  const double middle = rect_centre(closeup->panel).on[across];
  const Rect other = closeup_is_of_corner(closeup) ? closeup->hits[across]->hit.tried : hit->tried;
  const Rect boxes = stage_rect(zoomed, rect_union(other, shown_hit->end));
  const double edge = side > 0 ? rect_end(boxes, across) : boxes.pos[across];
  const double half = closeup->panel.size[across] / 2;
  const double label = across == AXIS_Y ? 72 : closeup_is_of_corner(closeup) ? 160 : 210;
  return middle + side * fmin(half - label, fmax(72 - half, side * (edge - middle) + LINE_OFFSET));
}

/* Along the axis, with some air. */
static double label_length(const PaneDrawing *zoomed, Axis axis, Phrase text, double size) {
  return labels_size(zoomed->canvas, bold(size, 0, ALIGN_CENTRE), text.text).on[axis] + 2;
}

/* The two labels of a hit on x stand side by side, and those of one on y beside their line. Where
 * that is too narrow they shrink, or they would be put far from it. */
static double label_size(const PaneDrawing *zoomed, Dimension line, Phrase depth, Phrase gap) {
  const Rect bounds = zoomed->labels->bounds;
  const double a = label_length(zoomed, AXIS_X, depth, SIZE_LABEL);
  const double b = label_length(zoomed, AXIS_X, gap, SIZE_LABEL);
  const double edge = rect_leading_edge(bounds, AXIS_X, direction_of(line.side));
  const double share =
      line.axis == AXIS_X ? (bounds.w - 8) / (a + b) : (fabs(edge - line.across) - 20) / fmax(a, b);
  return number_clamp(floor(SIZE_LABEL * share), SIZE_SMALL, SIZE_LABEL);
}

/* The label is beside the middle of what shows of the line, but wholly on the line's own side of
 * `parting`. A length that does not fit runs off the panel: an arrow would read as a push. */
static void draw_from_face(const PaneDrawing *zoomed, Dimension line, double way, double parting,
                           Phrase text, double size) {
  const double edge = rect_leading_edge(zoomed->labels->bounds, line.axis, direction_of(way));
  const double room = (edge - line.from) * way;
  const double length = line.length * zoomed->transform.scale;
  line.to = line.from + way * (length > room ? room + PAST_THE_PANEL : length);
  if (exceeds(line.length, 0)) {
    labels_avoid(zoomed->labels, mark_dimension_line(zoomed, line));
  }
  const double spare = (line.from - parting) * way +
                       (fmin(length, room) - label_length(zoomed, line.axis, text, size)) / 2;
  const double start = parting + way * fmax(0, spare - 1);
  Dimension opposite = line;
  opposite.side = -line.side;
  Rect own_side = zoomed->labels->bounds;
  own_side.pos[line.axis] = fmin(parting, edge);
  own_side.size[line.axis] = fabs(edge - parting);
  labels_add(zoomed->labels, text.text, bold(size, line.colour, ALIGN_CENTRE),
             (Placement){.at = {dimension_anchor_from(line, start, way),
                                dimension_anchor_from(opposite, start, way)},
                         .within = own_side});
}

static void draw_depth_and_gap(const PaneDrawing *zoomed, const Closeup *closeup,
                               const ShownHit *shown_hit) {
  const Hit *hit = &shown_hit->hit;
  const Axis axis = hit->axis;
  const double way = hit->direction;
  const double face = rect_face(scene_wall_rect(zoomed->scene, hit->wall), axis, hit->direction);
  Dimension line = {.axis = axis,
                    .from = to_screen_on(zoomed->transform, axis, face),
                    .across = dimension_across(zoomed, closeup, shown_hit),
                    .side = closeup->sides[axis],
                    .length = hit->depth,
                    .colour = zoomed->theme->depth};
  const Phrase depth = phrase("depth %s", LENGTH(hit->depth));
  const Phrase gap = phrase("gap %s", LENGTH(hit->gap));
  const double size = label_size(zoomed, line, depth, gap);
  /* The two labels part at the wall's face, or as near to it as lets both into the panel. */
  const Rect bounds = zoomed->labels->bounds;
  const double first =
      way * rect_face(bounds, axis, hit->direction) + label_length(zoomed, axis, gap, size);
  const double last = way * rect_leading_edge(bounds, axis, hit->direction) -
                      label_length(zoomed, axis, depth, size);
  const double parting = way * fmin(fmax(way * line.from, first), last);
  draw_from_face(zoomed, line, way, parting, depth, size);
  if (shown_hit_has_gap(shown_hit)) {
    line.length = hit->gap;
    line.colour = zoomed->theme->gap;
    draw_from_face(zoomed, line, -way, parting, gap, size);
  }
}

/* In the first corner that the other labels leave free. */
static void name_factor(const PaneDrawing *zoomed, double factor) {
  const Rect box = zoomed->labels->bounds;
  const double right = box.x + box.w;
  const double bottom = box.y + box.h;
  const Placement corners = {.at = {{vec(box.x, box.y), vec(1, 1)},
                                    {vec(right, box.y), vec(-1, 1)},
                                    {vec(right, bottom), vec(-1, -1)},
                                    {vec(box.x, bottom), vec(1, -1)}}};
  labels_add(zoomed->labels, phrase("×%s", SHOWN(factor)).text,
             regular(SIZE_LABEL, zoomed->theme->text, ALIGN_CENTRE), corners);
}

static void draw_contents(const PaneDrawing *zoomed, const Closeup *closeup) {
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
    zoomed->labels->lit_walls[i] = stage_wall(zoomed, pane->hits[i].hit.wall);
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (closeup->hits[axis] != NULL) {
      draw_depth_and_gap(zoomed, closeup, closeup->hits[axis]);
    }
  }
}

/* It floats above the scene, as no wall does. The shadow is one rim, since rims are slow. */
static void draw_shadow(const PaneDrawing *drawing, Rect panel) {
  canvas_rim(drawing->canvas, rect_moved(rect_grown(panel, 4), vec(0, SHADOW / 2)), OUTER_RADIUS,
             pen(colour_mix(drawing->theme->stage, drawing->theme->text, 0.16), 11));
}

void closeup_draw(const PaneDrawing *drawing, const Closeup *closeup) {
  const Rect glass = rect_grown(closeup->panel, -CLOSEUP_RIM);
  const PaneLayout layout = {
      .index = drawing->layout->index, .field = glass, .transform = closeup->transform};
  Labels labels = {.bounds = rect_grown(glass, -4), .background = drawing->theme->background};
  PaneDrawing zoomed = pane_drawing_of(drawing->canvas, drawing->snapshot, &layout);
  zoomed.labels = &labels;
  zoomed.magnified = true;
  draw_shadow(drawing, closeup->panel);
  const Rect clip = canvas_clip(drawing->canvas, glass);
  canvas_fill(drawing->canvas, glass, drawing->theme->background);
  const double usual_hatch = drawing->canvas->hatch_spacing;
  drawing->canvas->hatch_spacing = WIDE_HATCH;
  draw_contents(&zoomed, closeup);
  drawing->canvas->hatch_spacing = usual_hatch;
  name_factor(&zoomed, closeup->factor);
  labels_draw(&labels, drawing->canvas);
  canvas_unclip(drawing->canvas, clip);
  canvas_rim(drawing->canvas, closeup->panel, OUTER_RADIUS - CLOSEUP_RIM / 2,
             pen(drawing->theme->text, CLOSEUP_RIM + 1));
}
