#include "playback/snapshot.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

static void take_overlap_test(PaneShot *pane, const Moment *moment, const Run *run) {
  Rect box = pane->bodies[pane->focus].rect;
  int wall = pane->report == REPORT_STEP && pane->has_step ? pane->step.hit.wall : NO_WALL;
  if (moment->place.has_probe && moment->look.view == VIEW_OVERLAP) {
    box = rect(moment->place.probe.x, moment->place.probe.y, box.w, box.h);
    wall = NO_WALL;
  }
  pane->overlap = overlap_test(run, box, wall);
}

static void take_frame(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                       const State *state) {
  memset(snapshot, 0, sizeof *snapshot);
  snapshot->scene = moment->scene;
  snapshot->title = label_of(moment_title(moment));
  snapshot->caption = label_of(moment_caption(moment));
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

int snapshot_take(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                  const State *start) {
  StepLog logs[PANE_COUNT * MAX_BODIES] = {0};
  State *state = state_copy(start);
  if (moment->place.frame > 0) {
    state_advance(state, runs, logs);
  }
  take_frame(snapshot, moment, runs, state);
  if (moment->place.predict) {
    snapshot->predict = true;
    snapshot->look.view = VIEW_SCENE;
    question_apply(snapshot->panes, runs, state);
  } else {
    const FrameSteps steps = {start, state, logs};
    snapshot->step_count = inside_frame_count(&steps);
    snapshot->step_number = int_min(moment->place.step_number, snapshot->step_count);
    inside_frame_apply(snapshot->panes, &steps, snapshot->step_number);
  }
  const bool shows_test = snapshot->look.view == VIEW_OVERLAP || snapshot->step_number > 0;
  for (int pane = 0; pane < PANE_COUNT && shows_test; pane++) {
    take_overlap_test(&snapshot->panes[pane], moment, &runs[pane]);
  }
  for (int i = 0; i < PANE_COUNT * MAX_BODIES; i++) {
    free(logs[i].steps);
  }
  const int work = state->work;
  free(state);
  return work;
}
