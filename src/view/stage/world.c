/* This file draws what is in the world: the walls, the bodies and their trails. Its lengths are in
 * canvas units. */
#include "view/stage/stage.h"

#include "base/memory.h"
#include "view/prose/prose.h"

#include <math.h>

/* A wall is drawn at least this thick. */
#define THINNEST_WALL 2.0

static Rect visible_wall(const PaneDrawing *drawing, int wall) {
  Rect box = stage_wall(drawing, wall);
  box.w = fmax(box.w, THINNEST_WALL);
  box.h = fmax(box.h, THINNEST_WALL);
  return box;
}

/* A wall that is thicker than this gets a rim, which shows the seams between neighbouring tiles. */
#define RIMMED_WALL 12.0
#define SEAM_WIDTH 1.0
/* The rim has this share of the stage's colour mixed into the wall's. */
#define SEAM_FADE 0.4

static void draw_wall(const PaneDrawing *drawing, int wall) {
  const Theme *theme = drawing->theme;
  const Rect box = visible_wall(drawing, wall);
  if (scene_is_edge(drawing->scene, wall) || fmin(box.w, box.h) <= RIMMED_WALL) {
    canvas_fill(drawing->canvas, box, theme->wall);
  } else {
    canvas_fill(drawing->canvas, box, colour_mix(theme->wall, theme->stage, SEAM_FADE));
    canvas_fill(drawing->canvas, rect_grown(box, -SEAM_WIDTH), theme->wall);
  }
}

void walls_draw(const PaneDrawing *drawing) {
  const Scene *scene = drawing->scene;
  const Rect field = drawing->layout->field;
  const Vec tile = vec_times(scene->map.cell_size, drawing->transform.scale);
  const bool has_small_tiles = scene_has_map(scene) && fmin(tile.x, tile.y) <= RIMMED_WALL;
  const Rect in_view = to_world_rect(drawing->transform, rect_grown(field, THINNEST_WALL));
  const Rect clip = canvas_clip(drawing->canvas, field);
  if (has_small_tiles) {
    tiles_fill(drawing->canvas, &scene->map, drawing->transform, drawing->theme->wall);
  }
  FOR_WALLS_IN(wall, scene, in_view) {
    if (has_small_tiles && scene_is_tile(scene, wall)) {
      wall = scene_inner_count(scene) - 1; /* The search goes on after the last tile. */
    } else {
      draw_wall(drawing, wall);
    }
  }
  canvas_unclip(drawing->canvas, clip);
}

/* Highlights the wall as hit. NO_WALL is allowed. */
static void light_wall(const PaneDrawing *drawing, int wall) {
  if (wall != NO_WALL) {
    mark_hit_wall(drawing, visible_wall(drawing, wall));
  }
}

void walls_draw_hit(const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  /* While a step is shown, the frame's own hits are cleared, and the pane has that of the step. */
  const int of_step =
      pane->subject == SUBJECT_STEP && pane->hit_count > 0 ? pane->hits->hit.wall : NO_WALL;
  const int walls[] = {now->hits[AXIS_X].wall, now->hits[AXIS_Y].wall, now->inside,
                       now->stray.is_off ? now->stray.wall : NO_WALL, of_step};
  for (int i = 0; i < COUNT_OF(walls); i++) {
    light_wall(drawing, walls[i]);
  }
}

static Rect trail_box(const PaneDrawing *drawing, const BodyShot *body, int index) {
  const Vec position = body->trail.positions[index];
  return stage_body(drawing, rect(position.x, position.y, body->rect.w, body->rect.h));
}

/* A frame number beside its box keeps this much further off than other labels do. */
#define NUMBER_CLEARANCE 6.0
/* A box of the trail is numbered only if it is at least this far from the next. */
#define NUMBERED_MOVE 56.0

/* Writes a frame number for one box of the trail, or with `is_body` for the body itself. A box that
 * is large enough has its number inside, unless other marks are there. A smaller box has its number
 * beside the trail, which runs along the axis `travel`. */
