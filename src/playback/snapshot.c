#include "playback/snapshot.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/settings.h"
#include "sim/method_table.h"

#include <stdlib.h>
#include <string.h>

/* FrameSteps holds the steps that led from `start` to `end`. `logs` has one log for each body of
 * each pane, in the order of a state's histories. */
typedef struct {
  const State *start, *end;
  const StepLog *logs;
} FrameSteps;

/* A built-in method's first two steps are a move and a test. Its response comes after them. */
enum { STEPS_BEFORE_RESPONSE = 2 };

/* Records where `step` left the body. A later step of the same part overwrites the stop. */
static void add_stop(MovePath *path, const Step *step) {
  /* If there are more parts than stops, `stride` parts in a row share one stop. */
  const int stride = step->parts / MAX_PATH_POSITIONS + 1;
  const int index = step->parts > 0 ? (step->part - 1) / stride : path->count;
  if (index < MAX_PATH_POSITIONS) {
    path->positions[index] = step->to;
    path->count = index + 1;
  }
}

/* Traces a split or swept move through its first `count` steps. */
static MovePath path_through(const Step *steps, int count) {
  MovePath path = {0};
  for (const Step *step = steps; step < steps + count; step++) {
    if (step->kind == STEP_SPLIT) {
      path = (MovePath){.parts = step->parts, .start = step->from, .move = step->move};
    } else if (step->kind == STEP_SWEEP && !path.swept) {
      path = (MovePath){.swept = true, .start = step->from, .move = step->move, .time = step->time};
    } else if (path.parts > 0 || (path.swept && step->kind == STEP_MOVE)) {
      add_stop(&path, step);
      if (path.hit_part == 0 && step->kind == STEP_PUSH) {
        path.hit_part = step->part;
      }
    }
  }
  return path;
}

/* Copies the step into the pane, and measures the gap as it is just after that step. */
static void take_step(PaneShot *pane, const Step *step) {
  pane->has_step = true;
  pane->step = *step;
  Hit *hit = &pane->step.hit;
  if (hit->wall != NO_WALL && hit->direction != DIRECTION_NONE) {
    hit->gap =
        rect_gap(step->to, scene_wall_rect(&pane->scene, hit->wall), hit->axis, hit->direction);
  }
}

/* Gives a whole frame the step that stands for it: the last response, or the last move if there was
 * no response. If the body both rests on a floor and hits a wall on x, the steps that deal with the
 * floor are passed over. */
static void take_main_step(PaneShot *pane, const StepLog *log) {
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  const Step *chosen = NULL;
  for (int i = 0; i < log->count; i++) {
    const Step *step = &log->steps[i];
    if (now->rests && frame_has_hit(now) && step->hit.axis == AXIS_Y) {
      continue;
    }
    if (step_is_response(step->kind) ||
        (step->kind == STEP_MOVE && !(chosen && step_is_response(chosen->kind)))) {
      chosen = step;
    }
  }
  if (chosen != NULL) {
    take_step(pane, chosen);
  }
}

/* Shows the wall that the pane's step found or responded to. `end` records the whole frame. A hit
 * whose depth would mislead loses its direction, and is left out of the pane's hits. */
static void take_step_hit(PaneShot *pane, const BodyFrame *end) {
  const Step *step = &pane->step;
  if (step->kind == STEP_SWEEP || step->hit.wall == NO_WALL) {
    return;
  }
  const bool inside = rect_overlaps(step->to, scene_wall_rect(&pane->scene, step->hit.wall));
  pane->bodies[pane->focus].now.inside = inside ? step->hit.wall : NO_WALL;
  const Hit *final_hit = &end->hits[step->hit.axis];
  if (final_hit->wall != NO_WALL && hit_began_past_face(final_hit, end->move)) {
    pane->step.hit.direction = DIRECTION_NONE;
  }
  if (step->hit.direction != DIRECTION_NONE) {
    pane->hits[pane->hit_count++] =
        (ShownHit){step->hit, step->to, inside ? step->hit.wall : NO_WALL};
  }
}

/* Takes the pane back to the start of the turn of `body`. The bodies move one after another, so
 * this one and the later ones have not moved yet. */
static void rewind_pane(PaneShot *pane, int index, int body, const State *start) {
  pane_clear_subject(pane);
  pane->subject = SUBJECT_STEP;
  pane->focus = body;
  pane->tests = pane->retests = 0;
  for (int i = 0; i < start->body_count; i++) {
    const History *before = state_history(start, index, i);
    if (i < body) {
      pane->tests += pane->bodies[i].now.tests;
    } else {
      pane->bodies[i].rect = before->now.rect;
      pane->bodies[i].trail = before->trail;
    }
  }
}

/* Moves a rewound pane on to the focus's step `number`, counted from 1. If the focus has fewer
 * steps, the pane shows its last. Tunneling is shown only at the last step. */
