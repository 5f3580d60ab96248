#include "playback/pane_shot.h"

#include "sim/method_table.h"

#include <math.h>
#include <stdlib.h>

/* To learn whether a body inside a wall is stuck, it is simulated ahead for at most this many
 * frames and this much work. */
enum { STUCK_FRAMES = 120, STUCK_WORK = 50000 };

/* Two jumps differ if their heights are this many px apart. Pictures show two decimals. */
#define LEAST_PEAK_DIFFERENCE 0.01

/* News ranks what happens to a body in a frame, from the least important to the most. */
typedef enum { NEWS_NONE, NEWS_INSIDE, NEWS_HIT, NEWS_NEW_HIT, NEWS_STRAY, NEWS_TUNNEL } News;

void pane_clear_subject(PaneShot *pane) {
  pane->subject = SUBJECT_NOTHING;
  pane->past.frame = pane->tunneled.frame = NO_FRAME;
  pane->hit_count = 0;
  pane->rests_on = pane->passage.wall = NO_WALL;
  pane->again[AXIS_X] = pane->again[AXIS_Y] = false;
  pane->stuck = (Stuck){.wall = NO_WALL};
  for (int i = 0; i < MAX_BODIES; i++) {
    BodyFrame *now = &pane->bodies[i].now;
    now->hits[AXIS_X].wall = now->hits[AXIS_Y].wall = now->tunnel.wall = now->inside = NO_WALL;
    now->stray = (Stray){0};
    now->velocity_change = vec(0, 0);
  }
}

static News news_of(const History *history) {
  const BodyFrame told = frame_as_told(&history->now);
  if (told.tunnel.wall != NO_WALL) {
    return NEWS_TUNNEL;
  }
  if (told.stray.is_off) {
    return NEWS_STRAY;
  }
  if (frame_has_hit(&told)) {
    return history->last_event == history->made_at ? NEWS_NEW_HIT : NEWS_HIT;
  }
  return history->now.inside != NO_WALL ? NEWS_INSIDE : NEWS_NONE;
}

/* Ranks a body as a choice for the pane's focus. News in this pane outranks any news in the other,
 * which counts only if the body has none here. */
static int focus_rank(const State *state, int pane, int body, bool paired) {
  const News own = news_of(state_history(state, pane, body));
  if (own != NEWS_NONE) {
    return (int)(NEWS_TUNNEL + own);
  }
  return (int)(paired ? news_of(state_history(state, 1 - pane, body)) : NEWS_NONE);
}

/* Returns the body with the highest rank. A tie goes to the body with the latest event, and then to
 * the first. */
static int choose_focus(const State *state, int pane, bool paired) {
  int focus = 0;
  for (int body = 1; body < state->body_count; body++) {
    const int lead = focus_rank(state, pane, body, paired) - focus_rank(state, pane, focus, paired);
    if (lead > 0 || (lead == 0 && state_history(state, pane, body)->last_event >
                                      state_history(state, pane, focus)->last_event)) {
      focus = body;
    }
  }
  return focus;
}

static bool is_in_a_wall(const Run *run, Rect box) {
  FOR_WALLS_IN(wall, &run->own, box) {
    if (rect_overlaps(box, run_wall(run, wall))) {
      return true;
    }
  }
  return false;
}

/* Returns whether a body that ends the frame inside a wall is stuck there. A body that stands or
 * shakes in a wall comes back to the same position, but one that drifts through does not. Sets
 * *waiting if a call of a student's function has not come back yet. */
static bool stays_inside(const Run *run, const State *state, int body, bool *waiting) {
  const BodyFrame *now = &state_history(state, run->pane, body)->now;
  const int frame = state->own_frames[run->pane];
  if (frame == 0 || !is_in_a_wall(run, now->from)) {
    return false;
  }
  BodyFrame later = *now;
  bool returns = false;
  int work = 0;
  for (int i = 1; i <= STUCK_FRAMES && work < STUCK_WORK; i++) {
    later = frame_next(run, body, frame + i, &later, NULL);
    *waiting = later.waiting;
    if (later.waiting || later.inside == NO_WALL || later.calls.failure != NULL) {
      return false;
    }
    returns = returns || rect_same_position(later.rect, now->rect);
    work += later.work;
  }
  return returns;
}

