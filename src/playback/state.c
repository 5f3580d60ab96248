#include "playback/state.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/method_table.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

size_t state_size(int body_count) {
  return sizeof(State) + (size_t)(PANE_COUNT * body_count) * sizeof(History);
}

State *state_first(const Run runs[PANE_COUNT]) {
  const int body_count = runs->scene->body_count;
  State *state = memory_alloc(1, state_size(body_count));
  state->body_count = body_count;
  state->first_rest = NO_FRAME;
  for (int i = 0; i < PANE_COUNT * body_count; i++) {
    History *history = &state->histories[i];
    history->now = frame_first(&runs[i / body_count], i % body_count);
    history->last_hit = (PastFrame){NO_FRAME, history->now};
    history->last_event = NO_FRAME;
    history->anchor = rect_centre(history->now.rect);
  }
  return state;
}

State *state_copy(const State *state) {
  return memory_copy(state, 1, state_size(state->body_count));
}

const History *state_history(const State *state, int pane, int body) {
  return &state->histories[pane * state->body_count + body];
}

bool state_pane_made_frame(const State *state, int pane) {
  return state_history(state, pane, 0)->made_at == state->frame;
}

/* Adds a position to the trail. A full trail drops its oldest. */
static void trail_add(Trail *trail, Vec position, int frame) {
  if (trail->count == TRAIL_LENGTH) {
    trail->count--;
    memmove(trail->positions, trail->positions + 1, sizeof trail->positions - sizeof(Vec));
    memmove(trail->frames, trail->frames + 1, sizeof trail->frames - sizeof(int));
  }
  trail->positions[trail->count] = position;
  trail->frames[trail->count++] = frame;
}

bool hit_began_past_face(const Hit *hit, Vec move) {
  return (hit->response == STEP_BACK || hit->response == STEP_STAY) &&
         exceeds(hit->depth, fabs(move.on[hit->axis]));
}

static bool has_numbers_to_show(const BodyFrame *now) {
  for (const Hit *hit = now->hits; hit < now->hits + AXIS_COUNT; hit++) {
    if (hit->wall != NO_WALL && !hit_began_past_face(hit, now->move)) {
      return true;
    }
  }
  return now->tunnel.wall != NO_WALL || now->stray.is_off;
}

/* Updates the history's `again`, its latest event and `last_hit`, and returns the kind of event
 * that the new frame is. `now` is the new frame after frame_as_told, and history->now is still the
 * one before. */
static EventKind remember_events(History *history, const BodyFrame *now, int frame) {
  const BodyFrame *before = &history->now;
  EventKind event = EVENT_NONE;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const int wall = now->hits[axis].wall;
    history->again[axis] =
        wall != NO_WALL && (wall == before->hits[AXIS_X].wall || wall == before->hits[AXIS_Y].wall);
    if (frame_has_new_hit(now, before, axis)) {
      event = EVENT_HIT;
    }
  }
  if ((now->stray.is_off && !before->stray.is_off) ||
      (vec_length(now->velocity_change) > 0 && vec_length(before->velocity_change) == 0)) {
    event = EVENT_HIT;
  }
  if (now->tunnel.wall != NO_WALL) {
    event = EVENT_TUNNEL;
  }
  /* The frame in which a student's function fails is worth a stop, but has no numbers to keep. */
  if (now->calls.failure != before->calls.failure) {
    return EVENT_HIT;
  }
  if (event != EVENT_NONE) {
    history->last_event = history->made_at;
    history->event = *now;
  }
  if (has_numbers_to_show(now)) {
    history->last_hit = (PastFrame){frame, *now};
  }
  return event;
}

/* A rise grows while the body moves against gravity. It becomes the latest jump once the velocity
 * no longer points against gravity. */
static void remember_jump(History *history, const BodyFrame *now, double gravity) {
  Jump *rise = &history->rise;
  const double risen = now->from.y - now->rect.y;
  if (risen * gravity > 0 && now->move.y * gravity < 0) {
    *rise = (Jump){history->jump.number + 1, now->rect, rise->height + risen};
  }
  if (rise->number > 0 && now->velocity.y * gravity >= 0) {
    history->jump = *rise;
    *rise = (Jump){0};
  }
}