static void show_step(PaneShot *pane, const StepLog *log, int number, const History *end) {
  const int shown = int_min(number, log->count);
  pane->step_number = number;
  pane->step_count = log->count;
  if (log->steps == NULL) {
    return;
  }
  take_step(pane, &log->steps[shown - 1]);
  take_step_hit(pane, &end->now);
  pane->bodies[pane->focus].rect = pane->step.to;
  const BodyFrame told = frame_as_told(&end->now);
  /* A student's function makes its whole frame in one step, so these belong to that step. */
  pane->bodies[pane->focus].now.stray = told.stray;
  pane->bodies[pane->focus].now.velocity_change = told.velocity_change;
  pane->tests += shown == log->count ? end->now.tests : pane->step.tests;
  pane->path = path_through(log->steps, shown);
  if (shown == log->count && told.tunnel.wall != NO_WALL) {
    pane->tunneled = (ShownTunnel){pane->frame, told.tunnel, told.hits[told.tunnel.axis]};
    pane->passage = passage_of(&pane->scene, &told);
  }
}

/* Returns the rectangle around all the positions that the body takes or tries in the frame. If it
 * still stands where its last hit left it, the positions that it tried then are included, so that
 * the wall stays in sight. */
static Rect reach_of(const History *history, const StepLog *log) {
  const BodyFrame *now = &history->now;
  Rect reach = rect_union(now->from, rect_moved(now->from, now->move));
  for (int i = 0; i < log->count; i++) {
    reach = rect_union(reach, log->steps[i].to);
  }
  if (now->stray.is_off) {
    reach = rect_union(reach, stray_right_rect(now));
  }
  const BodyFrame *then = &history->last_hit.body;
  if (history->last_hit.frame == NO_FRAME || !rect_same_position(then->rect, now->rect)) {
    return reach;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (then->hits[axis].wall != NO_WALL) {
      reach = rect_union(reach, then->hits[axis].tried);
    }
  }
  return reach;
}

/* Returns the number of steps in the turn of one body: the most that it makes in either pane. */
static int turn_length(const FrameSteps *steps, int body) {
  int longest = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (state_pane_made_frame(steps->end, pane)) {
      longest = int_max(longest, steps->logs[pane * steps->end->body_count + body].count);
    }
  }
  return longest;
}

/* Returns the number of steps in the whole frame, in which the bodies take turns. */
static int inside_frame_count(const FrameSteps *steps) {
  int count = 0;
  for (int body = 0; body < steps->end->body_count; body++) {
    count += turn_length(steps, body);
  }
  return count;
}

/* Takes the panes back to the frame's step `number`, counted from 1 over all the bodies' turns.
 * With 0, they stay at the frame's end, and each gets its path and its last response or move. */
static void inside_frame_apply(PaneShot panes[PANE_COUNT], const FrameSteps *steps, int number) {
  /* Finds the body whose turn it is, and makes `number` count within that turn. */
  int turn = 0;
  for (; number > turn_length(steps, turn); turn++) {
    number -= turn_length(steps, turn);
  }
  for (int index = 0; index < PANE_COUNT; index++) {
    PaneShot *pane = &panes[index];
    const bool stepping = number > 0 && state_pane_made_frame(steps->end, index);
    const int body = stepping ? turn : pane->focus;
    const StepLog *log = &steps->logs[index * steps->end->body_count + body];
    const History *end = state_history(steps->end, index, body);
    pane->reach = reach_of(end, log);
    if (stepping) {
      rewind_pane(pane, index, body, steps->start);
      pane->move_length = vec_larger_component(end->now.move);
      show_step(pane, log, number, end);
    } else {
      take_main_step(pane, log);
      /* A body that rests gets no path, because its hit on the floor would cut the path short at
       * its start. */
      const bool has_path = log->count > 0 && !end->now.rests;
      pane->path = has_path ? path_through(log->steps, log->count) : (MovePath){0};
    }
  }
}

/* Tests the focus against the wall that the step shown has found, or else against the nearest wall.
 * In the overlap view, a position that the user has chosen replaces that of the focus. */
static void take_overlap_test(PaneShot *pane, const Moment *moment, const Run *run) {
  Rect box = pane->bodies[pane->focus].rect;
  int wall = pane->subject == SUBJECT_STEP && pane->has_step ? pane->step.hit.wall : NO_WALL;
  if (moment->playhead.has_probe && moment->look.view == VIEW_OVERLAP) {
    box = rect(moment->playhead.probe.x, moment->playhead.probe.y, box.w, box.h);
    wall = NO_WALL;
  }
  pane->overlap = overlap_test(run, box, wall);
}

/* Fills in the snapshot as it is at the end of the whole frame. */
static void take_frame(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                       const State *state) {
  snapshot->scene = moment->scene;
  snapshot->title = user_text_of(moment_title(moment));
  snapshot->caption = user_text_of(moment_caption(moment));
  snapshot->look = moment->look;
  snapshot->frame = state->frame;
  snapshot->fps = timeline_fps(moment->scene);
  snapshot->speed = runs->speed;
  Motion motions[MAX_BODIES];
  scene_motions(moment->scene, motions);
  for (int body = 0; body < state->body_count; body++) {
    snapshot->start_velocities[body] = motions[body].velocity;
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    pane_take(&snapshot->panes[pane], &runs[pane], state, moment->look.panes == PANES_BOTH);
    if (moment_shows_chart(moment)) {
      snapshot->panes[pane].time = run_frame_time(&runs[pane], 0);
    }
  }
}

