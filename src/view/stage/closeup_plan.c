/* Where the close-up stands, what is worth one, and which part of the world it shows. */
#include "view/stage/stage.h"

#include "base/memory.h"
#include "base/number.h"

/* The space that a close-up leaves around itself. */
#define CLOSEUP_MARGIN 16.0
/* Lengths are in canvas units. At a smaller scale than this, the world counts as large. */
#define LARGE_WORLD 2.5
/* A close-up makes a gap at least this long, even if the depth then runs out of the panel. */
#define LEAST_GAP 36.0
/* Without a gap, a depth longer than this would only crowd the body out. */
#define LONGEST_DEPTH 140.0
/* The crop leans this far toward the body, so that more than a sliver of it shows. */
#define LEAN 16.0
/* In a corner, the dimensions of the hit on the other axis take this much of the panel. */
static const Vec CORNER_STRIP = {.x = 150, .y = 84};
/* The share of the panel that a body fills across a single hit. The rest is for the labels. */
#define BODY_SHARE 0.42

/* The best first. A panel takes no more than this share of the stage's height. */
static const Vec PANELS[] = {{.x = 520, .y = 480}, {.x = 420, .y = 390}, {.x = 350, .y = 390},
                             {.x = 400, .y = 310}, {.x = 320, .y = 310}, {.x = 380, .y = 225},
                             {.x = 320, .y = 225}};
#define TALLEST_SHARE 0.72
enum { PLACES = 17 }; /* That are tried along each axis of the stage. */

/* The hits on one axis over all panes shown, in px. `finest` is the smallest gap, or where there is
 * none, the smallest depth. */
typedef struct {
  double gap, depth, finest;
  bool has_gap;
} Stretch;

static bool covers_scenery(const Snapshot *snapshot, const PaneLayout *layout, Rect panel) {
  const Scene *scene = snapshot->scene;
  const Rect padded = rect_grown(panel, CLOSEUP_MARGIN - 2);
  const Rect covered = to_world_rect(layout->transform, padded);
  const Rect world = to_screen_rect(layout->transform, rect(0, 0, scene->size.x, scene->size.y));
  const bool on_edge = scene->solid_edges && rect_meets(padded, rect_grown(world, EDGE_BAND)) &&
                       !rect_contains(world, panel);
  return on_edge || rect_meets_any(covered, snapshot->ways->boxes, snapshot->ways->count) ||
         scene_meets_wall(scene, covered);
}

/* The largest panel that is clear of the whole run, as far right and as near the middle as it can
 * be. It does not depend on the frame. With no width, there is none. */
static Rect find_place(const Snapshot *snapshot, const PaneLayout *layout) {
  const Rect room = rect_grown(layout->stage, -CLOSEUP_MARGIN);
  for (const Vec *size = PANELS; size < PANELS + COUNT_OF(PANELS); size++) {
    const bool fits = size->x <= room.w && size->y <= room.h &&
                      (size->y <= TALLEST_SHARE * room.h || size >= PANELS + 3);
    for (int i = 0; fits && i < PLACES * PLACES; i++) {
      const int column = i / PLACES;
      const int row = i % PLACES;
      const int from_middle = row % 2 == 0 ? row / 2 : -(row + 1) / 2;
      const Rect panel = rect(room.x + (room.w - size->x) * (1 - column / (PLACES - 1.0)),
                              room.y + (room.h - size->y) * (0.5 + from_middle / (PLACES - 1.0)),
                              size->x, size->y);
      if (!covers_scenery(snapshot, layout, panel)) {
        return panel;
      }
    }
  }
  return (Rect){0};
}

