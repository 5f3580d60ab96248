#include "playback/snapshot.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/settings.h"
#include "sim/method_table.h"

#include <stdlib.h>
#include <string.h>

/* The steps that led from `start` to `end`, in one log for each history. */
typedef struct {
  const State *start, *end;
  const StepLog *logs;
} FrameSteps;

static void add_stop(MovePath *path, const Step *step) {
  /* Of very many parts, an even selection is kept. */
  const int stride = step->parts / MAX_PATH_STOPS + 1;
  const int index = step->parts > 0 ? (step->part - 1) / stride : path->count;
  if (index < MAX_PATH_STOPS) {
    path->stops[index] = step->to;
    path->count = index + 1;
  }
}

static MovePath path_through(const Step *steps, int count) {
  MovePath path = {0};
  for (const Step *step = steps; step < steps + count; step++) {
    if (step->kind == STEP_SPLIT) {
      path = (MovePath){.parts = step->parts, .start = step->from, .move = step->move};
    } else if (step->kind == STEP_SWEEP && !path.swept) {
      path = (MovePath){.swept = true, .start = step->from, .move = step->move, .time = step->time};
    } else if (path.parts > 0 || (path.swept && step->kind == STEP_MOVE)) {
      add_stop(&path, step);
      path.hit_part = path.hit_part == 0 && step->kind == STEP_PUSH ? step->part : path.hit_part;
    }
  }
  return path;
}

static void take_step(PaneShot *pane, const Step *step) {
  pane->has_step = true;
  pane->step = *step;
  Hit *hit = &pane->step.hit;
  if (hit->wall != NO_WALL && hit->direction != DIRECTION_NONE) {
    hit->gap =
        rect_gap(step->to, scene_wall_rect(&pane->scene, hit->wall), hit->axis, hit->direction);
  }
}

/* The last response, or in a frame without one the last move. A rest gives way to a hit on x. */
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

static void take_step_hit(PaneShot *pane, const BodyFrame *end) {
  const Step *step = &pane->step;
  if (step->kind == STEP_SWEEP || step->hit.wall == NO_WALL) {
    return;
  }
  const bool inside = rect_overlaps(step->to, scene_wall_rect(&pane->scene, step->hit.wall));
  pane->bodies[pane->focus].now.inside = inside ? step->hit.wall : NO_WALL;
  const Hit *answer = &end->hits[step->hit.axis];
  if (answer->wall != NO_WALL && hit_began_past_face(answer, end->move)) {
    pane->step.hit.direction = DIRECTION_NONE;
  }
  if (step->hit.direction != DIRECTION_NONE) {
    pane->hits[pane->hit_count++] =
        (ShownHit){step->hit, step->to, inside ? step->hit.wall : NO_WALL};
  }
}

/* Bodies take their turns in order: those after `body` have not moved yet. */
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
  /* A student's frame is one step. */
  pane->bodies[pane->focus].now.stray = told.stray;
  pane->bodies[pane->focus].now.velocity_change = told.velocity_change;
  pane->tests += shown == log->count ? end->now.tests : pane->step.tests;
  pane->path = path_through(log->steps, shown);
  if (shown == log->count && told.tunnel.wall != NO_WALL) {
    pane->tunneled = (ShownTunnel){pane->frame, told.tunnel, told.hits[told.tunnel.axis]};
    pane->passage = passage_of(&pane->scene, &told);
  }
}

/* A body that rests where a hit left it keeps that wall in sight. */
static Rect reach_of(const History *history, const StepLog *log) {
  const BodyFrame *now = &history->now;
  Rect reach = rect_union(now->from, rect_moved(now->from, now->move));
  for (int i = 0; i < log->count; i++) {
    reach = rect_union(reach, log->steps[i].to);
  }
  if (now->stray.is_off) {
    reach = rect_union(reach, stray_right_place(now));
  }
  const BodyFrame *then = &history->last_hit.body;
  const bool rests = history->last_hit.frame != NO_FRAME && rect_same_place(then->rect, now->rect);
  for (Axis axis = AXIS_X; axis <= AXIS_Y && rests; axis++) {
    if (then->hits[axis].wall != NO_WALL) {
      reach = rect_union(reach, then->hits[axis].tried);
    }
  }
  return reach;
}

