/* This file finds what a mouse or a finger takes hold of, and draws the marks that show it. Lengths
 * are in canvas units. */
#include "view/controls/grips.h"

#include "base/number.h"
#include "view/stage/stage.h"

#include <math.h>

/* The mouse takes hold of an edge or a ring from this far away. */
#define GRIP_MOUSE_REACH 9.0
/* The mouse takes hold of the overlap view's box from this far outside it. */
#define GRIP_PROBE_REACH 4.0
/* Inside a box, an edge's reach is at most the box's size divided by this number. */
#define GRIP_EDGE_PARTS 4.0
/* Within this distance of a box's centre, the mouse always moves the box. */
#define GRIP_LEAST_MIDDLE 3.0
/* The ring at the tip of a velocity's arrow has this radius. */
#define GRIP_RING_RADIUS 11.0
#define GRIP_LINE_WIDTH 3.0

/* Returns whether the mouse at `point` reaches the box. If it does, `grip->sides` is set to the
 * edges that it would resize. Even a thin box keeps a middle by which it can be moved. */
static bool grips_box(Rect box, Vec point, Grip *grip) {
  if (!rect_has_point(rect_grown(box, GRIP_MOUSE_REACH), point)) {
    return false;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double inner =
        fmax(box.size[axis] / 2 - fmin(GRIP_MOUSE_REACH, box.size[axis] / GRIP_EDGE_PARTS),
             GRIP_LEAST_MIDDLE);
    const double offset = point.on[axis] - rect_centre(box).on[axis];
    grip->sides[axis] = fabs(offset) > inner ? direction_of(offset) : DIRECTION_NONE;
  }
  return true;
}

/* Returns whether the mouse reaches a body's starting position or the tip of its arrow, or in the
 * overlap view the box. `grip` is filled in, but means nothing if the result is false. */
static bool grips_body(const Snapshot *snapshot, const PaneLayout *pane, Vec point, Grip *grip) {
  if (snapshot->look.view == VIEW_OVERLAP) {
    const Rect box = to_screen_rect(pane->transform, snapshot->panes[pane->index].overlap.box);
    grip->kind = GRIP_PROBE;
    return rect_has_point(rect_grown(box, GRIP_PROBE_REACH), point);
  }
  for (grip->index = 0; grip->index < snapshot->scene->body_count; grip->index++) {
    const Rect start = snapshot->scene->bodies[grip->index].rect;
    const Vec tip =
        bodies_arrow_tip(pane->transform, start, snapshot->start_velocities[grip->index]);
    grip->kind = vec_length(vec_between(tip, point)) <= GRIP_RING_RADIUS + GRIP_MOUSE_REACH
                     ? GRIP_VELOCITY
                     : GRIP_START;
    if (grip->kind == GRIP_VELOCITY ||
        grips_box(to_screen_rect(pane->transform, start), point, grip)) {
      return true;
    }
  }
  return false;
}

/* Returns whether the mouse reaches a wall, and if so fills in `grip`. The first pass takes only a
 * wall that the point is on, so that a tile wins over a neighbour that is merely within reach. */
static bool grips_wall(const Scene *scene, const PaneLayout *pane, Vec point, Grip *grip) {
  grip->kind = GRIP_WALL;
  for (int pass = 0; pass < 2; pass++) {
    for (grip->index = scene->wall_count - 1; grip->index >= 0; grip->index--) {
      const Rect box = to_screen_rect(pane->transform, scene->walls[grip->index]);
      if ((pass == 1 || rect_has_point(box, point)) && grips_box(box, point, grip)) {
        return true;
      }
    }
  }
  return false;
}

Rect grip_box(const Snapshot *snapshot, const PaneLayout *pane, Grip grip) {
  switch (grip.kind) {
  case GRIP_WALL: return snapshot->scene->walls[grip.index];
  case GRIP_PROBE: return snapshot->panes[pane->index].overlap.box;
  default: return snapshot->scene->bodies[grip.index].rect;
  }
}

