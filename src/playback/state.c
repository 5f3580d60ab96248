#include "playback/state.h"

#include "base/memory.h"
#include "base/number.h"

#include <limits.h>
#include <string.h>

static size_t size_for(int body_count) {
  return sizeof(State) + (size_t)(PANE_COUNT * body_count) * sizeof(History);
}

size_t state_size(const State *state) {
  return size_for(state->body_count);
}

State *state_first(const Run *run) {
  const int body_count = run->scene->body_count;
  State *state = memory_alloc(1, size_for(body_count));
  state->body_count = body_count;
  for (int i = 0; i < PANE_COUNT * body_count; i++) {
    History *history = &state->histories[i];
    history->now = frame_first(run, i % body_count);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      history->contacts[axis].frame = history->contacts[axis].until = NO_FRAME;
    }
    history->passage.frame = NO_FRAME;
    history->last_move.move = history->now.velocity;
  }
  return state;
}

State *state_copy(const State *state) {
  return memory_copy(state, 1, state_size(state));
}

const History *state_history(const State *state, int pane, int body) {
  return &state->histories[pane * state->body_count + body];
}

static void trail_add(Trail *trail, Vec place, int frame) {
  if (trail->count == TRAIL_LENGTH) {
    trail->count--;
    memmove(trail->places, trail->places + 1, sizeof trail->places - sizeof(Vec));
    memmove(trail->frames, trail->frames + 1, sizeof trail->frames - sizeof(int));
  }
  trail->places[trail->count] = place;
  trail->frames[trail->count++] = frame;
}

static EventKind remember_events(History *history, const BodyFrame *now, int frame) {
  EventKind event = EVENT_NONE;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (frame_has_new_contact(now, &history->now, axis)) {
      history->contacts[axis] = (Contact){frame, frame, now->hits[axis], now->rect, now->inside};
      event = EVENT_CONTACT;
    } else if (now->hits[axis].wall != NO_WALL) {
      history->contacts[axis].until = frame;
    }
  }
  if (now->tunnel.wall != NO_WALL) {
    history->passage = (Passage){frame, now->tunnel, now->hits[now->tunnel.axis]};
    event = EVENT_TUNNEL;
  }
  return event;
}

static void remember_motion(History *history, const BodyFrame *now, int frame, Rect extent) {
  if (!rect_same_place(now->from, now->rect)) {
    trail_add(&history->trail, rect_corner(now->from), frame - 1);
  }
  if (now->move.x != 0 || now->move.y != 0) {
    history->last_move = (LastMove){frame, now->from, history->now.velocity, now->move};
  }
  if (rect_contains(rect_grown(extent, EPSILON), now->rect)) {
    history->last_whole = frame;
  }
  if (now->changed) {
    history->last_change = frame;
  }
}

void state_advance(State *state, const Run *run, StepLog *logs) {
  state->frame++;
  state->event = EVENT_NONE;
  state->settled = true;
  state->work = 0;
  for (int i = 0; i < PANE_COUNT * state->body_count; i++) {
    History *history = &state->histories[i];
    const BodyFrame now = frame_next(run, i / state->body_count, i % state->body_count,
                                     state->frame, &history->now, logs ? &logs[i] : NULL);
    const EventKind event = remember_events(history, &now, state->frame);
    remember_motion(history, &now, state->frame, run->extent);
    history->now = now;
    state->event = event > state->event ? event : state->event;
    state->settled = state->settled && frame_is_settled(&now);
    state->work += now.work;
  }
}

int history_last_event(const History *history) {
  return int_max(history->passage.frame,
                 int_max(history->contacts[AXIS_X].frame, history->contacts[AXIS_Y].frame));
}

int state_holding_frame(const State *state) {
  int all_whole = INT_MAX;
  int last_news = 0;
  for (int i = 0; i < PANE_COUNT * state->body_count; i++) {
    const History *history = &state->histories[i];
    last_news = int_max(last_news, history_last_event(history));
    if (history->now.gone) {
      all_whole = int_min(all_whole, history->last_whole);
    } else {
      last_news = int_max(last_news, history->last_change);
    }
  }
  return int_min(state->frame, int_max(all_whole, last_news));
}