static void number_box(const PaneDrawing *drawing, Rect box, Axis travel, int frame, bool is_body) {
  const Phrase number = phrase("%d", frame);
  TextStyle style = regular(SIZE_NOTE, drawing->theme->muted, ALIGN_CENTRE);
  const Vec size = labels_size(drawing->canvas, style, number.text);
  const Rect middle = rect_around(rect_centre(box), size.x, size.y);
  const PaneShot *pane = drawing->pane;
  if (rect_contains(box, middle)) {
    const bool body_is_unmarked = (pane->subject == SUBJECT_NOTHING && pane->path.count == 0) ||
                                  (pane->passage.wall != NO_WALL && pane->passage.gets_past);
    const bool is_free = is_body
                             ? body_is_unmarked && rect_contains(drawing->labels->bounds, middle)
                             : labels_is_free(drawing->labels, middle);
    if (is_body) {
      style.colour = drawing->theme->background;
    }
    if (is_free) {
      labels_reserve(drawing->labels, middle);
      canvas_text_draw(drawing->canvas, rect_centre(box), style, number.text);
    }
    return;
  }
  labels_add(
      drawing->labels, number.text, style,
      (Placement){.at = {anchor_beside(rect_grown(box, NUMBER_CLEARANCE), axis_other(travel), 1)},
                  .optional = true,
                  .shuns_walls = true});
}

/* Returns whether a body other than the focus lies on the box. */
static bool meets_other_body(const PaneDrawing *drawing, Rect box) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    if (i != drawing->pane->focus &&
        rect_meets(box, stage_body(drawing, drawing->pane->bodies[i].rect))) {
      return true;
    }
  }
  return false;
}

/* Frame numbers help once the moves are so long that the boxes stand apart. A box under another
 * body gets none, since it would seem to be that body's. */
void bodies_number_trail(const PaneDrawing *drawing) {
  const BodyShot *body = &drawing->pane->bodies[drawing->pane->focus];
  Rect next = stage_body(drawing, body->rect);
  for (int i = body->trail.count - 1; i >= 0; i--) {
    const Rect box = trail_box(drawing, body, i);
    const Vec move = vec_between(rect_corner(box), rect_corner(next));
    if (!rect_meets(rect_grown(box, -1), next) && vec_length(move) >= NUMBERED_MOVE) {
      if (i == body->trail.count - 1) {
        number_box(drawing, next, vec_main_axis(move), body->trail.frames[i] + 1, true);
      }
      if (!meets_other_body(drawing, box)) {
        number_box(drawing, box, vec_main_axis(move), body->trail.frames[i], false);
      }
    }
    next = box;
  }
}

#define TRAIL_OUTLINE_WIDTH 2.0
/* Where a trail's boxes are closer together than CROWDED_TRAIL, only one in CROWDED_TRAIL_STRIDE is
 * drawn. */
#define CROWDED_TRAIL 6.0
enum { CROWDED_TRAIL_STRIDE = 3 };

/* Each fade is the share of the stage's colour that is mixed into another colour. The theme has
 * a trail's colour only for the first body. Any other body's own colour is faded by this share. */
#define OTHER_OUTLINE_FADE 0.35
/* A box fades with its age, by up to this share at the end of a full trail. */
#define OLDEST_FADE 0.8
/* A box's fill is faded by this much more than its outline. */
#define FILL_FADE 0.2

/* Returns whether the box would lie in a gap that the pane measures. A gap must look empty. */
static bool fills_gap(const PaneDrawing *drawing, Rect box) {
  for (int i = 0; i < drawing->pane->hit_count; i++) {
    const ShownHit *shown = &drawing->pane->hits[i];
    const Hit *hit = &shown->hit;
    Rect gap = shown->end;
    gap.size[hit->axis] = hit->gap;
    gap.pos[hit->axis] += hit->direction == DIRECTION_PLUS ? shown->end.size[hit->axis] : -hit->gap;
    if (hit->gap > 0 && rect_meets(rect_grown(box, -1), stage_rect(drawing, gap))) {
      return true;
    }
  }
  return false;
}

/* Fills the part of the box that `cover`, a box of the same size, leaves free. The boxes of a slow
 * body lie mostly on each other, so this saves most of the work. */
static void fill_uncovered(Canvas *canvas, Rect box, Rect cover, Colour colour) {
  if (rect_meets(box, cover)) {
    const Vec shift = vec_between(rect_corner(box), rect_corner(cover));
    canvas_fill(canvas, shift.x > 0 ? rect_cut_left(&box, shift.x) : rect_cut_right(&box, -shift.x),
                colour);
    box = shift.y > 0 ? rect_cut_top(&box, shift.y) : rect_cut_bottom(&box, -shift.y);
  }
  canvas_fill(canvas, box, colour);
}