/* A Handle is a dot on a stalk, by which a finger resizes a box on one axis. */
typedef struct {
  Vec at;         /* The dot has its centre here. */
  Vec root;       /* The stalk starts here, on the edge that the handle moves. */
  Direction side; /* `side` says which of the two edges on the axis that is. */
} Handle;

/* A handle still goes right of a box, or below it, if the room there is short by this much. */
#define GRIP_HANDLE_SLACK 0.5

/* Returns the handle that resizes the touched box on `axis`. Both handles stand beside one of the
 * box's long sides, far enough away that a finger on them does not reach the box itself. */
static Handle handle_of(const Snapshot *snapshot, const PaneLayout *pane, Hand hand, Axis axis) {
  const Rect whole = to_screen_rect(pane->transform, grip_box(snapshot, pane, hand.touched));
  const Rect box = rect_intersection(whole, pane->field);
  const Axis thin = box.w <= box.h ? AXIS_X : AXIS_Y;
  const Axis along = axis_other(thin);
  const double apart = 2 * hand.reach;
  const Rect room = rect_grown(pane->field, -hand.reach / 2);
  const Direction side =
      direction_of(rect_end(room, thin) - rect_end(box, thin) - apart + GRIP_HANDLE_SLACK);
  const double face = rect_leading_edge(box, thin, side);
  const double end = fmin(rect_end(box, along), rect_end(room, along));
  const double middle = fmin(rect_centre(box).on[along], end - apart);
  const double beside = face + (double)side * apart;
  if (axis == thin) {
    return (Handle){rect_nearest_point(room, vec_on(thin, beside, middle)),
                    vec_on(thin, face, fmax(middle, box.pos[along])), side};
  }
  return (Handle){rect_nearest_point(room, vec_on(thin, beside, end)), vec_on(thin, face, end),
                  DIRECTION_PLUS};
}

static bool has_handles(Hand hand, int pane) {
  return (hand.touched.kind == GRIP_WALL || hand.touched.kind == GRIP_START) &&
         hand.touched.pane == pane;
}

/* A NearestGrip holds the grip that is nearest to a finger, of those considered so far. */
typedef struct {
  Vec point;
  double distance; /* The distance starts as the finger's reach. */
  Grip grip;
} NearestGrip;

/* Makes `grip` the nearest one unless its `box` is further away. So the later of two equally near
 * grips wins. */
static void consider(NearestGrip *nearest, Rect box, Grip grip) {
  const double distance =
      vec_length(vec_between(nearest->point, rect_nearest_point(box, nearest->point)));
  if (distance <= nearest->distance) {
    *nearest = (NearestGrip){nearest->point, distance, grip};
  }
}

/* Returns what a finger at `point` takes hold of in the layout's pane number `index`. */
static Grip finger_grip(const Snapshot *snapshot, const Layout *layout, int index, Hand hand,
                        Vec point) {
  const PaneLayout *pane = &layout->panes[index];
  const Scene *scene = snapshot->scene;
  const bool probes = snapshot->look.view == VIEW_OVERLAP;
  NearestGrip nearest = {point, hand.reach, {GRIP_SPACE, .pane = index}};
  /* The walls come first, and then the bodies, or the overlap view's one box. */
  for (int i = 0; i < scene->wall_count + (probes ? 1 : scene->body_count); i++) {
    Grip grip = {GRIP_WALL, i, .pane = index};
    if (i >= scene->wall_count) {
      grip.kind = probes ? GRIP_PROBE : GRIP_START;
      grip.index = i - scene->wall_count;
    }
    consider(&nearest, to_screen_rect(pane->transform, grip_box(snapshot, pane, grip)), grip);
    /* The ring at an arrow's tip shows only once something has been touched. */
    if (grip.kind == GRIP_START && hand.touched.kind != GRIP_NONE) {
      const Vec tip = bodies_arrow_tip(pane->transform, grip_box(snapshot, pane, grip),
                                       snapshot->start_velocities[grip.index]);
      consider(&nearest, rect_around(tip, GRIP_RING_RADIUS, GRIP_RING_RADIUS),
               (Grip){GRIP_VELOCITY, grip.index, .pane = index});
    }
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y && has_handles(hand, index); axis++) {
    const Handle handle = handle_of(snapshot, pane, hand, axis);
    Grip grip = {hand.touched.kind, hand.touched.index, .pane = index};
    grip.sides[axis] = handle.side;
    /* Over a neighbouring tile, the handle still comes first. */
    if (vec_length(vec_between(handle.at, point)) < hand.reach) {
      return grip;
    }
  }
  return nearest.grip;
}

