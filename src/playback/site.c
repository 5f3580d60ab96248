#include "playback/site.h"

#include "playback/naming.h"

#include <math.h>
#include <stdlib.h>

/* A wall crowds one side of a box if it is nearer than this share of the box's longer side. */
#define CROWDING_SHARE 0.5
/* A body is slow on an axis if its move there is at most this share of its longer side. */
#define SLOW_SHARE 0.75
/* A slow body's area has at least this share of its longer side to spare at each end. */
#define LEAST_SPARE_SHARE 0.5
/* A sum takes in the end of its wall if that is nearer than this share of the box's longer side. */
#define NEAR_END_SHARE 0.5
/* A question takes in a wall's thickness up to this many times the box's longer side. */
#define MOST_WALL_SHARE 1.5
/* A site takes in this share of the box's longer side of each wall that is named. */
#define NAMED_PART_SHARE 1.5
/* A named wall is left out if it is farther away than this many times the box's longer side. */
#define FARTHEST_NAMED_SHARE 8.0
/* If only one pane marks an event, the other pane's site may be at most this many times as large as
 * that event's site. */
#define MOST_IDLE_SITE_SHARE 1.5

static double longer_side(Rect box) {
  return fmax(box.w, box.h);
}

/* Rates one side of the box as a place for marks. A higher rating is better. */
static int side_rating(const Scene *scene, Rect box, Axis across, int wall, Direction side) {
  enum { WALL_GOES_ON = 1, IS_CLEAR = 2 };
  const double edge = rect_leading_edge(box, across, side);
  Rect strip = box;
  strip.size[across] = CROWDING_SHARE * longer_side(box);
  strip.pos[across] = side == DIRECTION_PLUS ? edge : edge - strip.size[across];
  int rating = IS_CLEAR;
  FOR_WALLS_IN(other, scene, strip) {
    if (other != wall && rect_overlaps(strip, scene_wall_rect(scene, other))) {
      rating = 0;
    }
  }
  if (wall != NO_WALL && rect_overlaps_on(strip, scene_wall_rect(scene, wall), across)) {
    rating += WALL_GOES_ON;
  }
  return rating;
}

Direction site_clear_side(const Scene *scene, Rect box, Axis across, int wall, Direction usual) {
  const Direction other = direction_of(-(double)usual);
  const bool other_is_better =
      side_rating(scene, box, across, wall, other) > side_rating(scene, box, across, wall, usual);
  return other_is_better ? other : usual;
}

/* Returns a rectangle with no area that runs along `axis`, from the body's side that faces in
 * `direction`, and goes `length` on from there. It lies at one of that side's two corners, or as
 * near to it as `wall` reaches. */
static Rect corner_of(const Scene *scene, Rect body, int wall, Axis axis, Direction direction,
                      double length) {
  const Axis across = axis_other(axis);
  const Direction side = site_clear_side(scene, body, across, wall, DIRECTION_MINUS);
  Vec from =
      vec_on(axis, rect_leading_edge(body, axis, direction), rect_leading_edge(body, across, side));
  if (wall != NO_WALL) {
    from.on[across] = rect_nearest_point(scene_wall_rect(scene, wall), from).on[across];
  }
  const Rect start = rect_around(from, 0, 0);
  return rect_union(start, rect_moved(start, vec_on(axis, length * (double)direction, 0)));
}

/* Returns the shorter of two lengths, where 0 stands for no length. */
static double shorter(double a, double b) {
  return exceeds(a, 0) && (!exceeds(b, 0) || a < b) ? a : b;
}

/* Notes a gap, or another fault in the body's position, that goes `length` on from its side that
 * faces in `direction`. The length is negative if it goes back into the body. */
static void add_gap(Site *site, const Scene *scene, int wall, Axis axis, Direction direction,
                    double length) {
  site->measured[axis] = direction;
  site->finest = shorter(fabs(length), site->finest);
  site->longest = fmax(fabs(length), site->longest);
  if (!exceeds(site->gap, 0) || (exceeds(fabs(length), 0) && fabs(length) < site->gap)) {
    site->gap = exceeds(fabs(length), 0) ? fabs(length) : 0;
    site->corner = corner_of(scene, site->body, wall, axis, direction, length);
  }
}

