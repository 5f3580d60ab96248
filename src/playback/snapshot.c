#include "playback/snapshot.h"

#include "base/number.h"
#include "playback/inside_frame.h"
#include "playback/question.h"

#include <stdlib.h>
#include <string.h>

void pane_clear_report(PaneShot *pane) {
  pane->report = REPORT_NOTHING;
  pane->report_frame = pane->passage.frame = NO_FRAME;
  pane->contact_count = 0;
  pane->stuck.wall = NO_WALL;
  for (int i = 0; i < MAX_BODIES; i++) {
    BodyFrame *now = &pane->bodies[i].now;
    now->hits[AXIS_X].wall = now->hits[AXIS_Y].wall = now->tunnel.wall = now->inside = NO_WALL;
  }
}

static Stuck stuck_in(const Scene *scene, int wall, Rect body) {
  Stuck stuck = {.wall = wall, .rect = body};
  if (wall != NO_WALL) {
    stuck.way_out = shortest_exit(body, scene_wall_rect(scene, wall));
  }
  return stuck;
}

/* Starting inside a wall is news too, though it is no event. */
static int news_frame(const History *history) {
  return int_max(history_last_event(history), history->now.inside != NO_WALL ? 0 : NO_FRAME);
}

static int body_in_the_news(const State *state, int pane) {
  int focus = 0;
  for (int body = 1; body < state->body_count; body++) {
    if (news_frame(state_history(state, pane, body)) >
        news_frame(state_history(state, pane, focus))) {
      focus = body;
    }
  }
  return focus;
}

/* The newest contact, and the other axis's if that was still going on when it began. */
static void add_contacts(PaneShot *pane, const History *history) {
  const Contact *contacts = history->contacts;
  const Axis newest = contacts[AXIS_Y].frame > contacts[AXIS_X].frame ? AXIS_Y : AXIS_X;
  if (contacts[newest].frame == NO_FRAME) {
    return;
  }
  pane->contacts[pane->contact_count++] = contacts[newest];
  if (contacts[axis_other(newest)].until >= contacts[newest].frame) {
    pane->contacts[pane->contact_count++] = contacts[axis_other(newest)];
  }
}

static void choose_report(PaneShot *pane, const Scene *scene, const History *history) {
  pane->report_frame = history_last_event(history);
  pane->stuck = stuck_in(scene, history->now.inside, history->now.rect);
  if (pane->report_frame != NO_FRAME && history->passage.frame == pane->report_frame) {
    pane->report = REPORT_TUNNEL;
    pane->passage = history->passage;
    return;
  }
  add_contacts(pane, history);
  if (pane->stuck.wall != NO_WALL) {
    pane->report = REPORT_INSIDE;
  } else if (pane->contact_count > 0) {
    pane->report = REPORT_CONTACT;
    pane->stuck = stuck_in(scene, pane->contacts[0].inside, pane->contacts[0].end);
  }
}

static void take_pane(PaneShot *pane, const Run *run, const State *state, int index) {
  pane_clear_report(pane);
  pane->method = run->methods[index];
  for (int body = 0; body < state->body_count; body++) {
    const History *history = state_history(state, index, body);
    pane->bodies[body] = (BodyShot){history->now.rect, history->now, history->trail};
    pane->tests += history->now.tests;
  }
  pane->step = vec_larger_component(state_history(state, index, 0)->last_move.move);
  pane->focus = body_in_the_news(state, index);
  choose_report(pane, run->scene, state_history(state, index, pane->focus));
}

static void take_overlap_test(PaneShot *pane, const Moment *moment, const Run *run) {
  Rect box = pane->bodies[pane->focus].rect;
  int wall = pane->report == REPORT_STEP && pane->has_step ? pane->doing.hit.wall : NO_WALL;
  if (moment->has_probe && moment->look.view == VIEW_OVERLAP) {
    box = rect(moment->probe.x, moment->probe.y, box.w, box.h);
    wall = NO_WALL;
  }
  pane->overlap = overlap_test(run, box, wall);
}

static void take_frame(Snapshot *snapshot, const Moment *moment, const Run *run,
                       const State *state) {
  memset(snapshot, 0, sizeof *snapshot);
  snapshot->scene = moment->scene;
  snapshot->title = label_of(moment_title(moment));
  snapshot->caption = label_of(moment_caption(moment));
  snapshot->look = moment->look;
  snapshot->frame = state->frame;
  snapshot->fps = run->fps;
  snapshot->speed = run->speed;
  for (int body = 0; body < state->body_count; body++) {
    snapshot->start_velocities[body] = run->motions[body].velocity;
  }
  const int moved = int_max(state_history(state, 0, 0)->last_move.frame,
                            state_history(state, 1, 0)->last_move.frame);
  snapshot->time = run_frame_time(run, moment_shows_chart(moment) ? 0 : moved);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    take_pane(&snapshot->panes[pane], run, state, pane);
  }
}

int snapshot_take(Snapshot *snapshot, const Moment *moment, const Run *run, const State *start) {
  StepLog logs[PANE_COUNT * MAX_BODIES] = {0};
  State *state = state_copy(start);
  if (moment->frame > 0) {
    state_advance(state, run, logs);
  }
  take_frame(snapshot, moment, run, state);
  if (moment->predict) {
    question_apply(snapshot, run, state);
  } else {
    inside_frame_apply(snapshot, moment->phase, run, start, state, logs);
  }
  const bool shows_test = snapshot->look.view == VIEW_OVERLAP || snapshot->phase > 0;
  for (int pane = 0; pane < PANE_COUNT && shows_test; pane++) {
    take_overlap_test(&snapshot->panes[pane], moment, run);
  }
  for (int i = 0; i < PANE_COUNT * MAX_BODIES; i++) {
    free(logs[i].steps);
  }
  const int work = state->work;
  free(state);
  return work;
}