Grip grip_at(const Snapshot *snapshot, const Layout *layout, Hand hand, Vec point) {
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneLayout *pane = &layout->panes[i];
    Grip grip = {.pane = i};
    if (rect_has_point(pane->field, point) && hand.reach > 0) {
      return finger_grip(snapshot, layout, i, hand, point);
    }
    if (rect_has_point(pane->field, point)) {
      const bool held = !rect_has_point(pane->overview, point) &&
                        (grips_body(snapshot, pane, point, &grip) ||
                         grips_wall(snapshot->scene, pane, point, &grip));
      return held ? grip : (Grip){.kind = GRIP_SPACE, .pane = i};
    }
    if (snapshot->chart != NULL && rect_has_point(pane->stage, point)) {
      return (Grip){.kind = GRIP_CHART, .pane = i};
    }
  }
  return (Grip){.kind = GRIP_NONE};
}

/* A handle's radius is this share of the finger's reach. */
#define GRIP_HANDLE_SHARE 0.6
/* A rim of the background's colour sets a handle off from a wall. */
#define GRIP_HANDLE_RIM 4.0
/* The arrowheads on a handle are measured from its centre, in shares of its radius. */
#define GRIP_ARROW_TIP 0.75
#define GRIP_ARROW_BASE 0.15
#define GRIP_ARROW_WIDTH 0.8

/* Draws each handle as a dot on a stalk, with an arrowhead for each way that it can be dragged. */
static void draw_handles(const PaneDrawing *drawing, Hand hand) {
  const double radius = hand.reach * GRIP_HANDLE_SHARE;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Handle handle = handle_of(drawing->snapshot, drawing->layout, hand, axis);
    canvas_line(drawing->canvas, handle.root, handle.at,
                pen(drawing->theme->text, GRIP_LINE_WIDTH));
    canvas_dot(drawing->canvas, handle.at, radius + GRIP_HANDLE_RIM, drawing->theme->background);
    canvas_dot(drawing->canvas, handle.at, radius, drawing->theme->text);
    for (int way = -1; way <= 1; way += 2) {
      Vec tip = handle.at;
      Vec base = handle.at;
      tip.on[axis] += way * radius * GRIP_ARROW_TIP;
      base.on[axis] += way * radius * GRIP_ARROW_BASE;
      canvas_triangle(drawing->canvas, tip, base, radius * GRIP_ARROW_WIDTH,
                      drawing->theme->background);
    }
  }
}

#define GRIP_START_OUTLINE_WIDTH 4.0

/* Outlines each body at its starting position, with the arrow of its velocity. */
static void draw_starts(const PaneDrawing *drawing) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    const Rect start = drawing->scene->bodies[i].rect;
    const Vec velocity = drawing->snapshot->start_velocities[i];
    const Vec tip = bodies_arrow_tip(drawing->transform, start, velocity);
    canvas_outline(drawing->canvas, stage_body(drawing, start),
                   pen(theme_body_colour(drawing->theme, i), GRIP_START_OUTLINE_WIDTH));
    bodies_draw_arrow(drawing, i, start, velocity);
    canvas_rim(drawing->canvas, rect_around(tip, 2 * GRIP_RING_RADIUS, 2 * GRIP_RING_RADIUS),
               GRIP_RING_RADIUS, pen(drawing->theme->text, GRIP_LINE_WIDTH));
  }
}

/* A rim marks what is gripped. Around a box it has this outset and corner radius. */
#define GRIP_RIM_OUTSET 4.0
#define GRIP_RIM_RADIUS 3.0
/* Around the tip of an arrow, the rim is a circle of this diameter. */
#define GRIP_TIP_RIM_SIZE (3 * GRIP_RING_RADIUS)

