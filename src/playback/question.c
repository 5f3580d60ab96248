/* Predict mode: the one place that takes the answer out of a snapshot. */
#include "playback/pane_shot.h"

#include <stdlib.h>

/* Both panes are asked about the same body and wall, or the difference would be a hint. */
typedef struct {
  int body, wall;
  Axis axis;
  Direction direction;
  bool approached; /* The body is still short of that face. */
} Subject;

static void consider(Subject *best, Subject subject, Rect from, const Run *run) {
  if (subject.wall == NO_WALL || best->approached) {
    return;
  }
  subject.approached =
      !exceeds(rect_depth(from, run->walls[subject.wall], subject.axis, subject.direction), 0);
  if (subject.approached || best->wall == NO_WALL) {
    *best = subject;
  }
}

static Subject find_subject(const Run runs[PANE_COUNT], const State *state, const State *next) {
  Subject best = {.wall = NO_WALL};
  for (int i = 0; i < PANE_COUNT * state->body_count; i++) {
    const Run *run = &runs[i / state->body_count];
    if (!state_has_moved(next, run->pane)) {
      continue;
    }
    const int body = i % state->body_count;
    const BodyFrame *now = &next->histories[i].now;
    const Tunnel *tunnel = &now->tunnel;
    const Direction way =
        direction_of(tunnel->to.pos[tunnel->axis] - tunnel->from.pos[tunnel->axis]);
    consider(&best, (Subject){body, tunnel->wall, tunnel->axis, way, false}, now->from, run);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      if (frame_has_new_contact(now, &state->histories[i].now, axis)) {
        const Hit *hit = &now->hits[axis];
        consider(&best, (Subject){body, hit->wall, axis, hit->direction, false}, now->from, run);
      }
    }
  }
  return best;
}

void question_apply(PaneShot panes[PANE_COUNT], const Run runs[PANE_COUNT], const State *state) {
  State *next = state_copy(state);
  state_advance(next, runs, NULL);
  const Subject subject = find_subject(runs, state, next);
  for (int index = 0; index < PANE_COUNT; index++) {
    if (!state_has_moved(next, index)) {
      continue;
    }
    const Run *run = &runs[index];
    PaneShot *pane = &panes[index];
    const Rect box = pane->bodies[subject.body].rect;
    pane_clear_report(pane);
    pane->report = REPORT_QUESTION;
    pane->time = run_frame_time(run, pane->frame + 1);
    pane->focus = subject.body;
    pane->move_length = vec_larger_component(state_history(next, index, subject.body)->now.move);
    pane->givens = (Givens){subject.wall, subject.axis, subject.direction, 0,
                            state_history(next, index, subject.body)->now.move};
    if (subject.wall != NO_WALL) {
      pane->givens.distance =
          -rect_depth(box, run->walls[subject.wall], subject.axis, subject.direction);
    }
  }
  free(next);
}
