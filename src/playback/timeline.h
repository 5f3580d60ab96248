/* A Timeline lets a scene's run be visited at any frame. The run is the scene simulated from frame
 * 0, in both panes of the split screen. The timeline simulates only as far as it is asked to. It
 * keeps a list of the events, and checkpoints from which earlier frames are simulated again.
 *
 * If the panes have different frame rates, all frames here count those of the faster pane. A
 * function that takes a Budget charges its work to it, and returns false or NULL if the budget runs
 * out first. Waiting for a student's function uses up a budget too. Call the function again with a
 * new budget to go on. A budget may be BUDGET_UNLIMITED, but not NULL. */
#pragma once

#include "playback/state.h"

typedef struct Timeline Timeline;

/* An Event is a frame worth stopping at, as when a body has a new hit or passes through a wall. */
typedef struct {
  int frame;
  EventKind kind;
} Event;

typedef struct {
  /* The events are in order of frame. The timeline owns them, and the pointer is valid until the
   * timeline simulates further or is freed. */
  const Event *items;
  int count;
} Events;

/* A Survey holds what is known of the run so far. */
typedef struct {
  Events events;  /* These are all the events up to frame `reached`. */
  int first_rest; /* A body first rests on a wall in this frame. It is NO_FRAME if none has yet. */
  int reached;    /* The run has been simulated as far as this frame. */
  /* A run that has not ended by this frame counts as endless. The timeline does not stop here by
   * itself, but simulates as far as it is asked to. */
  int horizon;
  /* The run ends at this frame: the one that the scene names, or else the one in which all bodies
   * have come to rest or left the world. It is NO_FRAME while no end is known. */
  int end;
  /* Playing goes no further than this frame, because nothing worth showing happens between it and
   * `end`. It is NO_FRAME until the run has been simulated to its end. */
  int holding_frame;
} Survey;

/* Returns the frame of the latest event before `frame`, or NO_FRAME if there is none. */
int events_last_before(Events events, int frame);

/* Returns whether one of the events is at `frame`. */
bool events_include(Events events, int frame);

/* Returns a new timeline that knows only frame 0. It borrows the scene, which must outlive it.
 * Release it with timeline_free. */
Timeline *timeline_new(const Scene *scene);

/* Frees the timeline, but not its scene. NULL is allowed. */
void timeline_free(Timeline *timeline);

/* Returns what is known so far, without simulating anything. */
Survey timeline_known(const Timeline *timeline);

/* Returns an array of PANE_COUNT runs, the left pane's first. The timeline owns it. */
const Run *timeline_runs(const Timeline *timeline);

/* Simulates up to `frame`, or to the run's end if that comes first. Returns true once there. */
bool timeline_survey(Timeline *timeline, int frame, Budget *budget);

/* Looks for the first event after frame `after` and no later than frame `limit`. It does not
 * simulate past the run's end. Returns true when the search is over: *found is then the event's
 * frame, or NO_FRAME if there is none. */
bool timeline_next_event(Timeline *timeline, int after, int limit, Budget *budget, int *found);

/* Returns the state of all bodies at `frame`, which is 0 or more, and may be past the run's end.
 * The timeline owns the state, and overwrites it in the next call of timeline_state or
 * timeline_forget_after. */
const State *timeline_state(Timeline *timeline, int frame, Budget *budget);

/* Forgets all that is known after `frame`, which must have been simulated already. Call it when the
 * arrow keys that the scene records for later frames have changed. */
void timeline_forget_after(Timeline *timeline, int frame);
