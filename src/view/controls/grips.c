#include "view/controls/grips.h"

#include "base/number.h"
#include "view/stage/stage.h"

#include <math.h>

#define REACH 9.0
#define KNOB 11.0

/* Even a thin box keeps a middle by which it can be moved. */
static bool grips_box(Rect box, Vec point, Grip *grip) {
  if (!rect_has_point(rect_grown(box, REACH), point)) {
    return false;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double inner = fmax(box.size[axis] / 2 - fmin(REACH, box.size[axis] / 4), 3);
    const double offset = point.on[axis] - rect_centre(box).on[axis];
    grip->sides[axis] = fabs(offset) > inner ? direction_of(offset) : DIRECTION_NONE;
  }
  return true;
}

static bool grips_body(const Snapshot *snapshot, const PaneLayout *pane, Vec point, Grip *grip) {
  if (snapshot->look.view == VIEW_OVERLAP) {
    const Rect box = to_screen_rect(pane->transform, snapshot->panes[pane->index].overlap.box);
    grip->kind = GRIP_PROBE;
    return rect_has_point(rect_grown(box, 4), point);
  }
  for (grip->index = 0; grip->index < snapshot->scene->body_count; grip->index++) {
    const Rect start = snapshot->scene->bodies[grip->index].rect;
    const Vec tip =
        bodies_arrow_tip(pane->transform, start, snapshot->start_velocities[grip->index]);
    grip->kind = vec_length(vec_between(tip, point)) <= KNOB + REACH ? GRIP_VELOCITY : GRIP_START;
    if (grip->kind == GRIP_VELOCITY ||
        grips_box(to_screen_rect(pane->transform, start), point, grip)) {
      return true;
    }
  }
  return false;
}

/* Among tiles, the one that the point is on goes before a neighbour that is only within reach. */
static bool grips_wall(const Scene *scene, const PaneLayout *pane, Vec point, Grip *grip) {
  grip->kind = GRIP_WALL;
  for (int pass = 0; pass < 2; pass++) {
    for (grip->index = scene->wall_count - 1; grip->index >= 0; grip->index--) {
      const Rect box = to_screen_rect(pane->transform, scene->walls[grip->index].rect);
      if ((pass == 1 || rect_has_point(box, point)) && grips_box(box, point, grip)) {
        return true;
      }
    }
  }
  return false;
}

Rect grip_box(const Snapshot *snapshot, const PaneLayout *pane, Grip grip) {
  return grip.kind == GRIP_WALL    ? snapshot->scene->walls[grip.index].rect
         : grip.kind == GRIP_PROBE ? snapshot->panes[pane->index].overlap.box
                                   : snapshot->scene->bodies[grip.index].rect;
}

typedef struct {
  Vec at;
  Vec root; /* On the edge that it moves. */
  Direction side;
} Handle;

/* Both stand beside the box's long side, out of the reach by which a finger moves it. */
static Handle handle_of(const Snapshot *snapshot, const PaneLayout *pane, Hand hand, Axis axis) {
  const Rect whole = to_screen_rect(pane->transform, grip_box(snapshot, pane, hand.touched));
  const Rect box = rect_intersection(whole, pane->field);
  const Axis thin = box.w <= box.h ? AXIS_X : AXIS_Y;
  const Axis along = axis_other(thin);
  const double apart = 2 * hand.reach;
  const Rect room = rect_grown(pane->field, -hand.reach / 2);
  const Direction side = direction_of(rect_end(room, thin) - rect_end(box, thin) - apart + 0.5);
  const double face = rect_leading_edge(box, thin, side);
  const double end = fmin(rect_end(box, along), rect_end(room, along));
  const double middle = fmin(rect_centre(box).on[along], end - apart);
  const Vec at = vec_on(thin, face + (double)side * apart, axis == thin ? middle : end);
  return (Handle){rect_nearest_point(room, at),
                  axis == thin ? vec_on(thin, face, fmax(middle, box.pos[along]))
                               : vec_on(thin, face, end),
                  axis == thin ? side : DIRECTION_PLUS};
}

static bool has_handles(Hand hand, int pane) {
  return (hand.touched.kind == GRIP_WALL || hand.touched.kind == GRIP_START) &&
         hand.touched.pane == pane;
}

/* The nearest thing within reach so far. Of two that are equally near, the later one. */
typedef struct {
  Vec point;
  double distance;
  Grip grip;
} Search;

static void consider(Search *search, Rect box, Grip grip) {
  const double distance =
      vec_length(vec_between(search->point, rect_nearest_point(box, search->point)));
  if (distance <= search->distance) {
    *search = (Search){search->point, distance, grip};
  }
}