/* Lists the indices of the trail's boxes that are drawn, oldest first, and returns their number. */
static int choose_trail_boxes(const PaneDrawing *drawing, const BodyShot *body,
                              int chosen[TRAIL_LENGTH]) {
  int count = 0;
  for (int i = 0; i < body->trail.count; i++) {
    const Rect box = trail_box(drawing, body, i);
    const Rect next = i + 1 < body->trail.count ? trail_box(drawing, body, i + 1)
                                                : stage_body(drawing, body->rect);
    const double apart = vec_length(vec_between(rect_corner(box), rect_corner(next)));
    if ((apart >= CROWDED_TRAIL || body->trail.frames[i] % CROWDED_TRAIL_STRIDE == 0) &&
        !fills_gap(drawing, box)) {
      chosen[count++] = i;
    }
  }
  return count;
}

static void draw_trail(const PaneDrawing *drawing, int index) {
  const Theme *theme = drawing->theme;
  const BodyShot *body = &drawing->pane->bodies[index];
  const Colour own = theme_body_colour(theme, index);
  const Colour ghost = mark_ghost_colour(theme, index);
  const Colour trail =
      index == 0 ? theme->trail : colour_mix(own, theme->stage, OTHER_OUTLINE_FADE);
  int chosen[TRAIL_LENGTH];
  const int count = choose_trail_boxes(drawing, body, chosen);
  for (int i = 0; i < count; i++) {
    const double faded = OLDEST_FADE * (body->trail.count - 1 - chosen[i]) / TRAIL_LENGTH;
    const Rect box = trail_box(drawing, body, chosen[i]);
    const Rect next =
        i + 1 < count ? trail_box(drawing, body, chosen[i + 1]) : stage_body(drawing, body->rect);
    fill_uncovered(drawing->canvas, box, next, colour_mix(ghost, theme->stage, FILL_FADE + faded));
    canvas_outline(drawing->canvas, box,
                   pen(colour_mix(trail, theme->stage, faded), TRAIL_OUTLINE_WIDTH));
  }
}

void bodies_draw_trails(const PaneDrawing *drawing) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    if (i == drawing->pane->focus || !drawing->layout->is_close) {
      draw_trail(drawing, i);
    }
  }
}

#define COVERED_OUTLINE_WIDTH 3.0

/* Outlines each part that this body shares with a later one, so that both shapes show. */
static void outline_shared_parts(const PaneDrawing *drawing, int index) {
  const BodyShot *bodies = drawing->pane->bodies;
  for (int i = index + 1; i < drawing->scene->body_count; i++) {
    if (rect_overlaps(bodies[index].rect, bodies[i].rect)) {
      const Rect shared = rect_intersection(stage_body(drawing, bodies[index].rect),
                                            stage_body(drawing, bodies[i].rect));
      canvas_outline(drawing->canvas, shared, pen(drawing->theme->stage, COVERED_OUTLINE_WIDTH));
    }
  }
}

/* A label would bury a body that is smaller than this, so none may ever cover one. */
#define SMALL_BODY 96.0
/* A body that is smaller than this gets a ring around it, so that it can be found. */
#define TINY_BODY 10.0
#define RING_MARGIN 12.0
#define RING_RADIUS 20.0
#define RING_WIDTH 3.0

#define BYSTANDER_OUTLINE_WIDTH 5.0

static void draw_solid(const PaneDrawing *drawing, int index) {
  const Rect box = stage_body(drawing, drawing->pane->bodies[index].rect);
  const Colour colour = theme_body_colour(drawing->theme, index);
  canvas_fill(drawing->canvas, box, colour);
  if (fmax(box.w, box.h) < SMALL_BODY) {
    labels_reserve(drawing->labels, box);
  } else {
    labels_avoid(drawing->labels, box);
  }
  if (fmax(box.w, box.h) < TINY_BODY) {
    canvas_rim(drawing->canvas, rect_grown(box, RING_MARGIN), RING_RADIUS, pen(colour, RING_WIDTH));
  }
}

