#include "view/closeup.h"

#include "view/contact.h"
#include "view/wording.h"

#include <math.h>

#define LABEL_ROW 46.0
#define DIMENSION_ROW 30.0
/* Further than this, lines from the contact to the panel would cross too much. */
#define LONGEST_LEAD 130.0

static double face_of(const Stage *stage, const Hit *hit) {
  return rect_face(scene_wall_rect(stage->scene, hit->wall), hit->axis, hit->direction);
}

/* The part of the panel that shows the boxes. The rest is for the dimensions. */
static Rect picture_band(Rect panel, Axis axis) {
  Rect band = rect_grown(panel, -2);
  if (axis == AXIS_X) {
    rect_cut_top(&band, LABEL_ROW + DIMENSION_ROW);
    rect_cut_bottom(&band, LABEL_ROW + DIMENSION_ROW);
  } else {
    rect_cut_left(&band, 12);
    rect_cut_right(&band, 152);
  }
  return band;
}

static Transform magnifier(const Stage *stage, const Hit *hit, const Closeup *closeup) {
  const Axis axis = hit->axis;
  const Axis across = axis_other(axis);
  const Rect band = picture_band(closeup->panel, axis);
  const Vec middle = vec_on(axis, face_of(stage, hit) + closeup->shift * (double)hit->direction,
                            rect_centre(hit->tried).on[across]);
  const double squeezed =
      fmin(fmax(closeup->zoom * hit->tried.size[across], 40), band.size[across] * 0.72) /
      hit->tried.size[across];
  const Vec scale = vec_on(axis, closeup->zoom, squeezed);
  const Vec centre = rect_centre(band);
  return (Transform){scale, vec(centre.x - middle.x * scale.x, centre.y - middle.y * scale.y)};
}

void closeup_draw_source(const Stage *stage, const Contact *contact, const Closeup *closeup) {
  const Hit *hit = &contact->hit;
  const Axis axis = hit->axis;
  const Vec middle = vec_on(axis, face_of(stage, hit) + closeup->shift * (double)hit->direction,
                            rect_centre(hit->tried).on[axis_other(axis)]);
  const double scale = stage->transform.scale.x;
  const Vec size = vec_on(axis, fmax(24, closeup->panel.size[axis] / closeup->zoom * scale),
                          hit->tried.size[axis_other(axis)] * scale + 32);
  const Rect source = rect_around(to_screen(stage->transform, middle), size.x, size.y);
  const Pen thin = pen(stage->theme->muted, 1.5);
  canvas_frame(stage->canvas, source, 6, thin);

  const Rect panel = closeup->panel;
  const bool to_right = panel.x > rect_end(source, AXIS_X);
  const double from = to_right ? rect_end(source, AXIS_X) : source.x;
  const double to = to_right ? panel.x : rect_end(panel, AXIS_X);
  const bool apart = to_right || rect_end(panel, AXIS_X) < source.x;
  const bool level = source.y >= panel.y && rect_end(source, AXIS_Y) <= rect_end(panel, AXIS_Y);
  if (apart && level && fabs(to - from) < LONGEST_LEAD && stage->pane->contact_count == 1) {
    canvas_line(stage->canvas, vec(from, source.y + 3), vec(to, panel.y + 10), thin);
    canvas_line(stage->canvas, vec(from, source.y + source.h - 3), vec(to, panel.y + panel.h - 10),
                thin);
  }
}

static void draw_boxes(const Stage *zoomed, const Contact *contact, Rect band) {
  const Hit *hit = &contact->hit;
  const Rect wall = stage_rect(zoomed, scene_wall_rect(zoomed->scene, hit->wall));
  const Rect tried = stage_rect(zoomed, hit->tried);
  const Rect answered = stage_rect(zoomed, contact_answered_rect(contact));
  const Rect now = zoomed->pane->bodies[zoomed->pane->focus].rect;
  const Rect clip = canvas_clip(zoomed->canvas, band);
  const Rect seen = to_world_rect(zoomed->transform, band);
  for (int i = 0; i < zoomed->scene->wall_count; i++) {
    if (i != hit->wall && rect_meets(seen, zoomed->scene->walls[i].rect)) {
      canvas_fill(zoomed->canvas, stage_wall(zoomed, i), zoomed->theme->wall);
    }
  }
  mark_hit_wall(zoomed, wall);
  if (exceeds(fabs(now.pos[hit->axis] - contact->end.pos[hit->axis]), 0)) {
    mark_ghost(zoomed, answered);
  } else {
    mark_body(zoomed, answered);
  }
  if (hit->depth > 0) {
    mark_overlap(zoomed, rect_intersection(tried, wall));
  }
  if (contact_stays_at_tried(contact)) {
    canvas_outline(zoomed->canvas, tried, pen(zoomed->theme->body, 6));
  } else {
    mark_tried(zoomed, tried);
  }
  canvas_unclip(zoomed->canvas, clip);
}

