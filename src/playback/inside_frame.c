#include "playback/inside_frame.h"

#include "base/number.h"

#include <stdlib.h>

static void add_stop(Path *path, const Step *step) {
  /* Of very many parts, an even selection is kept. */
  const int stride = step->parts / MAX_PATH_STOPS + 1;
  const int index = step->parts > 0 ? (step->part - 1) / stride : path->count;
  if (index < MAX_PATH_STOPS) {
    path->stops[index] = step->to;
    path->count = index + 1;
  }
}

static Path path_of(const Step *steps, int count) {
  Path path = {0};
  for (const Step *step = steps; step < steps + count; step++) {
    if (step->kind == STEP_SPLIT) {
      path = (Path){.parts = step->parts, .start = step->from, .move = step->move};
    } else if (step->kind == STEP_SWEEP && !path.swept) {
      path = (Path){.swept = true, .start = step->from, .move = step->move, .time = step->time};
    } else if (path.parts > 0 || (path.swept && step->kind == STEP_MOVE)) {
      add_stop(&path, step);
    }
  }
  return path;
}

/* A body that has stopped keeps the path by which it came. */
static Path last_path(const Run *run, int pane, int body, const History *history) {
  const LastMove *last = &history->last_move;
  StepLog log = {0};
  if (last->frame > 0) {
    frame_next(run, pane, body, last->frame,
               &(BodyFrame){.rect = last->from, .velocity = last->velocity_before}, &log);
  }
  const Path path = log.count > 0 ? path_of(log.steps, log.count) : (Path){0};
  free(log.steps);
  return path;
}

static bool is_response(StepKind kind) {
  return kind == STEP_BACK || kind == STEP_PUSH || kind == STEP_STAY || kind == STEP_STOP;
}

static void take_step(PaneShot *pane, const Scene *scene, const Step *step) {
  pane->has_step = true;
  pane->doing = *step;
  Hit *hit = &pane->doing.hit;
  if (hit->wall != NO_WALL && hit->direction != DIRECTION_NONE) {
    hit->gap = rect_gap(step->to, scene_wall_rect(scene, hit->wall), hit->axis, hit->direction);
  }
}

/* The last response, or in a frame without one the last move. */
static void take_telling_step(PaneShot *pane, const Scene *scene, const StepLog *log) {
  const Step *telling = NULL;
  for (int i = 0; i < log->count; i++) {
    const Step *step = &log->steps[i];
    if (is_response(step->kind) ||
        (step->kind == STEP_MOVE && !(telling && is_response(telling->kind)))) {
      telling = step;
    }
  }
  if (telling != NULL) {
    take_step(pane, scene, telling);
  }
}

static void take_step_contact(PaneShot *pane, const Scene *scene, int frame) {
  const Step *step = &pane->doing;
  if (step->kind == STEP_SWEEP || step->hit.wall == NO_WALL) {
    return;
  }
  const bool inside = rect_overlaps(step->to, scene_wall_rect(scene, step->hit.wall));
  pane->bodies[pane->focus].now.inside = inside ? step->hit.wall : NO_WALL;
  if (step->hit.direction != DIRECTION_NONE) {
    pane->contacts[pane->contact_count++] =
        (Contact){frame, frame, step->hit, step->to, inside ? step->hit.wall : NO_WALL};
  }
}

/* Bodies take their turns in order: those after `body` have not moved yet. */
static void rewind_pane(PaneShot *pane, int index, int body, const State *start) {
  pane_clear_report(pane);
  pane->report = REPORT_STEP;
  pane->focus = body;
  pane->tests = 0;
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

static void show_step(Snapshot *snapshot, int index, const StepLog *log, int number,
                      const History *end) {
  PaneShot *pane = &snapshot->panes[index];
  const int shown = int_min(number, log->count);
  pane->step_number = number;
  pane->step_count = log->count;
  if (shown == 0) {
    return;
  }
  take_step(pane, snapshot->scene, &log->steps[shown - 1]);
  take_step_contact(pane, snapshot->scene, snapshot->frame);
  pane->bodies[pane->focus].rect = pane->doing.to;
  pane->tests += shown == log->count ? end->now.tests : pane->doing.tests;
  pane->path = path_of(log->steps, shown);
  if (shown == log->count && end->passage.frame == snapshot->frame) {
    pane->passage = end->passage;
  }
}

static int steps_of_body(const StepLog *logs, int body_count, int body) {
  return int_max(logs[body].count, logs[body_count + body].count);
}

void inside_frame_apply(Snapshot *snapshot, int phase, const Run *run, const State *start,
                        const State *end, const StepLog *logs) {
  const int body_count = end->body_count;
  for (int body = 0; body < body_count; body++) {
    snapshot->phase_count += steps_of_body(logs, body_count, body);
  }
  snapshot->phase = int_min(phase, snapshot->phase_count);
  int body = 0;
  int number = snapshot->phase;
  for (; number > steps_of_body(logs, body_count, body); body++) {
    number -= steps_of_body(logs, body_count, body);
  }
  for (int index = 0; index < PANE_COUNT; index++) {
    PaneShot *pane = &snapshot->panes[index];
    if (snapshot->phase > 0) {
      rewind_pane(pane, index, body, start);
      show_step(snapshot, index, &logs[index * body_count + body], number,
                state_history(end, index, body));
    } else {
      take_telling_step(pane, snapshot->scene, &logs[index * body_count + pane->focus]);
      pane->path = last_path(run, index, pane->focus, state_history(end, index, pane->focus));
    }
  }
}