static void add_hits(Site *site, const Scene *scene, const BodyFrame *now) {
  ShownHit hits[AXIS_COUNT];
  const int count = shown_hits_of(now, hits);
  for (const ShownHit *shown = hits; shown < hits + count; shown++) {
    const Hit *hit = &shown->hit;
    site->reach = rect_union(site->reach, hit->tried);
    site->measured[hit->axis] = hit->direction;
    site->finest = shorter(hit->depth, site->finest);
    site->longest = fmax(hit->depth, site->longest);
    if (shown_hit_has_gap(shown)) {
      add_gap(site, scene, hit->wall, hit->axis, hit->direction, hit->gap);
    }
    /* A sweep never tries its whole move, but the picture shows where that would have ended. */
    if (hit->response == STEP_STOP) {
      site->reach = rect_union(site->reach, rect_moved(now->from, now->move));
    }
  }
}

static void add_stray(Site *site, const Scene *scene, const BodyFrame *now) {
  const Vec error = stray_error(now);
  site->reach = rect_union(site->reach, stray_right_rect(now));
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (!equals(error.on[axis], 0)) {
      add_gap(site, scene, NO_WALL, axis, direction_of(error.on[axis]), -fabs(error.on[axis]));
    }
  }
}

static void add_way_out(Site *site, const Scene *scene, int wall) {
  const Exit way = shortest_exit(site->body, scene_wall_rect(scene, wall));
  const Direction inward = direction_of(-way.shift);
  add_gap(site, scene, wall, way.axis, inward, -fabs(way.shift));
  site->reach = rect_union(site->reach,
                           corner_of(scene, site->body, wall, way.axis, inward, -fabs(way.shift)));
}

/* Takes in the sum, as far as `thickness` past the wall's face. */
static void add_passage(Site *site, const Scene *scene, Passage passage, double thickness) {
  const Axis across = axis_other(passage.axis);
  const double length = (passage.distance + thickness) * (double)passage.direction;
  const Rect sum =
      rect_union(passage.from, rect_moved(passage.from, vec_on(passage.axis, length, 0)));
  /* The marks go round a short wall, so its ends must be in view. */
  const Rect near = rect_grown(passage.from, NEAR_END_SHARE * longer_side(passage.from));
  const Rect wall = scene_wall_rect(scene, passage.wall);
  site->reach = rect_union(site->reach, sum);
  const double ends[] = {wall.pos[across], rect_end(wall, across)};
  for (int i = 0; i < 2; i++) {
    const Vec end = vec_on(across, ends[i], passage.from.pos[passage.axis]);
    if (rect_has_point(near, end)) {
      site->reach = rect_union(site->reach, rect_around(end, 0, 0));
    }
  }
  site->passage = passage;
  site->sum_side = site_clear_side(scene, passage.from, across, NO_WALL, DIRECTION_PLUS);
}

/* Takes in the near part of each wall that the picture names. A misplaced box is marked by its
 * coordinates, which need no closer look. */
static void add_code_names(Site *site, const Scene *scene, const BodyFrame *now) {
  const Naming naming = naming_of(scene, now);
  const double side = longer_side(now->rect);
  if (now->stray.is_misplaced) {
    *site = (Site){now->rect, rect_union(rect_union(now->from, now->rect), stray_right_rect(now)),
                   .passage.wall = NO_WALL, .corner = site->corner};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      site->has_coordinates[axis] = !equals(stray_error(now).on[axis], 0);
    }
  }
  const Rect boxes = site->reach;
  for (int i = 0; i < naming.wall_count; i++) {
    const Rect wall = scene_wall_rect(scene, naming.walls[i]);
    const Rect nearest = rect_around(rect_nearest_point(wall, rect_centre(boxes)), 0, 0);
    if (rect_contains(rect_grown(boxes, FARTHEST_NAMED_SHARE * side), nearest)) {
      site->reach = rect_union(
          site->reach, rect_intersection(wall, rect_grown(nearest, NAMED_PART_SHARE * side)));
    }
  }
}

