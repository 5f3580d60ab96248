#include "view/stage/closeup_crop.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>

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

/* The hits on one axis over all panes shown, in px. `finest` is the smallest gap, or where there is
 * none, the smallest depth. */
typedef struct {
  double gap, depth, finest;
  bool has_gap;
} Span;

static const PaneShot *pane_at(const Snapshot *snapshot, const Layout *layout, int index) {
  return &snapshot->panes[layout->panes[index].index];
}

/* NULL if there is none to magnify. A sweep has neither depth nor gap. */
static const Contact *contact_on(const PaneShot *pane, Axis axis) {
  if (pane->stuck.wall != NO_WALL || pane->passage.frame != NO_FRAME) {
    return NULL;
  }
  for (const Contact *it = pane->contacts; it < pane->contacts + pane->contact_count; it++) {
    if (it->hit.axis == axis && it->hit.response != STEP_STOP) {
      return it;
    }
  }
  return NULL;
}

static Span span_on(const Snapshot *snapshot, const Layout *layout, Axis axis) {
  Span span = {0};
  double least_gap = INFINITY;
  double least_depth = INFINITY;
  for (int i = 0; i < layout->pane_count; i++) {
    const Contact *contact = contact_on(pane_at(snapshot, layout, i), axis);
    if (contact != NULL) {
      const Hit *hit = &contact->hit;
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
  const Rect body = pane->passage.tunnel.from;
  return pane->passage.frame != NO_FRAME && scale < LARGE_WORLD &&
         fmax(body.w, body.h) * scale < WELL_SHOWN;
}

CloseupPlan closeup_subjects(const Snapshot *snapshot, const Layout *layout) {
  CloseupPlan plan = {0};
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneShot *pane = pane_at(snapshot, layout, i);
    const double scale = layout->panes[i].transform.scale;
    plan.of[i].of_tunnel = tunnels_unseen(pane, scale);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      plan.of[i].measures[axis] = contact_on(pane, axis) != NULL &&
                                  span_on(snapshot, layout, axis).finest * scale < WELL_SHOWN;
    }
  }
  return plan;
}

/* The length of the panel that the gap and the depth on `axis` may take. */
static double room_on(const Closeup *closeup, Axis axis) {
  const double strip = closeup_is_of_corner(closeup) ? CORNER_STRIP.on[axis] : 0;
  return (closeup->panel.size[axis] - strip) * 0.7;
}

static double zoom_for_span(Span span, double room) {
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

static double factor_for(const Closeup *closeup, const Snapshot *snapshot, const Layout *layout,
                         int index) {
  double zoom = INFINITY;
  if (closeup->of_tunnel) {
    zoom = zoom_for_tunnel(&pane_at(snapshot, layout, index)->passage.tunnel, closeup->panel);
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (closeup->measures[axis]) {
      zoom = fmin(zoom, zoom_for_span(span_on(snapshot, layout, axis), room_on(closeup, axis)));
    }
  }
  return round_factor(zoom / layout->panes[index].transform.scale, closeup->of_tunnel);
}

static void pin(Closeup *closeup, Axis axis, double world, double screen) {
  closeup->transform.origin.on[axis] = screen - world * closeup->transform.scale;
}

/* Puts the wall's face where the gap before it and the depth behind it both have room. */
static void pin_face(Closeup *closeup, const Hit *hit, Rect wall, Span span) {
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
static void pin_corner(Closeup *closeup, const Contact *contact, Rect wall) {
  const Axis across = axis_other(contact->hit.axis);
  const Rect tried = contact->hit.tried;
  const bool on_wall[] = {tried.pos[across] >= wall.pos[across],
                          rect_end(tried, across) <= rect_end(wall, across)};
  const bool at_end = on_wall[0] == on_wall[1] ? across == AXIS_X : on_wall[1];
  const Rect overlap = rect_intersection(tried, wall);
  const Rect touching = overlap.size[across] > 0 ? overlap : tried;
  const Rect body = contact->end;
  const double edge = at_end ? rect_end(touching, across) : touching.pos[across];
  /* A body that slid along the wall stays in the crop beside the place that it tried. */
  const double slid = at_end ? edge - rect_end(body, across) : body.pos[across] - edge;
  const double length = closeup->panel.size[across];
  const double most = fmax(90, length - (across == AXIS_X ? 240 : 100));
  const double filled = fmin(most, length * (across == AXIS_X ? BODY_SHARE : 1 - BODY_SHARE) +
                                       fmax(0, slid) * closeup->transform.scale / 2);
  closeup->open[contact->hit.axis] = at_end ? 1 : -1;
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

static void aim(Closeup *closeup, const Snapshot *snapshot, const Layout *layout, int index) {
  const PaneShot *pane = pane_at(snapshot, layout, index);
  closeup->transform.scale = closeup->factor * layout->panes[index].transform.scale;
  if (closeup->of_tunnel) {
    const Tunnel *tunnel = &pane->passage.tunnel;
    pin_tunnel(closeup, tunnel, scene_wall_rect(snapshot->scene, tunnel->wall));
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Contact *contact = closeup->measures[axis] ? contact_on(pane, axis) : NULL;
    if (contact == NULL) {
      continue;
    }
    const Rect wall = scene_wall_rect(snapshot->scene, contact->hit.wall);
    pin_face(closeup, &contact->hit, wall, span_on(snapshot, layout, axis));
    if (closeup_is_of_corner(closeup)) {
      closeup->open[axis_other(axis)] = -contact->hit.direction;
    } else {
      pin_corner(closeup, contact, wall);
    }
  }
}

void closeup_crop(CloseupPlan *plan, const Snapshot *snapshot, const Layout *layout) {
  double factor = INFINITY;
  for (int i = 0; i < layout->pane_count; i++) {
    if (plan->of[i].panel.w > 0) {
      factor = fmin(factor, factor_for(&plan->of[i], snapshot, layout, i));
    }
  }
  for (int i = 0; i < layout->pane_count; i++) {
    if (plan->of[i].panel.w > 0) {
      plan->of[i].factor = factor;
      aim(&plan->of[i], snapshot, layout, i);
    }
  }
}