/* Chooses the subject of a whole frame, and fills in the fields that belong to it. */
static void choose_subject(PaneShot *pane, const Run *run, const State *state) {
  const History *history = state_history(state, run->pane, pane->focus);
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  pane->again[AXIS_X] = history->again[AXIS_X];
  pane->again[AXIS_Y] = history->again[AXIS_Y];
  pane->passage = pane_passage_of(pane, now);
  if (now->tunnel.wall != NO_WALL) {
    pane->subject = SUBJECT_TUNNEL;
    pane->tunneled = (ShownTunnel){pane->frame, now->tunnel, now->hits[now->tunnel.axis]};
    return;
  }
  pane->hit_count = shown_hits_of(now, pane->hits);
  if (now->inside != NO_WALL) {
    pane->subject = SUBJECT_INSIDE;
    pane->stuck =
        (Stuck){now->inside, now->rect, shortest_exit(now->rect, run_wall(run, now->inside)),
                stays_inside(run, state, pane->focus, &pane->waiting)};
  } else if (now->stray.is_off) {
    pane->subject = SUBJECT_STRAY;
  } else if (frame_has_hit(now)) {
    pane->subject = SUBJECT_HIT;
  } else {
    /* `now` has the rest left out of its hits, so the wall comes from the history. */
    pane->rests_on = now->rests ? history->now.hits[AXIS_Y].wall : NO_WALL;
    pane->past = history->last_hit;
  }
}

/* Returns the body's latest jump in `pane`, if that has the same number in both panes but another
 * height. Otherwise returns a zeroed Jump. */
static Jump differing_peak(const State *state, int pane, int body) {
  const Jump *own = &state_history(state, pane, body)->jump;
  const Jump *other = &state_history(state, 1 - pane, body)->jump;
  const bool differs =
      own->number == other->number && fabs(own->height - other->height) >= LEAST_PEAK_DIFFERENCE;
  return differs ? *own : (Jump){0};
}

void pane_take(PaneShot *pane, const Run *run, const State *state, bool paired) {
  const int index = run->pane;
  pane_clear_subject(pane);
  pane->scene = pane_scene(run->scene, index);
  pane->method = run->method;
  pane->frame = state->own_frames[index];
  pane->fps = run->fps;
  pane->time = run_frame_time(run, pane->frame);
  for (int body = 0; body < state->body_count; body++) {
    const History *history = state_history(state, index, body);
    pane->bodies[body] = (BodyShot){history->now.rect, frame_as_told(&history->now), history->trail,
                                    history->anchor};
    pane->tests += history->now.tests;
    pane->retests += history->now.retests;
    if (pane->failure == NULL) {
      pane->failure = history->now.calls.failure;
    }
  }
  pane->focus = choose_focus(state, index, paired);
  pane->peak = differing_peak(state, index, pane->focus);
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  pane->move_length = pane->frame > 0 ? vec_larger_component(now->move)
                                      : pane_move_for(pane, vec_larger_component(now->velocity));
  choose_subject(pane, run, state);
}

double pane_move_for(const PaneShot *pane, double speed) {
  const double limit = pane->scene.max_dt;
  const double share_of_frame = limit > 0 ? fmin(1, limit * pane->fps) : 1;
  return fmin(MAX_MOVE, speed * share_of_frame);
}

int pane_body_on_focus(const PaneShot *pane, int body_count) {
  for (int body = 0; body < body_count; body++) {
    if (body != pane->focus &&
        rect_overlaps(pane->bodies[body].rect, pane->bodies[pane->focus].rect)) {
      return body;
    }
  }
  return NO_BODY;
}

/* Returns how far the wall's face is ahead of the box. That is negative if the box is past it. */
static double distance_to(Rect box, Rect wall, Axis axis, Direction direction) {
  const double depth = rect_depth(box, wall, axis, direction);
  return equals(depth, 0) ? 0 : -depth;
}

Passage passage_at(const Scene *scene, Rect from, int wall, Axis axis, Direction direction) {
  const Rect other = scene_wall_rect(scene, wall);
  return (Passage){wall,
                   axis,
                   direction,
                   from,
                   from.size[axis],
                   distance_to(from, other, axis, direction),
                   .thickness = other.size[axis]};
}

/* Returns the sum for a wall that a move skipped. `hit` is the frame's hit on the same axis. */
static Passage passage_through(const Scene *scene, const Tunnel *tunnel, const Hit *hit) {
  const Axis axis = tunnel->axis;
  const double made = tunnel_shift(tunnel);
  Passage passage = passage_at(scene, tunnel->from, tunnel->wall, axis, direction_of(made));
  /* A second wall may have pushed the body back, so that the move was longer than the shift. */
  const double tried = hit->wall != NO_WALL ? hit->tried.pos[axis] - tunnel->from.pos[axis] : 0;
  passage.move_length = fmax(fabs(made), tried * (double)passage.direction);
  passage.gets_past = true;
  return passage;
}

