#include "playback/timeline.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
  /* Checkpoints are spaced by work, not by frames, so that a seek takes as long in any scene. */
  CHECKPOINT_WORK = 200000,
  CHECKPOINT_MEMORY = 32 << 20,
};

struct Timeline {
  Run run;
  State *frontier; /* The furthest frame. */
  State *cursor;   /* The frame last visited. */
  State **checkpoints;
  int checkpoint_count;
  long long spacing, work_since_checkpoint;
  Event *events;
  int event_count;
  int end, holding_frame;
};

/* Drops every other checkpoint and keeps fewer from here on. */
static void thin_out(Timeline *timeline) {
  for (int i = 1; i < timeline->checkpoint_count; i++) {
    if (i % 2 == 1) {
      free(timeline->checkpoints[i]);
    } else {
      timeline->checkpoints[i / 2] = timeline->checkpoints[i];
    }
  }
  timeline->checkpoint_count = (timeline->checkpoint_count + 1) / 2;
  timeline->spacing *= 2;
}

static void add_checkpoint(Timeline *timeline) {
  if ((size_t)timeline->checkpoint_count * state_size(timeline->frontier) > CHECKPOINT_MEMORY) {
    thin_out(timeline);
  }
  timeline->checkpoints =
      memory_append(timeline->checkpoints, timeline->checkpoint_count, sizeof(State *));
  timeline->checkpoints[timeline->checkpoint_count++] = state_copy(timeline->frontier);
  timeline->work_since_checkpoint = 0;
}

static void note_end(Timeline *timeline) {
  const State *state = timeline->frontier;
  if (timeline->holding_frame == NO_FRAME &&
      run_ends_at(&timeline->run, state->frame, state->settled)) {
    timeline->end = state->frame;
    timeline->holding_frame = state_holding_frame(state);
  }
}

static void extend(Timeline *timeline, Budget *budget) {
  State *state = timeline->frontier;
  state_advance(state, &timeline->run, NULL);
  budget->work -= state->work;
  timeline->work_since_checkpoint += state->work;
  if (timeline->work_since_checkpoint >= timeline->spacing) {
    add_checkpoint(timeline);
  }
  if (state->event != EVENT_NONE) {
    timeline->events = memory_append(timeline->events, timeline->event_count, sizeof(Event));
    timeline->events[timeline->event_count++] = (Event){state->frame, state->event};
  }
  note_end(timeline);
}

Timeline *timeline_new(const Scene *scene, const RunSettings *settings) {
  Timeline *timeline = memory_alloc(1, sizeof *timeline);
  run_prepare(&timeline->run, scene, settings);
  timeline->frontier = state_first(&timeline->run);
  timeline->cursor = state_copy(timeline->frontier);
  timeline->spacing = CHECKPOINT_WORK;
  timeline->end = timeline->run.frames;
  timeline->holding_frame = NO_FRAME;
  add_checkpoint(timeline);
  note_end(timeline);
  return timeline;
}

void timeline_free(Timeline *timeline) {
  if (timeline == NULL) {
    return;
  }
  for (int i = 0; i < timeline->checkpoint_count; i++) {
    free(timeline->checkpoints[i]);
  }
  free(timeline->checkpoints);
  free(timeline->events);
  free(timeline->frontier);
  free(timeline->cursor);
  free(timeline);
}

const Run *timeline_run(const Timeline *timeline) {
  return &timeline->run;
}

Events timeline_events(const Timeline *timeline) {
  return (Events){timeline->events, timeline->event_count};
}

int timeline_reached(const Timeline *timeline) {
  return timeline->frontier->frame;
}

int timeline_end(const Timeline *timeline) {
  return timeline->end;
}

int timeline_holding_frame(const Timeline *timeline) {
  return timeline->holding_frame;
}

static bool is_surveyed(const Timeline *timeline, int frame) {
  return timeline_reached(timeline) >= frame || timeline->holding_frame != NO_FRAME;
}

bool timeline_survey(Timeline *timeline, int frame, Budget *budget) {
  while (!is_surveyed(timeline, frame) && !budget_spent(budget)) {
    extend(timeline, budget);
  }
  return is_surveyed(timeline, frame);
}

/* How many events lie at or before `frame`. */
static int events_up_to(const Timeline *timeline, int frame) {
  int low = 0;
  int high = timeline->event_count;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (timeline->events[middle].frame <= frame) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static bool has_event_after(const Timeline *timeline, int frame) {
  return timeline->event_count > 0 && timeline->events[timeline->event_count - 1].frame > frame;
}

bool timeline_next_event(Timeline *timeline, int after, int limit, Budget *budget, int *found) {
  while (!has_event_after(timeline, after) && !is_surveyed(timeline, limit)) {
    if (budget_spent(budget)) {
      return false;
    }
    extend(timeline, budget);
  }
  const int next = events_up_to(timeline, after);
  const bool exists = next < timeline->event_count && timeline->events[next].frame <= limit;
  *found = exists ? timeline->events[next].frame : NO_FRAME;
  return true;
}

int timeline_previous_event(const Timeline *timeline, int before) {
  const int count = events_up_to(timeline, before - 1);
  return count > 0 ? timeline->events[count - 1].frame : NO_FRAME;
}

bool timeline_is_event(const Timeline *timeline, int frame) {
  return frame > 0 && timeline_previous_event(timeline, frame + 1) == frame;
}

/* The latest known state that is not past `frame`. */
static const State *best_start(const Timeline *timeline, int frame) {
  if (timeline->frontier->frame == frame) {
    return timeline->frontier;
  }
  int index = timeline->checkpoint_count - 1;
  while (timeline->checkpoints[index]->frame > frame) {
    index--;
  }
  const State *checkpoint = timeline->checkpoints[index];
  const State *cursor = timeline->cursor;
  return cursor->frame <= frame && cursor->frame >= checkpoint->frame ? cursor : checkpoint;
}

const State *timeline_state(Timeline *timeline, int frame, Budget *budget) {
  while (timeline_reached(timeline) < frame) {
    if (budget_spent(budget)) {
      return NULL;
    }
    extend(timeline, budget);
  }
  State *cursor = timeline->cursor;
  memmove(cursor, best_start(timeline, frame), state_size(cursor));
  while (cursor->frame < frame) {
    if (budget_spent(budget)) {
      return NULL;
    }
    state_advance(cursor, &timeline->run, NULL);
    budget->work -= cursor->work;
  }
  return cursor;
}

void timeline_forget_after(Timeline *timeline, int frame) {
  const State *state = timeline_state(timeline, frame, BUDGET_UNLIMITED);
  memcpy(timeline->frontier, state, state_size(timeline->frontier));
  while (timeline->checkpoints[timeline->checkpoint_count - 1]->frame > frame) {
    free(timeline->checkpoints[--timeline->checkpoint_count]);
  }
  timeline->event_count = events_up_to(timeline, frame);
  timeline->end = timeline->run.frames;
  timeline->holding_frame = NO_FRAME;
}
