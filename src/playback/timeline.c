#include "playback/timeline.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
  /* Checkpoints are spaced by work, not by frames, so that a seek takes as long in any scene. */
  CHECKPOINT_WORK = 200000,
  /* When the checkpoints take more than this many bytes, half of them are dropped. */
  CHECKPOINT_MEMORY = 32 << 20,
};

struct Timeline {
  Run runs[PANE_COUNT];
  State *frontier;     /* The frontier is the furthest frame that has been simulated. */
  State *cursor;       /* The cursor is the frame that timeline_state visited last. */
  State **checkpoints; /* The checkpoints are in order of frame, and the first is frame 0. */
  int checkpoint_count;
  long long spacing; /* This much work is done between one checkpoint and the next. */
  long long work_since_checkpoint;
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
  if ((size_t)timeline->checkpoint_count * state_size(timeline->frontier->body_count) >
      CHECKPOINT_MEMORY) {
    thin_out(timeline);
  }
  timeline->checkpoints =
      memory_append(timeline->checkpoints, timeline->checkpoint_count, sizeof(State *));
  timeline->checkpoints[timeline->checkpoint_count++] = state_copy(timeline->frontier);
  timeline->work_since_checkpoint = 0;
}

/* Records the run's end and its holding frame, if the frontier has just reached the end. */
static void note_end(Timeline *timeline) {
  const State *state = timeline->frontier;
  if (timeline->holding_frame == NO_FRAME &&
      run_ends_at(timeline->runs, state->frame, state->settled)) {
    timeline->end = state->frame;
    timeline->holding_frame = state_holding_frame(state);
  }
}

/* Moves the frontier on by one frame, unless a student's function keeps it waiting. */
static void extend(Timeline *timeline, Budget *budget) {
  State *state = timeline->frontier;
  const bool advanced = state_advance(state, timeline->runs, NULL);
  budget->work -= state->work;
  if (!advanced) {
    return;
  }
  timeline->work_since_checkpoint += state->work;
  if (timeline->work_since_checkpoint >= timeline->spacing) {
    add_checkpoint(timeline);
  }
  if (state->event != EVENT_NONE) {
    APPEND(timeline->events, timeline->event_count, (Event){state->frame, state->event});
  }
  note_end(timeline);
}

Timeline *timeline_new(const Scene *scene) {
  Timeline *timeline = memory_alloc(1, sizeof *timeline);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    run_prepare(&timeline->runs[pane], scene, pane);
  }
  timeline->frontier = state_first(timeline->runs);
  timeline->cursor = state_copy(timeline->frontier);
  timeline->spacing = CHECKPOINT_WORK;
  timeline->end = timeline->runs->scene->frames;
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

Survey timeline_known(const Timeline *timeline) {
  return (Survey){{timeline->events, timeline->event_count},
                  timeline->frontier->first_rest,
                  timeline->frontier->frame,
                  run_horizon(timeline->runs),
                  timeline->end,
                  timeline->holding_frame};
}

const Run *timeline_runs(const Timeline *timeline) {
  return timeline->runs;
}

static bool is_surveyed(const Timeline *timeline, int frame) {
  return timeline->frontier->frame >= frame || timeline->holding_frame != NO_FRAME;
}

bool timeline_survey(Timeline *timeline, int frame, Budget *budget) {
  while (!is_surveyed(timeline, frame) && !budget_spent(budget)) {
    extend(timeline, budget);
  }
  return is_surveyed(timeline, frame);
}

/* Returns how many events lie at or before `frame`. */
static int events_up_to(const Timeline *timeline, int frame) {
  return count_up_to_frame(timeline->events, timeline->event_count, sizeof(Event), frame);
}

bool timeline_next_event(Timeline *timeline, int after, int limit, Budget *budget, int *found) {
  while (events_up_to(timeline, after) == timeline->event_count && !is_surveyed(timeline, limit)) {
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

int events_last_before(Events events, int frame) {
  const int count = count_up_to_frame(events.items, events.count, sizeof(Event), frame - 1);
  return count > 0 ? events.items[count - 1].frame : NO_FRAME;
}

bool events_include(Events events, int frame) {
  return frame > 0 && events_last_before(events, frame + 1) == frame;
}

/* Returns a kept state from which `frame` is quickest to reach: the frontier if it is at that
 * frame, or else the later of the cursor and the last checkpoint that are not past it. */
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
  while (timeline->frontier->frame < frame) {
    if (budget_spent(budget)) {
      return NULL;
    }
    extend(timeline, budget);
  }
  State *cursor = timeline->cursor;
  memmove(cursor, best_start(timeline, frame), state_size(cursor->body_count));
  while (cursor->frame < frame) {
    if (budget_spent(budget)) {
      return NULL;
    }
    state_advance(cursor, timeline->runs, NULL);
    budget->work -= cursor->work;
  }
  return cursor;
}

void timeline_forget_after(Timeline *timeline, int frame) {
  const State *state = timeline_state(timeline, frame, BUDGET_UNLIMITED);
  memcpy(timeline->frontier, state, state_size(timeline->frontier->body_count));
  while (timeline->checkpoints[timeline->checkpoint_count - 1]->frame > frame) {
    free(timeline->checkpoints[--timeline->checkpoint_count]);
  }
  timeline->event_count = events_up_to(timeline, frame);
  timeline->end = timeline->runs->scene->frames;
  timeline->holding_frame = NO_FRAME;
}