/* NULL if there is none to magnify. A sweep has neither depth nor gap. */
static const ShownHit *shown_hit_on(const PaneShot *pane, Axis axis) {
  const bool resting = axis == AXIS_Y && pane->bodies[pane->focus].now.rests;
  if (pane->stuck.wall != NO_WALL || pane->tunneled.frame != NO_FRAME || resting ||
      pane->passage.wall != NO_WALL || pane->bodies[pane->focus].now.stray.is_off) {
    return NULL;
  }
  for (const ShownHit *it = pane->hits; it < pane->hits + pane->hit_count; it++) {
    if (it->hit.axis == axis && it->hit.response != STEP_STOP) {
      return it;
    }
  }
  return NULL;
}

static Stretch span_on(const Snapshot *snapshot, const Layout *layout, Axis axis) {
  Stretch span = {0};
  double least_gap = INFINITY;
  double least_depth = INFINITY;
  for (int i = 0; i < layout->pane_count; i++) {
    const ShownHit *shown_hit = shown_hit_on(&snapshot->panes[layout->panes[i].index], axis);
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

/* What is too small to be seen at the stage's scale. It has no panel yet. */
static Closeup wanted_in(const PaneShot *pane, const Stretch spans[AXIS_COUNT], double scale) {
  Closeup closeup = {0};
  const Rect body = pane->tunneled.tunnel.from;
  if (pane->tunneled.frame != NO_FRAME && scale < LARGE_WORLD &&
      fmax(body.w, body.h) * scale < WELL_SHOWN) {
    closeup.tunnel = &pane->tunneled.tunnel;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    closeup.hits[axis] = spans[axis].finest * scale < WELL_SHOWN ? shown_hit_on(pane, axis) : NULL;
  }
  return closeup;
}

static bool is_wanted(const Closeup *closeup) {
  return closeup->tunnel != NULL || closeup->hits[AXIS_X] != NULL || closeup->hits[AXIS_Y] != NULL;
}

static double strip_on(const Closeup *closeup, Axis axis) {
  return closeup_is_of_corner(closeup) ? CORNER_STRIP.on[axis] : 0;
}

/* The length of the panel that the gap and the depth on `axis` may take. */
static double room_on(const Closeup *closeup, Axis axis) {
  return (closeup->panel.size[axis] - strip_on(closeup, axis)) * 0.66;
}

static double zoom_for_span(Stretch span, double room) {
  const double whole = room / (span.gap + span.depth);
  return span.has_gap ? fmin(fmax(whole, LEAST_GAP / span.finest), 0.8 * room / span.gap)
                      : fmin(whole, LONGEST_DEPTH / span.finest);
}

static double zoom_for_tunnel(const Tunnel *tunnel, Rect panel) {
  const Rect path = rect_union(tunnel->from, tunnel->to);
  const Vec labels = tunnel->kind != TUNNEL_SKIPPED ? vec(40, 110)
                     : tunnel->axis == AXIS_X       ? vec(40, 200)
                                                    : vec(200, 110);
  return fmin((panel.w - labels.x) / path.w, (panel.h - labels.y) / path.h);
}

/* The largest round factor at which all of it fits, or 0 if that would tell nothing. */
static double factor_for(const Closeup *closeup, const Stretch spans[AXIS_COUNT], double scale) {
  static const double factors[] = {0,  3,  4,   5,   6,   8,    10,   15,  20,
                                   30, 50, 100, 200, 500, 1000, 2000, 5000};
  double zoom =
      closeup->tunnel != NULL ? zoom_for_tunnel(closeup->tunnel, closeup->panel) : INFINITY;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (closeup->hits[axis] != NULL) {
      zoom = fmin(zoom, zoom_for_span(spans[axis], room_on(closeup, axis)));
    }
  }
  int i = 0;
  while (i + 1 < COUNT_OF(factors) && factors[i + 1] * scale <= zoom) {
    i++;
  }
  return factors[i];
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
  /* A label on x needs its width on either side of the face. */
  const double furthest = closeup->panel.size[axis] / 2 - (axis == AXIS_X ? 120 : 70);
  const double clear_of_strip =
      closeup->panel.size[axis] / 2 - strip_on(closeup, axis) - depth - 30;
  const double offset = fmax(-furthest, fmin((gap - depth) / 2 + LEAN, clear_of_strip));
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
  const double most = fmax(90, length - (across == AXIS_X ? 240 : 130));
  const double filled = fmin(most, length * (across == AXIS_X ? BODY_SHARE : 1 - BODY_SHARE) +
                                       fmax(0, slid) * closeup->transform.scale / 2) +
                        number_clamp(slid * closeup->transform.scale, -length * 0.3, 0);
  closeup->sides[shown_hit->hit.axis] = at_end ? 1 : -1;
  pin(closeup, across, edge, closeup->panel.pos[across] + (at_end ? filled : length - filled));
}

/* `scene` is the pane's own, whose walls an int pane has on whole pixels. */
static void aim(Closeup *closeup, const Scene *scene, const Stretch spans[AXIS_COUNT]) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const ShownHit *shown_hit = closeup->hits[axis];
    if (closeup->tunnel != NULL) {
      const Vec middle = rect_centre(rect_union(closeup->tunnel->from, closeup->tunnel->to));
      pin(closeup, axis, middle.on[axis], rect_centre(closeup->panel).on[axis]);
    } else if (shown_hit != NULL) {
      const Rect wall = scene_wall_rect(scene, shown_hit->hit.wall);
      pin_face(closeup, &shown_hit->hit, wall, spans[axis]);
      if (closeup_is_of_corner(closeup)) {
        closeup->sides[axis_other(axis)] = shown_hit->hit.direction;
      } else {
        pin_corner(closeup, shown_hit, wall);
      }
    }
  }
}