Passage passage_of(const Scene *scene, const BodyFrame *body) {
  const Tunnel *tunnel = &body->tunnel;
  if (tunnel->wall != NO_WALL && tunnel->kind == TUNNEL_SKIPPED) {
    return passage_through(scene, tunnel, &body->hits[tunnel->axis]);
  }
  for (const Hit *hit = body->hits; hit < body->hits + AXIS_COUNT; hit++) {
    if (hit->wall == NO_WALL || tunnel->wall != NO_WALL) {
      continue;
    }
    /* A move on y may follow one on x, so the other coordinate is that of the tried position. */
    Rect from = hit->tried;
    from.pos[hit->axis] = body->from.pos[hit->axis];
    Passage passage = passage_at(scene, from, hit->wall, hit->axis, hit->direction);
    passage.move_length = body->move.on[hit->axis] * (double)hit->direction;
    const bool could_skip = !exceeds(passage.box + passage.thickness, passage.move_length);
    const bool falls_short = exceeds(passage_sum(&passage), passage.move_length);
    if (passage.distance >= 0 && could_skip && falls_short) {
      return passage;
    }
  }
  return (Passage){.wall = NO_WALL};
}

Passage pane_passage_of(const PaneShot *pane, const BodyFrame *body) {
  const bool went_wrong =
      pane->method->student != NULL && (body->stray.is_off || body->inside != NO_WALL);
  const bool is_diagonal = body->move.x != 0 && body->move.y != 0 && !body->rests;
  if (body->tunnel.wall == NO_WALL && (pane->method->is_cure || went_wrong || is_diagonal)) {
    return (Passage){.wall = NO_WALL};
  }
  return passage_of(&pane->scene, body);
}

int shown_hits_of(const BodyFrame *body, ShownHit hits[AXIS_COUNT]) {
  int count = 0;
  for (const Hit *hit = body->hits; hit < body->hits + AXIS_COUNT; hit++) {
    if (hit->wall != NO_WALL && !hit_began_past_face(hit, body->move)) {
      hits[count++] = (ShownHit){*hit, body->rect, body->inside};
    }
  }
  return count;
}

Rect shown_hit_rect_after_response(const ShownHit *shown_hit) {
  Rect answered = shown_hit->hit.tried;
  answered.pos[shown_hit->hit.axis] = shown_hit->end.pos[shown_hit->hit.axis];
  return answered;
}

int hit_earlier_wall(const Scene *scene, const Hit *hit) {
  if (hit->response != STEP_PUSH || rect_overlaps(hit->tried, scene_wall_rect(scene, hit->wall))) {
    return NO_WALL;
  }
  FOR_WALLS_IN(wall, scene, hit->tried) {
    if (rect_overlaps(hit->tried, scene_wall_rect(scene, wall))) {
      return wall;
    }
  }
  return NO_WALL;
}

bool shown_hit_has_gap(const ShownHit *shown_hit) {
  return shown_hit->inside == NO_WALL;
}

bool shown_hit_stays_at_tried(const ShownHit *shown_hit) {
  return rect_same_position(shown_hit->hit.tried, shown_hit_rect_after_response(shown_hit));
}

/* An Asked names the body and the wall that a question is about. Both panes are asked about the
 * same ones, because a difference would give the answer away. */
typedef struct {
  int body, wall;
  Axis axis;
  Direction direction;
  double distance; /* The face is this far ahead. It is negative if the body is past it. */
} Asked;

/* Offers `asked`, whose body starts at `from`, in place of *best. The first offer is always taken.
 * A later one must be ahead of its body. It then replaces a wall that is not ahead, or one that is
 * further along the same body's way. */
static void consider(Asked *best, Asked asked, Rect from, const Run *run) {
  if (asked.wall == NO_WALL) {
    return;
  }
  asked.distance = distance_to(from, run_wall(run, asked.wall), asked.axis, asked.direction);
  const bool is_nearer = asked.body == best->body && asked.axis == best->axis &&
                         asked.direction == best->direction && asked.distance < best->distance;
  if (best->wall == NO_WALL || (asked.distance >= 0 && (best->distance < 0 || is_nearer))) {
    *best = asked;
  }
}

/* Chooses what to ask about, among the walls that are tunneled or newly hit in `next`, which is the
 * frame after `state`. With no such wall, the result has NO_WALL and the first body. */
