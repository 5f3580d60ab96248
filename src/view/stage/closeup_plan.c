/* What is worth a close-up, where its panel goes, and which part of the world that shows. */
#include "view/stage/drawing.h"

#include "base/memory.h"
#include "base/number.h"

/* Lengths are in canvas units. A gap or a body this large reads from the back row as it is. */
#define WELL_SHOWN 48.0
/* At a smaller scale than this, the world counts as large. */
#define LARGE_WORLD 2.5
/* A close-up makes a gap at least this long, even if the depth then runs out of the panel. */
#define LEAST_GAP 36.0
/* Without a gap, a depth longer than this would only crowd the body out. */
#define LONGEST_DEPTH 140.0
/* The crop leans this far toward the body, so that more than a sliver of it shows. */
#define LEAN 16.0
/* In a corner, the dimensions of the hit on the other axis take this much of the panel. */
static const Vec CORNER_STRIP = {.x = 130, .y = 70};
/* The share of the panel that a body fills across a single hit. The rest is for the labels. */
#define BODY_SHARE 0.42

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

/* The hits on one axis over all panes shown, in px. `finest` is the smallest gap, or where there is
 * none, the smallest depth. */
typedef struct {
  double gap, depth, finest;
  bool has_gap;
} Stretch;

/* What every place for the panels is judged by. */
typedef struct {
  const Layout *layout;
  const PaneShot *panes[PANE_COUNT]; /* By the layout's pane. */
  double scale;                      /* Of the stages. */
  Stretch spans[AXIS_COUNT];
  CloseupPlan wanted; /* What each pane would enlarge. It has no panels yet. */
} Planner;

/* NULL if there is none to magnify. A sweep has neither depth nor gap. */
static const ShownHit *shown_hit_on(const PaneShot *pane, Axis axis) {
  if (pane->stuck.wall != NO_WALL || pane->tunneled.frame != NO_FRAME) {
    return NULL;
  }
  for (const ShownHit *it = pane->hits; it < pane->hits + pane->hit_count; it++) {
    if (it->hit.axis == axis && it->hit.response != STEP_STOP) {
      return it;
    }
  }
  return NULL;
}

static Stretch span_on(const Planner *planner, Axis axis) {
  Stretch span = {0};
  double least_gap = INFINITY;
  double least_depth = INFINITY;
  for (int i = 0; i < planner->layout->pane_count; i++) {
    const ShownHit *shown_hit = shown_hit_on(planner->panes[i], axis);
    if (shown_hit != NULL) {
      const Hit *hit = &shown_hit->hit;
      span.gap = fmax(span.gap, hit->gap);
      span.depth = fmax(span.depth, hit->depth);
      least_gap = exceeds(hit->gap, 0) ? fmin(least_gap, hit->gap) : least_gap;
      least_depth = exceeds(hit->depth, 0) ? fmin(least_depth, hit->depth) : least_depth;
    }
  }
  span.has_gap = isfinite(least_gap);
  span.finest = span.has_gap ? least_gap : least_depth;
  return span;
}

static bool tunnels_unseen(const PaneShot *pane, double scale) {
  const Rect body = pane->tunneled.tunnel.from;
  return pane->tunneled.frame != NO_FRAME && scale < LARGE_WORLD &&
         fmax(body.w, body.h) * scale < WELL_SHOWN;
}

static Planner planner_of(const Snapshot *snapshot, const Layout *layout) {
  Planner planner = {.layout = layout, .scale = layout->panes[0].transform.scale};
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneShot *pane = planner.panes[i] = &snapshot->panes[layout->panes[i].index];
    planner.wanted.of[i].tunnel =
        tunnels_unseen(pane, planner.scale) ? &pane->tunneled.tunnel : NULL;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    planner.spans[axis] = span_on(&planner, axis);
    const bool too_small = planner.spans[axis].finest * planner.scale < WELL_SHOWN;
    for (int i = 0; i < layout->pane_count && too_small; i++) {
      planner.wanted.of[i].hits[axis] = shown_hit_on(planner.panes[i], axis);
    }
  }
  return planner;
}

