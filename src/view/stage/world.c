/* What is in the world: the walls, the bodies and their trails. */
#include "view/stage/stage.h"

#include "view/prose/prose.h"

#include <math.h>

#define THINNEST_WALL 2.0
#define ARROW_STUB 34.0
#define CROWDED_TRAIL 6.0
/* With more bodies than this, only the one that the numbers are about is named. */
enum { MOST_NAMES = 3 };

static Rect visible_wall(const PaneDrawing *drawing, int wall) {
  Rect box = stage_wall(drawing, wall);
  box.w = fmax(box.w, THINNEST_WALL);
  box.h = fmax(box.h, THINNEST_WALL);
  return box;
}

void walls_draw(const PaneDrawing *drawing) {
  const Scene *scene = drawing->scene;
  const Colour seam = colour_mix(drawing->theme->wall, drawing->theme->stage, 0.4);
  const Rect clip = canvas_clip(drawing->canvas, drawing->layout->field);
  for (int wall = 0; wall < scene_solid_count(scene); wall++) {
    const Rect box = visible_wall(drawing, wall);
    /* A lighter rim shows the seams between tiles. */
    const bool rimmed = !scene_is_edge(scene, wall) && fmin(box.w, box.h) > 12;
    canvas_fill(drawing->canvas, box, rimmed ? seam : drawing->theme->wall);
    if (rimmed) {
      canvas_fill(drawing->canvas, rect_grown(box, -1), drawing->theme->wall);
    }
  }
  canvas_unclip(drawing->canvas, clip);
}

static void light_wall(const PaneDrawing *drawing, int wall) {
  if (wall != NO_WALL) {
    mark_hit_wall(drawing, visible_wall(drawing, wall));
  }
}

void walls_draw_hit(const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  for (int body = 0; body < drawing->scene->body_count; body++) {
    const BodyFrame *now = &pane->bodies[body].now;
    light_wall(drawing, now->hits[AXIS_X].wall);
    light_wall(drawing, now->hits[AXIS_Y].wall);
    light_wall(drawing, now->inside);
    light_wall(drawing, now->stray.is_off ? now->stray.wall : NO_WALL);
  }
  for (int i = 0; i < pane->hit_count; i++) {
    light_wall(drawing, pane->hits[i].hit.wall);
  }
}

static Rect trail_box(const PaneDrawing *drawing, const BodyShot *body, int index) {
  const Vec place = body->trail.places[index];
  return stage_body(drawing, rect(place.x, place.y, body->rect.w, body->rect.h));
}

/* Inside the box if that has the room and no other marks, and else beside it. */
static void number_box(const PaneDrawing *drawing, Rect box, Axis travel, int frame, bool is_body) {
  const Phrase number = phrase("%d", frame);
  TextStyle style = regular(SIZE_NOTE, drawing->theme->muted, ALIGN_CENTRE);
  const Vec size = labels_size(drawing->canvas, style, number.text);
  const Rect middle = rect_around(rect_centre(box), size.x, size.y);
  const PaneShot *pane = drawing->pane;
  if (rect_contains(box, middle)) {
    const bool plain = (pane->subject == SUBJECT_NOTHING && pane->path.count == 0) ||
                       (pane->passage.wall != NO_WALL && pane->passage.gets_past);
    style.colour = is_body ? drawing->theme->page : style.colour;
    if (is_body ? plain && rect_contains(drawing->labels->bounds, middle)
                : labels_is_free(drawing->labels, middle)) {
      labels_reserve(drawing->labels, middle);
      canvas_text_draw(drawing->canvas, rect_centre(box), style, number.text);
    }
    return;
  }
  labels_add(drawing->labels, number.text, style,
             (Placement){.at = {anchor_beside(rect_grown(box, 6), axis_other(travel), 1)},
                         .optional = true,
                         .shuns_walls = true});
}

/* Frame numbers help once the moves are so long that the boxes stand apart. */
void bodies_number_trail(const PaneDrawing *drawing) {
  const BodyShot *body = &drawing->pane->bodies[drawing->pane->focus];
  Rect next = stage_body(drawing, body->rect);
  for (int i = body->trail.count - 1; i >= 0; i--) {
    const Rect box = trail_box(drawing, body, i);
    const Vec move = vec_between(rect_corner(box), rect_corner(next));
    if (!rect_meets(rect_grown(box, -1), next) && vec_length(move) >= 56) {
      if (i == body->trail.count - 1) {
        number_box(drawing, next, vec_main_axis(move), body->trail.frames[i] + 1, true);
      }
      number_box(drawing, box, vec_main_axis(move), body->trail.frames[i], false);
    }
    next = box;
  }
}

static void draw_trail(const PaneDrawing *drawing, int index) {
  const Theme *theme = drawing->theme;
  const BodyShot *body = &drawing->pane->bodies[index];
  const Colour own = theme_body_colour(theme, index);
  const Colour ghost = index == 0 ? theme->ghost : colour_mix(own, theme->stage, 0.87);
  const Colour trail = index == 0 ? theme->trail : colour_mix(own, theme->stage, 0.35);
  const int count = body->trail.count;
  for (int i = 0; i < count; i++) {
    const double faded = 0.8 * (count - 1 - i) / TRAIL_LENGTH;
    const Rect box = trail_box(drawing, body, i);
    const Rect next =
        i + 1 < count ? trail_box(drawing, body, i + 1) : stage_body(drawing, body->rect);
    /* Where the trail's boxes lie close together, only every third is drawn. */
    const double apart = vec_length(vec_between(rect_corner(box), rect_corner(next)));
    if (apart >= CROWDED_TRAIL || body->trail.frames[i] % 3 == 0) {
      canvas_fill(drawing->canvas, box, colour_mix(ghost, theme->stage, 0.2 + faded));
      canvas_outline(drawing->canvas, box, pen(colour_mix(trail, theme->stage, faded), 2));
    }
  }
}

