#include "view/closeup_plan.h"

#include "base/memory.h"

#include <math.h>

#define PANEL_WIDTH 300.0
#define TALL_PANEL 480.0
#define SHORT_PANEL 246.0
#define INSET 16.0
/* Of the panel's length, how much the gap and the depth take together. */
#define MEASURED_SHARE 0.52
/* A close-up that magnifies less than this is not worth the room. */
#define LEAST_GAIN 1.7

typedef struct {
  double gap, depth;
} Span;

static bool covers_action(const Snapshot *snapshot, const PaneLayout *layout, Rect panel) {
  const PaneShot *pane = &snapshot->panes[layout->index];
  const Rect reach = rect_grown(panel, 10);
  bool covers = false;
  for (int i = 0; i < snapshot->scene->body_count; i++) {
    covers = covers || rect_meets(reach, to_screen_rect(layout->transform, pane->bodies[i].rect));
  }
  for (int i = 0; i < pane->contact_count; i++) {
    const Contact *contact = &pane->contacts[i];
    const Rect action = rect_union(contact->hit.tried, contact->end);
    covers = covers || rect_meets(reach, to_screen_rect(layout->transform, action));
  }
  return covers;
}

/* Tries the right, then the left, then the middle. `other` is the pane's other panel. */
static Rect floating_panel(const Snapshot *snapshot, const PaneLayout *layout, bool may_be_tall,
                           Rect other) {
  static const double columns[] = {1, 0, 0.5};
  const Rect room = rect_grown(layout->stage, -INSET);
  const struct {
    double height, row;
  } shapes[] = {{fmin(TALL_PANEL, room.h), 0.5}, {SHORT_PANEL, 0}, {SHORT_PANEL, 1}};
  for (int i = may_be_tall ? 0 : COUNT_OF(columns); i < COUNT_OF(shapes) * COUNT_OF(columns); i++) {
    const double height = shapes[i / COUNT_OF(columns)].height;
    const Rect panel =
        rect(room.x + (room.w - PANEL_WIDTH) * columns[i % COUNT_OF(columns)],
             room.y + (room.h - height) * shapes[i / COUNT_OF(columns)].row, PANEL_WIDTH, height);
    if (height >= SHORT_PANEL && height <= room.h && !rect_meets(panel, other) &&
        !covers_action(snapshot, layout, panel)) {
      return panel;
    }
  }
  return rect(0, 0, 0, 0);
}

static Rect docked_panel(Rect dock, int index, int count) {
  const Axis row = dock.w > dock.h * 1.5 ? AXIS_X : AXIS_Y;
  const double longest = row == AXIS_X ? 560 : TALL_PANEL;
  const double length = fmin(longest, (dock.size[row] - 12 * (count - 1)) / count);
  const double used = count * length + 12 * (count - 1);
  Rect panel = dock;
  panel.size[row] = length;
  panel.pos[row] += (dock.size[row] - used) / 2 + index * (length + 12);
  return panel.h >= 200 && panel.w >= 260 ? panel : rect(0, 0, 0, 0);
}

static int contacts_shown(const PaneShot *pane) {
  /* A sweep has neither depth nor gap to magnify, and its path needs the room. */
  const bool swept = pane->contact_count > 0 && pane->contacts[0].hit.response == STEP_STOP;
  return pane->stuck.wall == NO_WALL && !swept ? pane->contact_count : 0;
}

/* The largest gap and the largest depth on this axis in either pane. */
static Span widest_span(const Snapshot *snapshot, Axis axis) {
  Span span = {0};
  for (const PaneShot *pane = snapshot->panes; pane < snapshot->panes + PANE_COUNT; pane++) {
    for (int i = 0; i < contacts_shown(pane); i++) {
      if (pane->contacts[i].hit.axis == axis) {
        span.gap = fmax(span.gap, pane->contacts[i].hit.gap);
        span.depth = fmax(span.depth, pane->contacts[i].hit.depth);
      }
    }
  }
  /* A gap must be seen, however small. The depth then runs out of the panel. */
  span.depth = span.gap > 0 ? fmin(span.depth, span.gap * 20) : span.depth;
  return span;
}

static double zoom_for(Span span, double length, double stage_scale) {
  const double measured = span.gap + span.depth;
  return exceeds(measured, 0) ? length * MEASURED_SHARE / measured : stage_scale * 4;
}

static void plan_pane(const Snapshot *snapshot, const PaneLayout *layout, Closeup *closeups) {
  const PaneShot *pane = &snapshot->panes[layout->index];
  const double scale = layout->transform.scale.x;
  const int count = contacts_shown(pane);
  for (int i = 0; i < count; i++) {
    const Axis axis = pane->contacts[i].hit.axis;
    const Span span = widest_span(snapshot, axis);
    const double length = axis == AXIS_X ? PANEL_WIDTH : TALL_PANEL;
    if (zoom_for(span, length, scale) < scale * LEAST_GAIN) {
      continue;
    }
    const Rect panel = layout->dock.w > 0
                           ? docked_panel(layout->dock, count > 1 ? (int)axis : 0, count)
                           : floating_panel(snapshot, layout, count == 1, closeups[0].panel);
    closeups[i] =
        (Closeup){panel, zoom_for(span, panel.size[axis], scale), (span.depth - span.gap) / 2};
  }
}

static void share_zoom(const Snapshot *snapshot, const Layout *layout, CloseupPlan *plan) {
  const PaneShot *left = &snapshot->panes[layout->panes[0].index];
  const PaneShot *right = &snapshot->panes[layout->panes[1].index];
  for (int i = 0; i < AXIS_COUNT * AXIS_COUNT; i++) {
    Closeup *a = &plan->of[0][i / AXIS_COUNT];
    Closeup *b = &plan->of[1][i % AXIS_COUNT];
    if (a->panel.w > 0 && b->panel.w > 0 &&
        left->contacts[i / AXIS_COUNT].hit.axis == right->contacts[i % AXIS_COUNT].hit.axis) {
      a->zoom = b->zoom = fmin(a->zoom, b->zoom);
    }
  }
}

CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout) {
  CloseupPlan plan = {0};
  if (snapshot->look.view != VIEW_SCENE ||
      (snapshot->look.hidden & (HIDE_CLOSEUP | HIDE_ANNOTATIONS))) {
    return plan;
  }
  for (int i = 0; i < layout->pane_count; i++) {
    plan_pane(snapshot, &layout->panes[i], plan.of[i]);
  }
  share_zoom(snapshot, layout, &plan);
  return plan;
}