static bool is_wanted(const Closeup *closeup) {
  return closeup->tunnel != NULL || closeup->hits[AXIS_X] != NULL || closeup->hits[AXIS_Y] != NULL;
}

/* The length of the panel that the gap and the depth on `axis` may take. */
static double room_on(const Closeup *closeup, Axis axis) {
  const double strip = closeup_is_of_corner(closeup) ? CORNER_STRIP.on[axis] : 0;
  return (closeup->panel.size[axis] - strip) * 0.7;
}

static double zoom_for_span(Stretch span, double room) {
  const double whole = room / (span.gap + span.depth);
  return span.has_gap ? fmin(fmax(whole, LEAST_GAP / span.finest), 0.8 * room / span.gap)
                      : fmin(whole, LONGEST_DEPTH / span.finest);
}

static double zoom_for_tunnel(const Tunnel *tunnel, Rect panel) {
  const Rect path = rect_union(tunnel->from, tunnel->to);
  const Vec labels = tunnel->kind != TUNNEL_SKIPPED ? vec(30, 110)
                     : tunnel->axis == AXIS_X       ? vec(30, 230)
                                                    : vec(150, 110);
  return fmin((panel.w - labels.x) / path.w, (panel.h - labels.y) / path.h);
}

/* The largest round factor that is no more than `most`, or else the smallest there is. */
static double round_factor(double most, bool of_tunnel) {
  static const double factors[] = {1.5, 2,  3,  4,   5,   6,   8,    10,   15,
                                   20,  30, 50, 100, 200, 500, 1000, 2000, 5000};
  int i = of_tunnel ? 0 : 1;
  while (i + 1 < COUNT_OF(factors) && factors[i + 1] <= most) {
    i++;
  }
  return factors[i];
}

static double factor_for(const Planner *planner, const Closeup *closeup) {
  double zoom =
      closeup->tunnel != NULL ? zoom_for_tunnel(closeup->tunnel, closeup->panel) : INFINITY;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (closeup->hits[axis] != NULL) {
      zoom = fmin(zoom, zoom_for_span(planner->spans[axis], room_on(closeup, axis)));
    }
  }
  return round_factor(zoom / planner->scale, closeup->tunnel != NULL);
}

static void pin(Closeup *closeup, Axis axis, double world, double screen) {
  closeup->transform.origin.on[axis] = screen - world * closeup->transform.scale;
}

/* Puts the wall's face where the gap before it and the depth behind it both have room. */
static void pin_face(Closeup *closeup, const Hit *hit, Rect wall, Stretch span) {
  const Axis axis = hit->axis;
  const double room = room_on(closeup, axis);
  const double gap = fmin(span.gap * closeup->transform.scale, room);
  const double depth = fmin(span.depth * closeup->transform.scale, room - gap);
  const double strip = closeup_is_of_corner(closeup) ? CORNER_STRIP.on[axis] : 0;
  /* A label on x needs its width on either side of the face. */
  const double furthest = closeup->panel.size[axis] / 2 - (axis == AXIS_X ? 120 : 70);
  const double offset = fmax(-furthest, (gap - depth + strip) / 2 + LEAN);
  pin(closeup, axis, rect_face(wall, axis, hit->direction),
      rect_centre(closeup->panel).on[axis] + offset * (double)hit->direction);
}

/* Crops the top corner of a hit on x and the right corner of one on y, unless only the other corner
 * is on the wall. */