void bodies_draw_trails(const PaneDrawing *drawing) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    draw_trail(drawing, i);
  }
}

/* Where a later body lies on this one, the part that they share is paler, so both can be seen. */
static void mark_shared_parts(const PaneDrawing *drawing, int index) {
  const BodyShot *bodies = drawing->pane->bodies;
  for (int i = index + 1; i < drawing->scene->body_count; i++) {
    if (rect_overlaps(bodies[index].rect, bodies[i].rect)) {
      const Rect box = stage_body(drawing, bodies[index].rect);
      const Rect shared = rect_intersection(box, stage_body(drawing, bodies[i].rect));
      const Colour own = theme_body_colour(drawing->theme, index);
      canvas_fill(drawing->canvas, shared, colour_mix(own, drawing->theme->stage, 0.5));
      canvas_outline(drawing->canvas, shared, pen(drawing->theme->stage, 2));
    }
  }
}

void bodies_draw(const PaneDrawing *drawing) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    const Rect box = stage_body(drawing, drawing->pane->bodies[i].rect);
    const Colour colour = theme_body_colour(drawing->theme, i);
    canvas_fill(drawing->canvas, box, colour);
    /* A label would bury a small one. */
    (fmax(box.w, box.h) < 2 * WELL_SHOWN ? labels_reserve : labels_avoid)(drawing->labels, box);
    if (fmax(box.w, box.h) < 10) {
      canvas_rim(drawing->canvas, rect_grown(box, 12), 20, pen(colour, 3));
    }
  }
  for (int i = 0; i < drawing->scene->body_count; i++) {
    mark_shared_parts(drawing, i);
  }
}

/* Units of arrow for each px of velocity: to scale, unless that is too short to grab. */
static double arrow_scale(Transform transform) {
  return fmin(fmax(transform.scale, 3), 12);
}

static double arrow_start(Rect screen) {
  return fmax(screen.w, screen.h) / 2;
}

static Vec along(Vec start, Vec direction, double distance) {
  const double length = vec_length(direction);
  return length > 0 ? vec(start.x + direction.x / length * distance,
                          start.y + direction.y / length * distance)
                    : vec(start.x + distance, start.y);
}

Vec bodies_arrow_tip(Transform transform, Rect body, Vec velocity) {
  const Rect box = to_screen_rect(transform, body);
  return along(rect_centre(box), velocity,
               arrow_start(box) + ARROW_STUB + vec_length(velocity) * arrow_scale(transform));
}

Vec bodies_arrow_velocity(Transform transform, Rect body, Vec tip) {
  const Rect box = to_screen_rect(transform, body);
  const Vec reach = vec_between(rect_centre(box), tip);
  const double beyond = fmax(0, vec_length(reach) - arrow_start(box) - ARROW_STUB);
  return along(vec(0, 0), reach, beyond / arrow_scale(transform));
}

void bodies_draw_arrow(const PaneDrawing *drawing, Rect body, Vec velocity) {
  const Rect box = stage_rect(drawing, body);
  if (exceeds(vec_length(velocity), 0)) {
    mark_arrow(drawing, along(rect_centre(box), velocity, arrow_start(box)),
               bodies_arrow_tip(drawing->transform, body, velocity), pen(drawing->theme->body, 5));
  }
}

static void point_to(const PaneDrawing *drawing, Rect body) {
  const Vec centre = rect_centre(stage_body(drawing, body));
  const Rect inside = rect_grown(drawing->labels->bounds, -4);
  const Vec tip = rect_corner(rect_kept_in(rect(centre.x, centre.y, 0, 0), inside));
  const Vec way = vec_between(centre, tip);
  const Vec tail = along(tip, way, 56);
  mark_arrow(drawing, tail, tip, pen(drawing->theme->body, 6));
  const Axis axis = vec_main_axis(way);
  const Rect arrow = rect_grown(rect_union(rect_around(tip, 0, 0), rect_around(tail, 0, 0)), 16);
  const Placement placement = {.at = {anchor_beside(arrow, axis_other(axis), -1),
                                      anchor_beside(arrow, axis, way.on[axis] > 0 ? 1 : -1)}};
  labels_avoid(drawing->labels, arrow);
  labels_add(drawing->labels, term_position(body, way).text,
             bold(SIZE_NOTE, drawing->theme->body, ALIGN_CENTRE), placement);
}

static void name_body(const PaneDrawing *drawing, int body, Rect box) {
  const Placement placement = {.at = {anchor_beside(box, AXIS_Y, -1), anchor_beside(box, AXIS_Y, 1),
                                      anchor_beside(box, AXIS_X, -1),
                                      anchor_beside(box, AXIS_X, 1)},
                               .optional = true,
                               .shuns_walls = true};
  labels_add(drawing->labels, term_name(drawing->scene->bodies[body].name.text).text,
             bold(SIZE_NOTE, theme_body_colour(drawing->theme, body), ALIGN_CENTRE), placement);
}

void bodies_annotate(const PaneDrawing *drawing) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    const BodyShot *body = &drawing->pane->bodies[i];
    const Rect box = stage_body(drawing, body->rect);
    if (!rect_meets(box, drawing->labels->bounds)) {
      point_to(drawing, body->rect);
      continue;
    }
    if (drawing->scene->body_count > 1 &&
        (drawing->scene->body_count <= MOST_NAMES || i == drawing->pane->focus)) {
      name_body(drawing, i, box);
    }
    if (drawing->pane->frame == 0 && !drawing->snapshot->predict) {
      bodies_draw_arrow(drawing, body->rect, body->now.velocity);
    }
  }
}