/* A body gets this many of its longer sides away from its anchor before it pulls that along. */
#define ANCHOR_SLACK_SIDES 2.0

/* Makes `now`, which is the pane's own frame number `frame`, the history's latest frame. Returns
 * the kind of event that it is. */
static EventKind advance_body(History *history, const BodyFrame *now, double gravity, int frame) {
  history->start = frame_start_after(&history->now);
  const BodyFrame told = frame_as_told(now);
  const EventKind event = remember_events(history, &told, frame);
  remember_jump(history, now, gravity);
  if (!rect_same_position(now->from, now->rect)) {
    trail_add(&history->trail, rect_corner(now->from), frame - 1);
  }
  const double slack = ANCHOR_SLACK_SIDES * fmax(now->rect.w, now->rect.h);
  history->anchor = rect_nearest_point(rect_around(rect_centre(now->rect), 2 * slack, 2 * slack),
                                       history->anchor);
  if (now->changed) {
    history->last_change = history->made_at;
  }
  history->now = *now;
  return event;
}

/* Brings one pane up to the state's frame of the timeline. Returns false if a call of a student's
 * function has not come back yet, and the state is then half updated. */
static bool advance_pane(State *state, const Run *run, StepLog *logs) {
  const int frame = pane_frame_at(run->scene, run->pane, state->frame);
  for (int body = 0; body < state->body_count; body++) {
    const int index = run->pane * state->body_count + body;
    History *history = &state->histories[index];
    StepLog *log = logs != NULL ? &logs[index] : NULL;
    if (frame > state->own_frames[run->pane]) {
      const BodyFrame now = frame_next(run, body, frame, &history->now, log);
      if (now.waiting) {
        return false;
      }
      history->made_at = state->frame;
      const EventKind event = advance_body(history, &now, run->motions[body].gravity, frame);
      if (event > state->event) {
        state->event = event;
      }
      state->work += history->now.work;
      if (history->now.rests && state->first_rest == NO_FRAME) {
        state->first_rest = state->frame;
      }
    } else if (log != NULL && frame > 0) {
      /* The slower pane stands still. Its latest frame is simulated again, to fill the log. */
      if (frame_from(run, body, frame, &history->start, log).waiting) {
        return false;
      }
    }
    if (rect_contains(rect_grown(run->extent, EPSILON), history->now.rect)) {
      history->last_whole = state->frame;
    }
    state->settled = state->settled && frame_is_settled(&history->now);
  }
  state->own_frames[run->pane] = frame;
  return true;
}

bool state_advance(State *state, const Run runs[PANE_COUNT], StepLog *logs) {
  /* Only a student's function can keep a frame waiting. The copy then undoes the half update. */
  const bool may_wait = runs[0].method->student != NULL || runs[1].method->student != NULL;
  State *before = may_wait ? state_copy(state) : NULL;
  state->frame++;
  state->event = EVENT_NONE;
  state->settled = true;
  state->work = 0;
  const bool advanced = advance_pane(state, &runs[0], logs) && advance_pane(state, &runs[1], logs);
  if (!advanced && may_wait) {
    memcpy(state, before, state_size(state->body_count));
    state->work = WAITING_WORK;
  }
  free(before);
  return advanced;
}

int state_holding_frame(const State *state) {
  /* Up to this frame, every body that has left was still whole in sight. */
  int all_whole = INT_MAX;
  int last_activity = 0;
  for (int i = 0; i < PANE_COUNT * state->body_count; i++) {
    const History *history = &state->histories[i];
    last_activity = int_max(last_activity, history->last_event);
    if (history->now.gone) {
      all_whole = int_min(all_whole, history->last_whole);
    } else {
      last_activity = int_max(last_activity, history->last_change);
    }
  }
  return int_min(state->frame,
                 all_whole < INT_MAX ? int_max(all_whole, last_activity) : last_activity);
}