static void pin_corner(Closeup *closeup, const ShownHit *shown_hit, Rect wall) {
  const Axis across = axis_other(shown_hit->hit.axis);
  const Rect tried = shown_hit->hit.tried;
  const bool on_wall[] = {tried.pos[across] >= wall.pos[across],
                          rect_end(tried, across) <= rect_end(wall, across)};
  const bool at_end = on_wall[0] == on_wall[1] ? across == AXIS_X : on_wall[1];
  const Rect overlap = rect_intersection(tried, wall);
  const Rect touching = overlap.size[across] > 0 ? overlap : tried;
  const Rect body = shown_hit->end;
  const double edge = at_end ? rect_end(touching, across) : touching.pos[across];
  /* A body that slid along the wall stays in the crop beside the place that it tried. */
  const double slid = at_end ? edge - rect_end(body, across) : body.pos[across] - edge;
  const double length = closeup->panel.size[across];
  const double most = fmax(90, length - (across == AXIS_X ? 240 : 100));
  const double filled = fmin(most, length * (across == AXIS_X ? BODY_SHARE : 1 - BODY_SHARE) +
                                       fmax(0, slid) * closeup->transform.scale / 2);
  closeup->sides[shown_hit->hit.axis] = at_end ? 1 : -1;
  pin(closeup, across, edge, closeup->panel.pos[across] + (at_end ? filled : length - filled));
}

/* The whole path if it fits, or else the part of it at the wall. */
static void pin_tunnel(Closeup *closeup, const Tunnel *tunnel, Rect wall) {
  const Rect path = rect_union(tunnel->from, tunnel->to);
  const Vec crossing = rect_centre(rect_intersection(path, wall));
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double seen = closeup->panel.size[axis] / closeup->transform.scale;
    const double slack = fmax(0, path.size[axis] - seen) / 2;
    const double middle = rect_centre(path).on[axis];
    pin(closeup, axis, number_clamp(crossing.on[axis], middle - slack, middle + slack),
        rect_centre(closeup->panel).on[axis]);
  }
}

/* `scene` is the pane's own, whose walls an int pane has on whole pixels. */
static void aim(Closeup *closeup, const Scene *scene, const Stretch spans[AXIS_COUNT]) {
  if (closeup->tunnel != NULL) {
    pin_tunnel(closeup, closeup->tunnel, scene_wall_rect(scene, closeup->tunnel->wall));
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const ShownHit *shown_hit = closeup->hits[axis];
    if (shown_hit == NULL) {
      continue;
    }
    const Rect wall = scene_wall_rect(scene, shown_hit->hit.wall);
    pin_face(closeup, &shown_hit->hit, wall, spans[axis]);
    if (closeup_is_of_corner(closeup)) {
      closeup->sides[axis_other(axis)] = -shown_hit->hit.direction;
    } else {
      pin_corner(closeup, shown_hit, wall);
    }
  }
}

/* `panel` is the first pane's. The other gets the same place in its own stage. */
static CloseupPlan plan_at(const Planner *planner, Rect panel) {
  if (panel.w < SMALLEST_PANEL.x || panel.h < SMALLEST_PANEL.y) {
    return (CloseupPlan){0};
  }
  const PaneLayout *layouts = planner->layout->panes;
  CloseupPlan plan = planner->wanted;
  double factor = INFINITY;
  for (int i = 0; i < PANE_COUNT; i++) {
    if (is_wanted(&plan.of[i])) {
      plan.of[i].panel = rect_moved(
          panel, vec_between(rect_corner(layouts[0].stage), rect_corner(layouts[i].stage)));
      factor = fmin(factor, factor_for(planner, &plan.of[i]));
    }
  }
  for (int i = 0; i < PANE_COUNT; i++) {
    Closeup *closeup = &plan.of[i];
    if (is_wanted(closeup)) {
      closeup->factor = factor;
      closeup->transform.scale = factor * planner->scale;
      aim(closeup, &planner->panes[i]->scene, planner->spans);
      closeup->crop =
          to_screen_rect(layouts[i].transform, to_world_rect(closeup->transform, closeup->panel));
    }
  }
  return plan;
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
    const Rect swept = rect_union(place, rect_moved(place, move));
    way = rect_union(way, swept);
    place = rect_moved(place, move);
    if (scene_meets_wall(scene, rect_grown(swept, -1e-6))) {
      break;
    }
  }
  return way;
}

/* What a panel must leave in sight in one pane, in the world. */
typedef struct {
  Rect boxes[MAX_BODIES + AXIS_COUNT + 1];
  int count;
} KeptInSight;