static int turn_length(const FrameSteps *steps, int body) {
  int longest = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (state_has_moved(steps->end, pane)) {
      longest = int_max(longest, steps->logs[pane * steps->end->body_count + body].count);
    }
  }
  return longest;
}

/* Bodies take turns, and each turn has as many steps as the slower pane needs. */
static int inside_frame_count(const FrameSteps *steps) {
  int count = 0;
  for (int body = 0; body < steps->end->body_count; body++) {
    count += turn_length(steps, body);
  }
  return count;
}

/* Takes the panes back to step `number`, from 1 to the count. With 0 they stay at the end of the
 * frame, and each gets its path and its last response or move. */
static void inside_frame_apply(PaneShot panes[PANE_COUNT], const FrameSteps *steps, int number) {
  int turn = 0;
  for (; number > turn_length(steps, turn); turn++) {
    number -= turn_length(steps, turn);
  }
  for (int index = 0; index < PANE_COUNT; index++) {
    PaneShot *pane = &panes[index];
    const bool stepping = number > 0 && state_has_moved(steps->end, index);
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
      /* A rest would cut it short at its start. */
      pane->path =
          log->count > 0 && !end->now.rests ? path_through(log->steps, log->count) : (MovePath){0};
    }
  }
}

static void take_overlap_test(PaneShot *pane, const Moment *moment, const Run *run) {
  Rect box = pane->bodies[pane->focus].rect;
  int wall = pane->subject == SUBJECT_STEP && pane->has_step ? pane->step.hit.wall : NO_WALL;
  if (moment->playhead.has_probe && moment->look.view == VIEW_OVERLAP) {
    box = rect(moment->playhead.probe.x, moment->playhead.probe.y, box.w, box.h);
    wall = NO_WALL;
  }
  pane->overlap = overlap_test(run, box, wall);
}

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

bool snapshot_has_two_clocks(const Snapshot *snapshot) {
  const PaneShot *panes = snapshot->panes;
  return panes[0].fps != panes[1].fps || panes[0].scene.numbers != panes[1].scene.numbers ||
         panes[0].scene.max_dt != panes[1].scene.max_dt;
}

/* A hit is where the methods part, even if they end in the same place. */
static bool bodies_look_alike(const History *a, const History *b) {
  return rect_same_place(a->now.rect, b->now.rect) && !frame_has_hit(&a->now) &&
         !frame_has_hit(&b->now) &&
         vec_length(vec_between(a->now.velocity_change, b->now.velocity_change)) == 0 &&
         a->last_hit.frame == b->last_hit.frame && !frame_has_hit(&a->last_hit.body) &&
         !frame_has_hit(&b->last_hit.body) && a->trail.count == b->trail.count &&
         memcmp(a->trail.places, b->trail.places, (size_t)a->trail.count * sizeof(Vec)) == 0;
}

/* Inside a frame, `state` is that of its start, and they are alike until either responds. */
static bool panes_look_alike(const Snapshot *snapshot, const State *state) {
  const PaneShot *panes = snapshot->panes;
  const View view = snapshot->look.view;
  bool alike = view != VIEW_CODE && view != VIEW_CHART &&
               panes_difference(snapshot->scene, 0).text[0] == '\0';
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const PaneShot *own = &panes[pane];
    const bool before_response =
        snapshot->step_number <= 2 && own->method->student == NULL &&
        rect_equal(own->bodies[own->focus].rect, panes->bodies[panes->focus].rect);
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
  snapshot->look.panes = snapshot->merged ? PANES_LEFT : snapshot->look.panes;
  const bool shows_test = snapshot->look.view == VIEW_OVERLAP || snapshot->step_number > 0;
  for (int pane = 0; pane < PANE_COUNT && shows_test; pane++) {
    take_overlap_test(&snapshot->panes[pane], moment, &runs[pane]);
  }
}

bool snapshot_take(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                   const State *start, Budget *budget) {
  StepLog logs[PANE_COUNT * MAX_BODIES] = {0};
  State *state = state_copy(start);
  Snapshot *taken = memory_alloc(1, sizeof *taken);
  bool whole = moment->playhead.frame <= 0 || state_advance(state, runs, logs);
  if (whole) {
    take_all(taken, moment, runs, &(FrameSteps){start, state, logs});
    whole = !taken->panes[0].waiting && !taken->panes[1].waiting;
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