/* Over the band for the depth, under it for the gap. */
static void label_beside_x(const Stage *zoomed, Dimension line, const char *word, double length,
                           Rect panel) {
  TextStyle style = bold(SIZE_LABEL, line.colour, ALIGN_CENTRE);
  const Phrase text = phrase("%s %s", word, LENGTH(length));
  const double width = fmin(panel.w - 16, lettering_width(zoomed->canvas, style, text.text) + 2);
  const Vec centre = vec((line.from + line.to) / 2, line.across + line.side * 34);
  lettering_fit(zoomed->canvas, rect_kept_in(rect_around(centre, width, 42), rect_grown(panel, -6)),
                style, text.text);
}

/* Right of the band, on its own side of the wall's face. `line.side` points away from the face. */
static void label_beside_y(const Stage *zoomed, Dimension line, const char *word, double length,
                           Rect panel, double face) {
  const double height = 76;
  const Rect inside = rect_grown(panel, -6);
  const double left = line.across + 18;
  const double divide = number_clamp(face, inside.y + height, inside.y + inside.h - height);
  const double reach = fmax(height / 2, ((line.from + line.to) / 2 - divide) * line.side);
  Rect box =
      rect(left, divide + line.side * reach - height / 2, inside.x + inside.w - left, height);
  box = rect_kept_in(box, inside);
  const TextStyle style = bold(SIZE_SENTENCE, line.colour, ALIGN_LEFT);
  lettering_fit(zoomed->canvas, rect(box.x, box.y - 1, box.w, 39), style, word);
  lettering_fit(zoomed->canvas, rect(box.x, box.y + 36, box.w, 39), style, LENGTH(length));
}

static void draw_measure(const Stage *zoomed, const Hit *hit, Rect panel, bool of_gap) {
  const Axis axis = hit->axis;
  const Rect band = picture_band(panel, axis);
  const double length = of_gap ? hit->gap : hit->depth;
  const double way = of_gap ? -hit->direction : hit->direction;
  const char *word = of_gap ? "gap" : "depth";
  Dimension line = {.axis = axis,
                    .from = to_screen_on(zoomed->transform, axis, face_of(zoomed, hit)),
                    .colour = of_gap ? zoomed->theme->gap : zoomed->theme->depth};
  line.to = line.from + way * length * zoomed->transform.scale.on[axis];
  const double end = number_clamp(line.to, panel.pos[axis] + 8, rect_end(panel, axis) - 8);
  const bool runs_out = end != line.to;
  line.to = end;
  if (axis == AXIS_X) {
    line.side = of_gap ? 1 : -1;
    line.across = rect_centre(band).y + line.side * (band.h / 2 + 19);
    label_beside_x(zoomed, line, word, length, panel);
  } else {
    line.side = way;
    line.across = band.x + band.w + 19;
    label_beside_y(zoomed, line, word, length, panel, line.from);
  }
  if (runs_out) {
    canvas_arrow(zoomed->canvas, vec_on(axis, line.from, line.across),
                 vec_on(axis, end, line.across), pen(line.colour, 4));
    line.to = line.from;
  }
  mark_dimension_line(zoomed, line);
}

void closeup_draw(const Stage *stage, const Contact *contact, const Closeup *closeup) {
  const Hit *hit = &contact->hit;
  Stage zoomed = *stage;
  zoomed.transform = magnifier(stage, hit, closeup);
  zoomed.labels->background = stage->theme->page;
  canvas_panel(stage->canvas, closeup->panel, stage->theme->page, pen(stage->theme->muted, 2));
  draw_boxes(&zoomed, contact, picture_band(closeup->panel, hit->axis));
  draw_measure(&zoomed, hit, closeup->panel, false);
  if (contact_has_gap(contact)) {
    draw_measure(&zoomed, hit, closeup->panel, true);
  }
}