bool snapshot_panes_differ_in_move(const Snapshot *snapshot) {
  const PaneShot *panes = snapshot->panes;
  return panes[0].fps != panes[1].fps || panes[0].scene.numbers != panes[1].scene.numbers ||
         panes[0].scene.max_dt != panes[1].scene.max_dt;
}

/* Returns whether one body looks the same in both panes. A hit, now or earlier, counts as a
 * difference even if both end at the same position, because a hit is where the methods differ. */
static bool bodies_look_alike(const History *a, const History *b) {
  return rect_same_position(a->now.rect, b->now.rect) && !frame_has_hit(&a->now) &&
         !frame_has_hit(&b->now) &&
         vec_length(vec_between(a->now.velocity_change, b->now.velocity_change)) == 0 &&
         a->last_hit.frame == b->last_hit.frame && !frame_has_hit(&a->last_hit.body) &&
         !frame_has_hit(&b->last_hit.body) && a->trail.count == b->trail.count &&
         memcmp(a->trail.positions, b->trail.positions, (size_t)a->trail.count * sizeof(Vec)) == 0;
}

/* Returns whether one pane can stand for both. While a step is shown, `state` is that of the
 * frame's start, and the panes are alike only until either method responds. */
static bool panes_look_alike(const Snapshot *snapshot, const State *state) {
  const PaneShot *panes = snapshot->panes;
  const View view = snapshot->look.view;
  bool alike = view != VIEW_CODE && view != VIEW_CHART &&
               panes_difference(snapshot->scene, 0).text[0] == '\0';
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const PaneShot *own = &panes[pane];
    const bool before_response =
        snapshot->step_number <= STEPS_BEFORE_RESPONSE && own->method->student == NULL &&
        rect_equal(own->bodies[own->focus].rect, panes[0].bodies[panes[0].focus].rect);
    alike = alike && !own->method->is_cure && !own->failure &&
            (snapshot->step_number == 0 || before_response);
  }
  for (int body = 0; body < state->body_count; body++) {
    alike =
        alike && bodies_look_alike(state_history(state, 0, body), state_history(state, 1, body));
  }
  return alike;
}

static void take_all(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                     const FrameSteps *steps) {
  const State *state = steps->end;
  take_frame(snapshot, moment, runs, state);
  if (moment->playhead.predict) {
    snapshot->predict = true;
    snapshot->look.view = VIEW_SCENE;
    question_apply(snapshot->panes, runs, state);
  } else {
    snapshot->step_count = inside_frame_count(steps);
    snapshot->step_number = int_min(moment->playhead.step_number, snapshot->step_count);
    inside_frame_apply(snapshot->panes, steps, snapshot->step_number);
  }
  snapshot->merged = moment->look.merges && moment->look.panes == PANES_BOTH &&
                     panes_look_alike(snapshot, snapshot->step_number > 0 ? steps->start : state);
  if (snapshot->merged) {
    snapshot->look.panes = PANES_LEFT;
  }
  if (snapshot->look.view == VIEW_OVERLAP || snapshot->step_number > 0) {
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      take_overlap_test(&snapshot->panes[pane], moment, &runs[pane]);
    }
  }
}

/* Finds the panes' sites. Frame 0 has none, because it is there to show where the bodies start.
 * Returns false if a call of a student's function has not come back yet. */
static bool take_sites(Snapshot *snapshot, const Run runs[PANE_COUNT], const State *state,
                       int next_event) {
  const Look *look = &snapshot->look;
  if (!look_moves_in(look) || (snapshot->frame == 0 && !snapshot->predict)) {
    return true;
  }
  State *ahead = next_event != NO_FRAME && !snapshot->predict ? state_copy(state) : NULL;
  bool reached = true;
  while (ahead != NULL && reached && ahead->frame < next_event) {
    reached = state_advance(ahead, runs, NULL);
  }
  const bool shown[] = {look_shows_pane(look, 0), look_shows_pane(look, 1)};
  sites_find(snapshot->sites, snapshot->panes, shown, state, ahead);
  free(ahead);
  return reached;
}

bool snapshot_take(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                   const State *start, int next_event, Budget *budget) {
  StepLog logs[PANE_COUNT * MAX_BODIES] = {0};
  State *state = state_copy(start);
  /* The work is done on a spare snapshot, so that a failure leaves the caller's as it was. */
  Snapshot *taken = memory_alloc(1, sizeof *taken);
  bool whole = moment->playhead.frame <= 0 || state_advance(state, runs, logs);
  if (whole) {
    take_all(taken, moment, runs, &(FrameSteps){start, state, logs});
    whole = !taken->panes[0].waiting && !taken->panes[1].waiting &&
            take_sites(taken, runs, state, next_event);
  }
  if (whole) {
    *snapshot = *taken;
  }
  budget->work -= whole ? state->work : WAITING_WORK;
  for (int i = 0; i < PANE_COUNT * MAX_BODIES; i++) {
    free(logs[i].steps);
  }
  free(taken);
  free(state);
  return whole;
}
