#include "view/stage/closeup_plan.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>

#define INSET 14.0
#define CLEARANCE 12.0
/* A stage of this height takes the panels at their listed size. A taller one enlarges them. */
#define USUAL_STAGE 600.0
static const Vec SMALLEST_PANEL = {.x = 320, .y = 230};
static const Vec LARGEST_DOCKED = {.x = 620, .y = 520};
/* The best first. */
static const Vec PANELS[] = {{.x = 480, .y = 420}, {.x = 420, .y = 420}, {.x = 350, .y = 420},
                             {.x = 480, .y = 330}, {.x = 420, .y = 330}, {.x = 350, .y = 330},
                             {.x = 420, .y = 250}, {.x = 330, .y = 250}};
enum { FRAMES_AHEAD = 12 };

/* What speaks against a place, on top of its size's rank. A trail outweighs the side, so a panel
 * that a body has driven to the left stays there until the trail has faded. */
enum { COST_LOW = 2, COST_WALL = 5, COST_LEFT = 20, COST_TRAIL = 40, COST_BARRED = 1000 };

Rect closeup_source(const Closeup *closeup, Transform stage) {
  return to_screen_rect(stage, to_world_rect(closeup->transform, closeup->panel));
}

/* The body's way through the next frames, up to and into the first wall on it. */
static Rect way_ahead(const Scene *scene, const BodyShot *body) {
  Vec move = body->now.velocity;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &body->now.hits[axis];
    if (hit->wall != NO_WALL && move.on[axis] * (double)hit->direction > 0) {
      move.on[axis] = 0;
    }
  }
  Rect way = body->rect;
  Rect place = body->rect;
  for (int i = 0; i < FRAMES_AHEAD && vec_length(move) > 0; i++) {
    const Rect step = rect_union(place, rect_moved(place, move));
    way = rect_union(way, step);
    place = rect_moved(place, move);
    if (scene_meets_wall(scene, rect_grown(step, -1e-6))) {
      break;
    }
  }
  return way;
}

/* What a panel must leave in sight in one pane, in the world. */
typedef struct {
  Rect boxes[MAX_BODIES + AXIS_COUNT + 1];
  int count;
} Action;

static Action action_of(const Scene *scene, const PaneShot *pane) {
  Action action = {0};
  for (int i = 0; i < scene->body_count; i++) {
    action.boxes[action.count++] = way_ahead(scene, &pane->bodies[i]);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    action.boxes[action.count++] = rect_union(pane->contacts[i].hit.tried, pane->contacts[i].end);
  }
  if (pane->passage.frame != NO_FRAME) {
    action.boxes[action.count++] = rect_union(pane->passage.tunnel.from, pane->passage.tunnel.to);
  }
  return action;
}

static bool meets_action(const Action *action, Rect box) {
  for (int i = 0; i < action->count; i++) {
    if (rect_meets(box, action->boxes[i])) {
      return true;
    }
  }
  return false;
}

static bool meets_trail(const Scene *scene, const PaneShot *pane, Rect box) {
  for (const BodyShot *body = pane->bodies; body < pane->bodies + scene->body_count; body++) {
    for (int i = 0; i < body->trail.count; i++) {
      const Vec place = body->trail.places[i];
      if (rect_meets(box, rect(place.x, place.y, body->rect.w, body->rect.h))) {
        return true;
      }
    }
  }
  return false;
}

static int cover_cost(const CloseupPlan *plan, const Snapshot *snapshot, const Layout *layout,
                      const Action *actions) {
  bool on_wall = false;
  bool on_trail = false;
  for (int i = 0; i < layout->pane_count; i++) {
    const Closeup *closeup = &plan->of[i];
    if (closeup->panel.w == 0) {
      continue;
    }
    const Transform stage = layout->panes[i].transform;
    const Rect reach = rect_grown(closeup->panel, CLEARANCE);
    if (meets_action(&actions[i], to_world_rect(stage, reach)) ||
        rect_meets(reach, closeup_source(closeup, stage))) {
      return COST_BARRED;
    }
    const Rect covered = to_world_rect(stage, closeup->panel);
    on_wall = on_wall || scene_meets_wall(snapshot->scene, covered);
    on_trail =
        on_trail || meets_trail(snapshot->scene, &snapshot->panes[layout->panes[i].index], covered);
  }
  return (on_wall ? COST_WALL : 0) + (on_trail ? COST_TRAIL : 0);
}

/* `panel` is the first pane's. The other gets the same place in its own stage. */
static CloseupPlan placed(CloseupPlan plan, const Snapshot *snapshot, const Layout *layout,
                          Rect panel) {
  if (panel.w < SMALLEST_PANEL.x || panel.h < SMALLEST_PANEL.y) {
    return (CloseupPlan){0};
  }
  for (int i = 0; i < layout->pane_count; i++) {
    if (closeup_has_subject(&plan.of[i])) {
      plan.of[i].panel = rect_moved(panel, vec_between(rect_corner(layout->panes[0].stage),
                                                       rect_corner(layout->panes[i].stage)));
    }
  }
  closeup_crop(&plan, snapshot, layout);
  return plan;
}

static Rect corner_panel(Rect stage, Vec size, bool left, bool low) {
  const Rect room = rect_grown(stage, -INSET);
  const double growth = number_clamp(fmin(stage.h, stage.w / 1.5) / USUAL_STAGE, 1, 1.4);
  const double w = fmin(room.w, round(size.x * growth));
  const double h = fmin(room.h, round(size.y * growth));
  return rect(left ? room.x : room.x + room.w - w, low ? room.y + room.h - h : room.y, w, h);
}

/* Tries each size in each corner of the stage. */
static CloseupPlan floating(CloseupPlan subjects, const Snapshot *snapshot, const Layout *layout) {
  Action actions[PANE_COUNT];
  for (int i = 0; i < layout->pane_count; i++) {
    actions[i] = action_of(snapshot->scene, &snapshot->panes[layout->panes[i].index]);
  }
  CloseupPlan best = {0};
  int least = COST_BARRED;
  for (int i = 0; i < 4 * COUNT_OF(PANELS); i++) {
    const int rank = i % COUNT_OF(PANELS);
    const bool low = i / COUNT_OF(PANELS) % 2 == 1;
    const bool left = i / COUNT_OF(PANELS) >= 2;
    int cost = rank + (low ? COST_LOW : 0) + (left ? COST_LEFT : 0);
    if (cost >= least) {
      continue;
    }
    const Rect panel = corner_panel(layout->panes[0].stage, PANELS[rank], left, low);
    const CloseupPlan plan = placed(subjects, snapshot, layout, panel);
    cost += cover_cost(&plan, snapshot, layout, actions);
    if (cost < least) {
      least = cost;
      best = plan;
    }
  }
  return best;
}

CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout) {
  if (snapshot->look.view != VIEW_SCENE ||
      (snapshot->look.hidden & (HIDE_CLOSEUP | HIDE_ANNOTATIONS))) {
    return (CloseupPlan){0};
  }
  const CloseupPlan subjects = closeup_subjects(snapshot, layout);
  if (!closeup_has_subject(&subjects.of[0]) && !closeup_has_subject(&subjects.of[1])) {
    return subjects;
  }
  const Rect dock = layout->panes[0].dock;
  if (dock.w == 0) {
    return floating(subjects, snapshot, layout);
  }
  return placed(subjects, snapshot, layout,
                rect_around(rect_centre(dock), fmin(dock.w, LARGEST_DOCKED.x),
                            fmin(dock.h, LARGEST_DOCKED.y)));
}