void bodies_draw(const PaneDrawing *drawing) {
  const int focus = drawing->pane->focus;
  const bool is_close = drawing->layout->is_close;
  for (int i = 0; i < drawing->scene->body_count; i++) {
    if (i != focus && is_close) {
      canvas_outline(drawing->canvas, stage_body(drawing, drawing->pane->bodies[i].rect),
                     pen(theme_body_colour(drawing->theme, i), BYSTANDER_OUTLINE_WIDTH));
    } else if (i != focus) {
      draw_solid(drawing, i);
    }
  }
  /* The marks are about the focus, so no other body may hide it. */
  draw_solid(drawing, focus);
  for (int i = 0; i < drawing->scene->body_count && !is_close; i++) {
    outline_shared_parts(drawing, i);
  }
}

/* A velocity's arrow has this length before the part that shows the speed. */
#define ARROW_STUB 34.0
#define LEAST_ARROW_SCALE 3.0
#define MOST_ARROW_SCALE 12.0

/* Returns the canvas units of arrow for each px per frame of velocity. That is the stage's own
 * scale, within limits: a shorter arrow would be hard to drag. */
static double arrow_scale(Transform transform) {
  return fmin(fmax(transform.scale, LEAST_ARROW_SCALE), MOST_ARROW_SCALE);
}

/* Returns how far from a body's centre its arrow starts. */
static double arrow_start(Rect screen) {
  return fmax(screen.w, screen.h) / 2;
}

/* Returns the point that lies `distance` from `start` in this direction. A direction of (0, 0) is
 * taken as to the right. */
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

void bodies_draw_arrow(const PaneDrawing *drawing, int index, Rect body, Vec velocity) {
  const Rect box = stage_rect(drawing, body);
  if (exceeds(vec_length(velocity), 0)) {
    mark_arrow(drawing, along(rect_centre(box), velocity, arrow_start(box)),
               bodies_arrow_tip(drawing->transform, body, velocity),
               pen(theme_body_colour(drawing->theme, index), MARK_ARROW_WIDTH));
  }
}

#define POINTER_LENGTH 56.0
#define POINTER_WIDTH 6.0
/* The pointer's tip keeps this far inside the bounds of the labels. */
#define POINTER_INSET 4.0
/* Labels keep this far from the pointer. */
#define POINTER_CLEARANCE 16.0

/* Draws an arrow at the side of the stage that points to a body out of sight, and labels it with
 * the body's position. */
static void point_to(const PaneDrawing *drawing, Rect body) {
  const Vec centre = rect_centre(stage_body(drawing, body));
  const Rect inside = rect_grown(drawing->labels->bounds, -POINTER_INSET);
  const Vec tip = rect_corner(rect_kept_in(rect(centre.x, centre.y, 0, 0), inside));
  const Vec way = vec_between(centre, tip);
  const Vec tail = along(tip, way, POINTER_LENGTH);
  mark_arrow(drawing, tail, tip, pen(drawing->theme->body, POINTER_WIDTH));
  const Axis axis = vec_main_axis(way);
  const Rect arrow =
      rect_grown(rect_union(rect_around(tip, 0, 0), rect_around(tail, 0, 0)), POINTER_CLEARANCE);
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

/* With more bodies than this, only the focus is named. */
enum { MOST_NAMES = 3 };

static bool is_in_sight(const PaneDrawing *drawing, int body) {
  return rect_meets(stage_body(drawing, drawing->pane->bodies[body].rect), drawing->labels->bounds);
}

void bodies_annotate(const PaneDrawing *drawing) {
  const int count = drawing->scene->body_count;
  const bool is_close = drawing->layout->is_close;
  /* In a close-up, a name is needed only to tell apart the bodies that are in it. */
  int told_apart = 0;
  for (int i = 0; i < count; i++) {
    told_apart += !is_close || is_in_sight(drawing, i);
  }
  for (int i = 0; i < count; i++) {
    const BodyShot *body = &drawing->pane->bodies[i];
    if (!is_in_sight(drawing, i)) {
      if (!is_close) {
        point_to(drawing, body->rect);
      }
      continue;
    }
    if (told_apart > 1 && (told_apart <= MOST_NAMES || i == drawing->pane->focus)) {
      name_body(drawing, i, stage_body(drawing, body->rect));
    }
    if (drawing->pane->frame == 0 && !drawing->snapshot->predict) {
      bodies_draw_arrow(drawing, i, body->rect, body->now.velocity);
    }
  }
}
