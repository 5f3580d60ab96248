#include "playback/exercise.h"

#include "base/number.h"

enum { ROWS_BEFORE_EVENT = 2 };

static void move_picture_to_start(Exercise *exercise, const State *state, const Run *run) {
  Snapshot *picture = &exercise->picture;
  PaneShot *pane = &picture->panes[0];
  for (int body = 0; body < state->body_count; body++) {
    pane->bodies[body].rect = state_history(state, 0, body)->now.rect;
  }
  Givens *givens = &pane->givens;
  if (givens->wall != NO_WALL) {
    givens->distance = -rect_depth(exercise->start.rect, run->walls[givens->wall], givens->axis,
                                   givens->direction);
  }
  picture->look = (Look){.hidden = HIDE_TRAIL, .camera = picture->look.camera};
}

void exercise_take(Exercise *exercise, Player *player) {
  const Run *run = timeline_run(player->timeline);
  const int body = player->snapshot.panes[0].focus;
  const int event = player->snapshot.frame + 1;
  exercise->first_frame = int_max(1, event - ROWS_BEFORE_EVENT);
  exercise->picture = player->snapshot;
  exercise->motion = run->motions[body];
  exercise->shortest_side = run->shortest_side;
  const State *state =
      timeline_state(player->timeline, exercise->first_frame - 1, BUDGET_UNLIMITED);
  exercise->start = state_history(state, 0, body)->now;
  move_picture_to_start(exercise, state, run);
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    state = timeline_state(player->timeline, exercise->first_frame + row, BUDGET_UNLIMITED);
    exercise->times[row] = run_frame_time(run, state->frame);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      exercise->rows[pane][row] = state_history(state, pane, body)->now;
    }
  }
}

Rect exercise_tried(const BodyFrame *row) {
  Rect tried = rect_moved(row->from, row->move);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (row->hits[axis].wall != NO_WALL) {
      tried.pos[axis] = row->hits[axis].tried.pos[axis];
    }
  }
  return tried;
}