static KeptInSight kept_in_sight(const PaneShot *pane) {
  const Scene *scene = &pane->scene;
  KeptInSight kept = {0};
  for (int i = 0; i < scene->body_count; i++) {
    kept.boxes[kept.count++] = way_ahead(scene, &pane->bodies[i]);
  }
  for (int i = 0; i < pane->hit_count; i++) {
    kept.boxes[kept.count++] = rect_union(pane->hits[i].hit.tried, pane->hits[i].end);
  }
  if (pane->tunneled.frame != NO_FRAME) {
    kept.boxes[kept.count++] = rect_union(pane->tunneled.tunnel.from, pane->tunneled.tunnel.to);
  }
  return kept;
}

static bool meets_trail(const PaneShot *pane, Rect box) {
  for (const BodyShot *body = pane->bodies; body < pane->bodies + pane->scene.body_count; body++) {
    for (int i = 0; i < body->trail.count; i++) {
      const Vec place = body->trail.places[i];
      if (rect_meets(box, rect(place.x, place.y, body->rect.w, body->rect.h))) {
        return true;
      }
    }
  }
  return false;
}

static int cover_cost(const Planner *planner, const CloseupPlan *plan, const KeptInSight *kept) {
  bool on_wall = false;
  bool on_trail = false;
  for (int i = 0; i < planner->layout->pane_count; i++) {
    const Closeup *closeup = &plan->of[i];
    if (closeup->panel.w == 0) {
      continue;
    }
    const Transform stage = planner->layout->panes[i].transform;
    const Rect padded = rect_grown(closeup->panel, CLEARANCE);
    if (rect_meets_any(to_world_rect(stage, padded), kept[i].boxes, kept[i].count) ||
        rect_meets(padded, closeup->crop)) {
      return COST_BARRED;
    }
    const Rect covered = to_world_rect(stage, closeup->panel);
    on_wall = on_wall || scene_meets_wall(&planner->panes[i]->scene, covered);
    on_trail = on_trail || meets_trail(planner->panes[i], covered);
  }
  return (on_wall ? COST_WALL : 0) + (on_trail ? COST_TRAIL : 0);
}

static Rect corner_panel(Rect stage, Vec size, bool left, bool low) {
  const Rect room = rect_grown(stage, -INSET);
  const double growth = number_clamp(fmin(stage.h, stage.w / 1.5) / USUAL_STAGE, 1, 1.4);
  const double w = fmin(room.w, round(size.x * growth));
  const double h = fmin(room.h, round(size.y * growth));
  return rect(left ? room.x : room.x + room.w - w, low ? room.y + room.h - h : room.y, w, h);
}

static CloseupPlan plan_floating(const Planner *planner) {
  KeptInSight kept[PANE_COUNT];
  for (int i = 0; i < planner->layout->pane_count; i++) {
    kept[i] = kept_in_sight(planner->panes[i]);
  }
  CloseupPlan best = {0};
  int least = COST_BARRED;
  /* Each size in each corner of the stage. */
  for (int i = 0; i < 4 * COUNT_OF(PANELS); i++) {
    const int rank = i % COUNT_OF(PANELS);
    const bool low = i / COUNT_OF(PANELS) % 2 == 1;
    const bool left = i / COUNT_OF(PANELS) >= 2;
    int cost = rank + (low ? COST_LOW : 0) + (left ? COST_LEFT : 0);
    if (cost >= least) {
      continue;
    }
    const Rect panel = corner_panel(planner->layout->panes[0].stage, PANELS[rank], left, low);
    const CloseupPlan plan = plan_at(planner, panel);
    cost += cover_cost(planner, &plan, kept);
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
  const Planner planner = planner_of(snapshot, layout);
  if (!is_wanted(&planner.wanted.of[0]) && !is_wanted(&planner.wanted.of[1])) {
    return planner.wanted;
  }
  const Rect dock = layout->panes[0].dock;
  const Rect docked = rect_around(rect_centre(dock), fmin(dock.w, LARGEST_DOCKED.x),
                                  fmin(dock.h, LARGEST_DOCKED.y));
  return dock.w == 0 ? plan_floating(&planner) : plan_at(&planner, docked);
}
