/* A run that can be visited at any frame. It simulates as far as it is asked to, and keeps the
 * events and some checkpoints. Each function with a budget returns false or NULL when that has
 * run out: call it again to go on. */
#pragma once

#include "playback/state.h"

typedef struct Timeline Timeline;

typedef struct {
  int frame;
  EventKind kind;
} Event;

typedef struct {
  const Event *items; /* In order. Good until the timeline grows. */
  int count;
} Events;

/* What is known of the run so far. */
typedef struct {
  Events events;
  int first_rest;    /* As in State. */
  int reached;       /* The furthest frame simulated. */
  int horizon;       /* run_horizon */
  int end;           /* The last frame. NO_FRAME if it is not known. */
  int holding_frame; /* The one whose picture stays up. NO_FRAME likewise. */
} Survey;

/* The latest before that frame, or NO_FRAME. */
int events_last_before(Events events, int frame);
bool events_include(Events events, int frame);

/* The scene must outlive the timeline. */
Timeline *timeline_new(const Scene *scene);
void timeline_free(Timeline *timeline);

Survey timeline_known(const Timeline *timeline);
/* One for each pane. */
const Run *timeline_runs(const Timeline *timeline);

/* Simulates up to `frame`, or to the run's end if that comes first. */
bool timeline_survey(Timeline *timeline, int frame, Budget *budget);

/* Finds the first event after frame `after`, up to frame `limit` and the run's end. *found is
 * NO_FRAME if there is none. */
bool timeline_next_event(Timeline *timeline, int after, int limit, Budget *budget, int *found);

/* The state at any frame, also past the end. Good until the next call. */
const State *timeline_state(Timeline *timeline, int frame, Budget *budget);

/* For when the scene's driven input has changed after this frame, which has been reached. */
void timeline_forget_after(Timeline *timeline, int frame);