/* It must show the body, and cover none: the run may have gone where `ways` did not foresee. */
static bool serves(const Closeup *closeup, const PaneShot *pane, Transform stage) {
  const Rect covered = to_world_rect(stage, closeup->panel);
  for (const BodyShot *body = pane->bodies; body < pane->bodies + pane->scene.body_count; body++) {
    /* Inside a frame it is shown at a step, which may lie off that way. */
    if (rect_meets(covered, rect_union(frame_bounds(&body->now), body->rect))) {
      return false;
    }
  }
  return rect_meets(rect_grown(closeup->panel, -2 * CLOSEUP_RIM),
                    to_screen_rect(closeup->transform, pane->bodies[pane->focus].rect));
}

CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout) {
  CloseupPlan plan = {0};
  if (snapshot->look.view != VIEW_SCENE ||
      (snapshot->look.hidden & (HIDE_CLOSEUP | HIDE_ANNOTATIONS))) {
    return plan;
  }
  const PaneLayout *panes = layout->panes;
  const double scale = panes->transform.scale;
  const Stretch spans[] = {span_on(snapshot, layout, AXIS_X), span_on(snapshot, layout, AXIS_Y)};
  for (int i = 0; i < layout->pane_count; i++) {
    plan.of[i] = wanted_in(&snapshot->panes[panes[i].index], spans, scale);
  }
  const Rect place =
      is_wanted(&plan.of[0]) || is_wanted(&plan.of[1]) ? find_place(snapshot, panes) : (Rect){0};
  double factor = INFINITY;
  for (int i = 0; i < layout->pane_count; i++) {
    plan.of[i].panel =
        rect_moved(place, vec_between(rect_corner(panes->stage), rect_corner(panes[i].stage)));
    factor = fmin(factor, factor_for(&plan.of[i], spans, scale));
  }
  for (int i = 0; i < layout->pane_count; i++) {
    Closeup *closeup = &plan.of[i];
    const PaneShot *pane = &snapshot->panes[panes[i].index];
    closeup->factor = factor;
    closeup->transform.scale = factor * scale;
    aim(closeup, &pane->scene, spans);
    if (!is_wanted(closeup) || place.w == 0 || factor == 0 ||
        !serves(closeup, pane, panes[i].transform)) {
      *closeup = (Closeup){0};
    }
  }
  return plan;
}