static Grip finger_grip(const Snapshot *snapshot, const Layout *layout, int index, Hand hand,
                        Vec point) {
  const PaneLayout *pane = &layout->panes[index];
  const Scene *scene = snapshot->scene;
  const bool probes = snapshot->look.view == VIEW_OVERLAP;
  Search search = {point, hand.reach, {GRIP_SPACE, .pane = index}};
  for (int i = 0; i < scene->wall_count + (probes ? 1 : scene->body_count); i++) {
    const Grip grip = i < scene->wall_count ? (Grip){GRIP_WALL, i, .pane = index}
                                            : (Grip){probes ? GRIP_PROBE : GRIP_START,
                                                     i - scene->wall_count, .pane = index};
    consider(&search, to_screen_rect(pane->transform, grip_box(snapshot, pane, grip)), grip);
    /* The ring at an arrow's tip shows only once something has been touched. */
    if (grip.kind == GRIP_START && hand.touched.kind != GRIP_NONE) {
      const Vec tip = bodies_arrow_tip(pane->transform, grip_box(snapshot, pane, grip),
                                       snapshot->start_velocities[grip.index]);
      consider(&search, rect_around(tip, KNOB, KNOB),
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
  return search.grip;
}

Grip grip_at(const Snapshot *snapshot, const Layout *layout, Hand hand, Vec point) {
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneLayout *pane = &layout->panes[i];
    Grip grip = {.pane = i};
    if (rect_has_point(pane->field, point) && hand.reach > 0) {
      return finger_grip(snapshot, layout, i, hand, point);
    }
    if (rect_has_point(pane->field, point)) {
      const bool covered = rect_has_point(closeup_plan(snapshot, layout).of[i].panel, point);
      const bool held = !covered && (grips_body(snapshot, pane, point, &grip) ||
                                     grips_wall(snapshot->scene, pane, point, &grip));
      return held ? grip : (Grip){.kind = GRIP_SPACE, .pane = i};
    }
    if (snapshot->chart != NULL && rect_has_point(pane->stage, point)) {
      return (Grip){.kind = GRIP_CHART, .pane = i};
    }
  }
  return (Grip){.kind = GRIP_NONE};
}

/* A dot on a stalk, with an arrow each way. */
static void draw_handles(const PaneDrawing *drawing, Hand hand) {
  const double radius = hand.reach * 0.6;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Handle handle = handle_of(drawing->snapshot, drawing->layout, hand, axis);
    canvas_line(drawing->canvas, handle.root, handle.at, pen(drawing->theme->text, 3));
    canvas_dot(drawing->canvas, handle.at, radius + 4, drawing->theme->page);
    canvas_dot(drawing->canvas, handle.at, radius, drawing->theme->text);
    for (int way = -1; way <= 1; way += 2) {
      Vec tip = handle.at;
      Vec base = handle.at;
      tip.on[axis] += way * radius * 0.75;
      base.on[axis] += way * radius * 0.15;
      canvas_triangle(drawing->canvas, tip, base, radius * 0.8, drawing->theme->page);
    }
  }
}

static void draw_starts(const PaneDrawing *drawing, Rect closeup) {
  for (int i = 0; i < drawing->scene->body_count; i++) {
    const Rect start = drawing->scene->bodies[i].rect;
    const Vec velocity = drawing->snapshot->start_velocities[i];
    const Vec tip = bodies_arrow_tip(drawing->transform, start, velocity);
    const Rect whole = rect_union(stage_body(drawing, start), rect_around(tip, 2 * KNOB, 2 * KNOB));
    if (rect_meets(whole, closeup)) {
      continue;
    }
    canvas_outline(drawing->canvas, stage_body(drawing, start), pen(drawing->theme->body, 4));
    bodies_draw_arrow(drawing, start, velocity);
    canvas_rim(drawing->canvas, rect_around(tip, 2 * KNOB, 2 * KNOB), KNOB,
               pen(drawing->theme->text, 3));
  }
}

static void draw_grip(const PaneDrawing *drawing, Grip grip, bool held) {
  const Rect world = grip_box(drawing->snapshot, drawing->layout, grip);
  Rect box = rect_grown(stage_body(drawing, world), 4);
  Phrase text = phrase("x %s, y %s, w %s, h %s", SHOWN(world.x), SHOWN(world.y), SHOWN(world.w),
                       SHOWN(world.h));
  if (grip.kind == GRIP_VELOCITY) {
    const Vec velocity = drawing->snapshot->start_velocities[grip.index];
    box = rect_around(bodies_arrow_tip(drawing->transform, world, velocity), 3 * KNOB, 3 * KNOB);
    text = phrase("velocity %s, %s", SHOWN(velocity.x), SHOWN(velocity.y));
  }
  const Rect clip = canvas_clip(drawing->canvas, drawing->layout->field);
  canvas_rim(drawing->canvas, box, grip.kind == GRIP_VELOCITY ? 3 * KNOB : 3,
             pen(drawing->theme->text, 3));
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
  labels_add(&labels, text.text, bold(SIZE_LABEL, drawing->theme->page, ALIGN_CENTRE), placement);
  labels_draw(&labels, drawing->canvas);
}

void grips_draw(Canvas *canvas, const Snapshot *snapshot, const Layout *layout, Hand hand,
                Grip grip, bool held) {
  grip = hand.reach > 0 && !held ? hand.touched : grip;
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneDrawing drawing = pane_drawing_of(canvas, snapshot, &layout->panes[i]);
    const Rect clip = canvas_clip(canvas, drawing.layout->field);
    if (snapshot->look.view != VIEW_OVERLAP) {
      draw_starts(&drawing, closeup_plan(snapshot, layout).of[i].panel);
    }
    if (has_handles(hand, i)) {
      draw_handles(&drawing, hand);
    }
    canvas_unclip(canvas, clip);
    if (grip.kind > GRIP_SPACE && grip.pane == i) {
      draw_grip(&drawing, grip, held);
    }
  }
}

void caret_draw(Canvas *canvas, Rect box, double size, const char *title) {
  const double width = canvas_text_width(canvas, bold(size, 0, ALIGN_LEFT), title);
  const Vec at = vec(box.x + fmin(width + 28, box.w + 10), rect_centre(box).y);
  if (box.w > 0) {
    canvas_triangle(canvas, vec(at.x, at.y + 9), vec(at.x, at.y - 6), 22, canvas->theme->muted);
  }
}
