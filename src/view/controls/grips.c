#include "view/controls/grips.h"

#include "base/number.h"
#include "view/stage/drawing.h"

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

Grip grip_at(const Snapshot *snapshot, const Layout *layout, Vec point) {
  const CloseupPlan plan = closeup_plan(snapshot, layout);
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneLayout *pane = &layout->panes[i];
    if (!rect_has_point(pane->field, point)) {
      continue;
    }
    Grip grip = {.pane = i};
    const bool covered = rect_has_point(plan.of[i].panel, point);
    const bool held = !covered && (grips_body(snapshot, pane, point, &grip) ||
                                   grips_wall(snapshot->scene, pane, point, &grip));
    return held ? grip : (Grip){.kind = GRIP_SPACE, .pane = i};
  }
  return (Grip){.kind = GRIP_NONE};
}

static void draw_starts(const Stage *stage, Rect closeup) {
  for (int i = 0; i < stage->scene->body_count; i++) {
    const Rect start = stage->scene->bodies[i].rect;
    const Vec velocity = stage->snapshot->start_velocities[i];
    const Vec tip = bodies_arrow_tip(stage->transform, start, velocity);
    const Rect whole = rect_union(stage_body(stage, start), rect_around(tip, 2 * KNOB, 2 * KNOB));
    if (rect_meets(whole, closeup)) {
      continue;
    }
    canvas_outline(stage->canvas, stage_body(stage, start), pen(stage->theme->body, 4));
    bodies_draw_arrow(stage, start, velocity);
    canvas_rim(stage->canvas, rect_around(tip, 2 * KNOB, 2 * KNOB), KNOB,
               pen(stage->theme->text, 3));
  }
}

static void draw_grip(const Stage *stage, Grip grip, bool held) {
  const Scene *scene = stage->scene;
  const Rect world = grip.kind == GRIP_WALL    ? scene->walls[grip.index].rect
                     : grip.kind == GRIP_PROBE ? stage->pane->overlap.box
                                               : scene->bodies[grip.index].rect;
  Rect box = rect_grown(stage_body(stage, world), 4);
  Phrase text = phrase("x %s, y %s, w %s, h %s", SHOWN(world.x), SHOWN(world.y), SHOWN(world.w),
                       SHOWN(world.h));
  if (grip.kind == GRIP_VELOCITY) {
    const Vec velocity = stage->snapshot->start_velocities[grip.index];
    box = rect_around(bodies_arrow_tip(stage->transform, world, velocity), 3 * KNOB, 3 * KNOB);
    text = phrase("velocity %s, %s", SHOWN(velocity.x), SHOWN(velocity.y));
  }
  const Rect clip = canvas_clip(stage->canvas, stage->layout->field);
  canvas_rim(stage->canvas, box, grip.kind == GRIP_VELOCITY ? 3 * KNOB : 3,
             pen(stage->theme->text, 3));
  canvas_unclip(stage->canvas, clip);
  if (!held) {
    return;
  }
  const Placement placement = {
      .at = {anchor_beside(box, AXIS_Y, -1), anchor_beside(box, AXIS_Y, 1)}};
  const Rect room = stage->snapshot->look.view == VIEW_CHART
                        ? rect_union(stage->layout->stage, stage->layout->field)
                        : stage->layout->field;
  Labels labels = {.bounds = room, .background = stage->theme->text};
  labels_add(&labels, text.text, bold(SIZE_LABEL, stage->theme->page, ALIGN_CENTRE), placement);
  labels_draw(&labels, stage->canvas);
}

void grips_draw(Canvas *canvas, const Snapshot *snapshot, const Layout *layout, Grip grip,
                bool held) {
  for (int i = 0; i < layout->pane_count; i++) {
    const Stage stage = stage_of(canvas, snapshot, &layout->panes[i]);
    const Rect clip = canvas_clip(canvas, stage.layout->field);
    if (snapshot->look.view != VIEW_OVERLAP) {
      draw_starts(&stage, closeup_plan(snapshot, layout).of[i].panel);
    }
    canvas_unclip(canvas, clip);
    if (grip.kind > GRIP_SPACE && grip.pane == i) {
      draw_grip(&stage, grip, held);
    }
  }
}