static Asked find_asked(const Run runs[PANE_COUNT], const State *state, const State *next) {
  Asked best = {.wall = NO_WALL};
  for (int i = 0; i < PANE_COUNT * state->body_count; i++) {
    const Run *run = &runs[i / state->body_count];
    if (!state_pane_made_frame(next, run->pane)) {
      continue;
    }
    const int body = i % state->body_count;
    const BodyFrame now = frame_as_told(&next->histories[i].now);
    const Tunnel *tunnel = &now.tunnel;
    const Direction way = direction_of(tunnel_shift(tunnel));
    consider(&best, (Asked){body, tunnel->wall, tunnel->axis, way, 0}, now.from, run);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      if (frame_has_new_hit(&now, &state->histories[i].now, axis)) {
        const Hit *hit = &now.hits[axis];
        consider(&best, (Asked){body, hit->wall, axis, hit->direction, 0}, now.from, run);
      }
    }
  }
  return best;
}

void question_apply(PaneShot panes[PANE_COUNT], const Run runs[PANE_COUNT], const State *state) {
  State *next = state_copy(state);
  if (!state_advance(next, runs, NULL)) {
    panes[0].waiting = true;
    free(next);
    return;
  }
  const Asked asked = find_asked(runs, state, next);
  for (int index = 0; index < PANE_COUNT; index++) {
    if (!state_pane_made_frame(next, index)) {
      continue;
    }
    const Run *run = &runs[index];
    PaneShot *pane = &panes[index];
    const Rect box = pane->bodies[asked.body].rect;
    pane_clear_subject(pane);
    pane->subject = SUBJECT_QUESTION;
    pane->time = run_frame_time(run, pane->frame + 1);
    pane->focus = asked.body;
    pane->move_length = vec_larger_component(state_history(next, index, asked.body)->now.move);
    pane->givens = (Givens){asked.wall, asked.axis, asked.direction, 0,
                            state_history(next, index, asked.body)->now.move};
    if (asked.wall != NO_WALL) {
      pane->givens.distance =
          distance_to(box, run_wall(run, asked.wall), asked.axis, asked.direction);
    }
  }
  free(next);
}

/* Returns the shortest distance between the two rectangles, or -1 if they overlap. */
static double distance_between(Rect box, Rect wall) {
  Vec apart;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    apart.on[axis] =
        fmax(rect_gap(box, wall, axis, DIRECTION_PLUS), rect_gap(box, wall, axis, DIRECTION_MINUS));
  }
  return rect_overlaps(box, wall) ? -1 : vec_length(apart);
}

/* Returns the nearest of the walls that come within `reach` px of the box on both axes, or NO_WALL.
 * Sets *least to its distance. */
static int nearest_within(const Run *run, Rect box, double reach, double *least) {
  int nearest = NO_WALL;
  *least = INFINITY;
  FOR_WALLS_IN(wall, &run->own, rect_grown(box, reach)) {
    const double distance = distance_between(box, run_wall(run, wall));
    if (exceeds(*least, distance)) {
      nearest = wall;
      *least = distance;
    }
  }
  return nearest;
}

/* The search widens step by step, so that it does not look at every tile of a large map. */
static int nearest_wall(const Run *run, Rect box) {
  enum { FIRST_REACH = 64, WIDENING = 8 };
  int nearest = NO_WALL;
  double least = INFINITY;
  for (double reach = 0; scene_solid_count(run->scene) > 0 && least + 1 > reach && !isinf(reach);) {
    reach = fmax(FIRST_REACH, WIDENING * reach);
    nearest = nearest_within(run, box, reach, &least);
  }
  return nearest;
}

/* Compares the box's side that faces in `direction` with the side of the wall that it meets. */
static Comparison compare(Rect box, Rect wall, Axis axis, Direction direction) {
  const double depth = rect_depth(box, wall, axis, direction);
  return (Comparison){rect_leading_edge(box, axis, direction), rect_face(wall, axis, direction),
                      exceeds(depth, 0), fabs(depth) < EPSILON};
}

OverlapTest overlap_test(const Run *run, Rect box, int wall) {
  OverlapTest test = {.wall = wall != NO_WALL ? wall : nearest_wall(run, box), .box = box};
  if (test.wall == NO_WALL) {
    return test;
  }
  const Rect other = run_wall(run, test.wall);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    test.comparisons[axis][0] = compare(box, other, axis, DIRECTION_MINUS);
    test.comparisons[axis][1] = compare(box, other, axis, DIRECTION_PLUS);
    test.overlaps_on[axis] = rect_overlaps_on(box, other, axis);
  }
  test.overlaps = rect_overlaps(box, other);
  test.touches = distance_between(box, other) == 0;
  return test;
}