/* Draws a rim around what is gripped. While that is `held`, a label gives its numbers. */
static void draw_grip(const PaneDrawing *drawing, Grip grip, bool held) {
  const Rect world = grip_box(drawing->snapshot, drawing->layout, grip);
  Rect box = rect_grown(stage_body(drawing, world), GRIP_RIM_OUTSET);
  Phrase text = phrase("x %s, y %s, w %s, h %s", SHOWN(world.x), SHOWN(world.y), SHOWN(world.w),
                       SHOWN(world.h));
  if (grip.kind == GRIP_VELOCITY) {
    const Vec velocity = drawing->snapshot->start_velocities[grip.index];
    box = rect_around(bodies_arrow_tip(drawing->transform, world, velocity), GRIP_TIP_RIM_SIZE,
                      GRIP_TIP_RIM_SIZE);
    text = phrase("velocity %s, %s", SHOWN(velocity.x), SHOWN(velocity.y));
  }
  const Rect clip = canvas_clip(drawing->canvas, drawing->layout->field);
  canvas_rim(drawing->canvas, box, grip.kind == GRIP_VELOCITY ? GRIP_TIP_RIM_SIZE : GRIP_RIM_RADIUS,
             pen(drawing->theme->text, GRIP_LINE_WIDTH));
  canvas_unclip(drawing->canvas, clip);
  if (!held) {
    return;
  }
  const Placement placement = {
      .at = {anchor_beside(box, AXIS_Y, -1), anchor_beside(box, AXIS_Y, 1)}};
  const Rect room = drawing->snapshot->look.view == VIEW_CHART
                        ? rect_union(drawing->layout->stage, drawing->layout->field)
                        : drawing->layout->field;
  Labels labels = {.bounds = room, .background = drawing->theme->text};
  labels_add(&labels, text.text, bold(SIZE_LABEL, drawing->theme->background, ALIGN_CENTRE),
             placement);
  labels_draw(&labels, drawing->canvas);
}

void grips_draw(Canvas *canvas, const Snapshot *snapshot, const Layout *layout, Hand hand,
                Grip grip, bool held) {
  if (hand.reach > 0 && !held) {
    grip = hand.touched;
  }
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneDrawing drawing = pane_drawing_of(canvas, snapshot, &layout->panes[i]);
    const Rect clip = canvas_clip(canvas, drawing.layout->field);
    if (snapshot->look.view != VIEW_OVERLAP) {
      draw_starts(&drawing);
    }
    if (has_handles(hand, i)) {
      draw_handles(&drawing, hand);
    }
    if (hand.wall != NO_WALL && scene_is_tile(drawing.scene, hand.wall)) {
      canvas_outline(canvas, stage_whole_wall(&drawing, hand.wall),
                     pen(drawing.theme->wall_hit, GRIP_START_OUTLINE_WIDTH));
    }
    canvas_unclip(canvas, clip);
    if (grip.kind > GRIP_SPACE && grip.pane == i) {
      draw_grip(&drawing, grip, held);
    }
  }
}

/* The caret's middle lies this far after the title, but never further than this past its box. */
#define CARET_AFTER_TITLE 28.0
#define CARET_PAST_BOX 10.0
/* The caret's tip lies this far below the middle of the title, and its base this far above. */
#define CARET_TIP_DROP 9.0
#define CARET_BASE_RISE 6.0
#define CARET_WIDTH 22.0

void caret_draw(Canvas *canvas, Rect box, double size, const char *title) {
  const double width = canvas_text_width(canvas, bold(size, 0, ALIGN_LEFT), title);
  const Vec at =
      vec(box.x + fmin(width + CARET_AFTER_TITLE, box.w + CARET_PAST_BOX), rect_centre(box).y);
  if (box.w > 0) {
    canvas_triangle(canvas, vec(at.x, at.y + CARET_TIP_DROP), vec(at.x, at.y - CARET_BASE_RISE),
                    CARET_WIDTH, canvas->theme->muted);
  }
}