/* Returns the site of a body that stands in `body`, where nothing is marked. */
static Site plain_site(const Scene *scene, Rect body, Vec move) {
  const Axis axis = vec_main_axis(move);
  const Direction leading = move.on[axis] < 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
  return (Site){body, body, body, .passage.wall = NO_WALL,
                .corner = corner_of(scene, body, NO_WALL, axis, leading, 0)};
}

/* Returns the site of what happened in one frame of a body. `now` comes from frame_as_told. */
static Site site_of_frame(const PaneShot *pane, const BodyFrame *now) {
  const Scene *scene = &pane->scene;
  Site site = plain_site(scene, now->rect, now->move);
  const Passage passage = pane_passage_of(pane, now);
  site.reach = rect_union(now->from, now->rect);
  add_hits(&site, scene, now);
  if (now->tunnel.wall != NO_WALL) {
    site.reach = rect_union(site.reach, rect_union(now->tunnel.from, now->tunnel.to));
    site.measured[now->tunnel.axis] =
        direction_of(now->tunnel.to.pos[now->tunnel.axis] - now->tunnel.from.pos[now->tunnel.axis]);
    site.gap = site.finest = site.longest = 0;
  } else if (now->inside != NO_WALL) {
    add_way_out(&site, scene, now->inside);
  }
  if (now->stray.is_off && now->tunnel.wall == NO_WALL) {
    add_stray(&site, scene, now);
  }
  if (passage.wall != NO_WALL) {
    add_passage(&site, scene, passage, passage.thickness);
    site.gap = site.finest = site.longest = 0;
  }
  if (scene->has_code_names) {
    add_code_names(&site, scene, now);
  }
  site.area = site.reach;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double move = fabs(now->move.on[axis]);
    if (move > 0 && move <= SLOW_SHARE * longer_side(now->rect)) {
      const double spare = fmax(move, LEAST_SPARE_SHARE * longer_side(now->rect));
      site.area.pos[axis] -= spare;
      site.area.size[axis] += 2 * spare;
    }
  }
  return site;
}

/* Returns the site of a question. It takes in only the near part of a very thick wall. */
static Site site_of_question(const PaneShot *pane) {
  const Givens *givens = &pane->givens;
  const Rect body = pane->bodies[pane->focus].rect;
  Site site = plain_site(&pane->scene, body, vec(0, 0));
  if (!rect_overlaps(body, scene_wall_rect(&pane->scene, givens->wall))) {
    const Passage parts =
        passage_at(&pane->scene, body, givens->wall, givens->axis, givens->direction);
    add_passage(&site, &pane->scene, parts,
                fmin(parts.thickness, MOST_WALL_SHARE * longer_side(body)));
  }
  site.area = site.reach;
  return site;
}

/* Returns whether the focus is in the site's area. For a step, that must hold of its whole frame,
 * so that all the steps of a frame get the same answer. */
static bool is_at(const Site *site, const PaneShot *pane) {
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  const Rect body = pane->subject == SUBJECT_STEP ? rect_union(now->from, now->rect) : now->rect;
  return site->area.w > 0 && rect_contains(rect_grown(site->area, EPSILON), body);
}

/* Sets *site to that of the focus's latest event in `history`. Returns false, and zeroes *site, if
 * there is no such event or the focus is elsewhere. */
static bool take_event(Site *site, const PaneShot *pane, const History *history) {
  if (history->last_event != NO_FRAME) {
    *site = site_of_frame(pane, &history->event);
  }
  if (!is_at(site, pane)) {
    *site = (Site){0};
  }
  return site->area.w > 0;
}

