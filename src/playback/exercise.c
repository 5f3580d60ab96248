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

void exercise_take(Exercise *exercise, const Player *player) {
  const Snapshot *question = player_snapshot(player);
  Timeline *timeline = timeline_new(question->scene);
  const Run *run = timeline_known(timeline).runs;
  const int body = question->panes[0].focus;
  const int event = question->frame + 1;
  exercise->first_frame = int_max(1, event - ROWS_BEFORE_EVENT);
  exercise->event_row = event - exercise->first_frame;
  exercise->letter = '\0';
  exercise->picture = *question;
  exercise->motion = run->motions[body];
  exercise->shortest_side = run->shortest_side;
  const State *state = timeline_state(timeline, exercise->first_frame - 1, BUDGET_UNLIMITED);
  exercise->start = state_history(state, 0, body)->now;
  move_picture_to_start(exercise, state, run);
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    state = timeline_state(timeline, exercise->first_frame + row, BUDGET_UNLIMITED);
    exercise->times[row] = run_frame_time(run, state->frame);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      exercise->rows[pane][row] = state_history(state, pane, body)->now;
    }
  }
  timeline_free(timeline);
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

/* Lengths are printed to two decimals, so closer ones are the same answer. */
static bool print_alike(double a, double b) {
  return string_equal(SHOWN(a), SHOWN(b));
}

static bool places_match(Rect a, Rect b) {
  return print_alike(a.x, b.x) && print_alike(a.y, b.y);
}

static bool hits_match(const Hit *a, const Hit *b) {
  if (a->wall == NO_WALL || b->wall == NO_WALL) {
    return a->wall == b->wall;
  }
  return print_alike(a->depth, b->depth) && print_alike(a->gap, b->gap);
}

static bool results_match(const BodyFrame *a, const BodyFrame *b) {
  return places_match(a->rect, b->rect) && hits_match(&a->hits[AXIS_X], &b->hits[AXIS_X]) &&
         hits_match(&a->hits[AXIS_Y], &b->hits[AXIS_Y]);
}

bool exercise_tables_match(const Exercise *exercise) {
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const BodyFrame *left = &exercise->rows[0][row];
    const BodyFrame *right = &exercise->rows[1][row];
    if (!results_match(left, right) || !places_match(exercise_tried(left), exercise_tried(right))) {
      return false;
    }
  }
  return true;
}

bool exercise_shares_answer(const Exercise *a, const Exercise *b) {
  return results_match(&a->rows[0][a->event_row], &b->rows[0][b->event_row]) &&
         results_match(&a->rows[1][a->event_row], &b->rows[1][b->event_row]);
}