/* Sets the site of one pane from its own question or events. Returns whether that is near. */
static bool find_own(Site *site, const PaneShot *pane, int index, const State *state,
                     const State *ahead) {
  if (pane->subject == SUBJECT_QUESTION) {
    if (pane->givens.wall != NO_WALL) {
      *site = site_of_question(pane);
    }
    return site->area.w > 0;
  }
  const History *history = state_history(state, index, pane->focus);
  const bool at_latest = take_event(site, pane, history);
  /* A slower pane goes on showing its event until its next frame. */
  if (at_latest && (state->frame - history->last_event <= NEAR_FRAMES ||
                    history->last_event == history->made_at)) {
    return true;
  }
  Site next = {0};
  const History *later = ahead != NULL ? state_history(ahead, index, pane->focus) : history;
  if (later->last_event > state->frame && take_event(&next, pane, later)) {
    *site = next;
    return true;
  }
  return false;
}

/* Returns the site of a body to which nothing happens. Along its move, the site is widened to a
 * grid of the body's own size. So the view moves on once in a while, and not with every frame. */
static Site site_of_bystander(const Scene *scene, const BodyFrame *now) {
  Site site = plain_site(scene, now->rect, now->move);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double size = now->rect.size[axis];
    if (now->from.pos[axis] != now->rect.pos[axis]) {
      site.reach.pos[axis] = floor(now->rect.pos[axis] / size) * size;
      site.reach.size[axis] = 2 * size;
    }
  }
  site.area = site.reach;
  return site;
}

/* Returns the site of what the focus does in the frame that is shown, be that an event or not. */
static Site site_of_present(const PaneShot *pane, const History *history) {
  const BodyFrame now = frame_as_told(&history->now);
  if (pane->subject == SUBJECT_QUESTION) {
    return plain_site(&pane->scene, now.rect, now.move);
  }
  if (pane->subject == SUBJECT_NOTHING) {
    return site_of_bystander(&pane->scene, &now);
  }
  return site_of_frame(pane, &now);
}

/* Returns whether pane `index` marks nothing, while the other pane marks an event of its own. */
static bool is_idle(const Site own[PANE_COUNT], const PaneShot panes[PANE_COUNT], int index) {
  return panes[index].subject == SUBJECT_NOTHING && panes[1 - index].subject != SUBJECT_NOTHING &&
         own[1 - index].area.w > 0;
}

/* Returns whether `site` is so large that `other` would be too small to read at the same scale. */
static bool dwarfs(const Site *site, const Site *other) {
  return longer_side(site->reach) > MOST_IDLE_SITE_SHARE * longer_side(other->reach);
}

void sites_find(Site sites[PANE_COUNT], const PaneShot panes[PANE_COUNT],
                const bool shown[PANE_COUNT], const State *state, const State *ahead) {
  Site own[PANE_COUNT] = {0};
  bool one_is_near = false;
  for (int i = 0; i < PANE_COUNT; i++) {
    if (shown[i] && find_own(&own[i], &panes[i], i, state, ahead)) {
      one_is_near = true;
    }
  }
  bool all_are_at_one = true;
  for (int i = 0; i < PANE_COUNT; i++) {
    const bool at_other = is_at(&own[1 - i], &panes[i]);
    const Site present = site_of_present(&panes[i], state_history(state, i, panes[i].focus));
    sites[i] = own[i].area.w > 0 || !at_other ? own[i] : own[1 - i];
    all_are_at_one = all_are_at_one && (!shown[i] || sites[i].area.w > 0);
    /* A later hit on the same wall may try a position that the event's site does not hold. */
    const bool outgrown = panes[i].subject != SUBJECT_NOTHING &&
                          !rect_contains(rect_grown(sites[i].area, EPSILON), present.reach);
    const bool idle = is_idle(own, panes, i);
    if (outgrown || sites[i].area.w == 0 || (idle && dwarfs(&own[i], &own[1 - i]))) {
      sites[i] = present;
    }
    /* A gap that is not marked is no reason to show only the corners. */
    if (idle && own[1 - i].gap == 0) {
      sites[i].gap = 0;
    }
  }
  for (int i = 0; i < PANE_COUNT; i++) {
    if (!shown[i] || !(one_is_near || all_are_at_one)) {
      sites[i] = (Site){0};
    }
  }
}
