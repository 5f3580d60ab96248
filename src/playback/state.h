/* All bodies of both panes in one frame, with as much of their past as a picture shows. The past
 * travels inside the state, so a frame looks the same however it was reached. */
#pragma once

#include "sim/frame.h"

#include <stddef.h>

enum { TRAIL_LENGTH = 40 };

typedef enum { EVENT_NONE, EVENT_HIT, EVENT_TUNNEL } EventKind;

/* Where the body last stood before it moved on, oldest first. */
typedef struct {
  Vec places[TRAIL_LENGTH];
  int frames[TRAIL_LENGTH];
  int count;
} Trail;

/* The latest frame in which a body tunneled, or had a hit whose depth is shown. */
typedef struct {
  int frame; /* NO_FRAME: there has been none. */
  BodyFrame body;
} PastFrame;

/* A rise against gravity. */
typedef struct {
  int number; /* From 1. 0: there has been none. */
  Rect top;
  double height; /* Below 0 if gravity points up. */
} Jump;

/* The trail and the last hit count the pane's own frames, and the rest those of the timeline. */
typedef struct {
  FrameStart start; /* Of `now`. */
  BodyFrame now;
  int made_at;
  Jump rise, jump; /* The one under way, and the latest that is past its peak. */

  bool again[AXIS_COUNT]; /* The hit on that axis is on a wall that the frame before hit too. */
  PastFrame last_hit;
  Trail trail;
  int last_event;  /* NO_FRAME: there has been none. */
  int last_whole;  /* The latest frame that showed the whole body. */
  int last_change; /* In position or velocity. */
} History;

typedef struct {
  int frame; /* Of the timeline. */
  int own_frames[PANE_COUNT];
  int body_count;
  EventKind event;
  int first_rest; /* The first frame in which any body rested on a wall, or NO_FRAME. */
  bool settled;
  int work;
  History histories[]; /* The left pane's bodies, then the right's. */
} State;

/* Whether the leading edge was past the face before the move, and the method does not push by that
 * depth. It is then the distance to a face that the body never came through. */
bool hit_began_past_face(const Hit *hit, Vec move);

/* Both allocate. Release the state with free(). */
State *state_first(const Run runs[PANE_COUNT]);
State *state_copy(const State *state);

size_t state_size(int body_count);
const History *state_history(const State *state, int pane, int body);

/* Whether the pane made a frame of its own in this frame of the timeline. */
bool state_has_moved(const State *state, int pane);

/* Moves on by one frame. `logs` is NULL, or has a log for each history. A slower pane
 * that stands still logs the frame that it shows. If a student's function keeps it waiting, it
 * returns false, and has changed only `work`. */
bool state_advance(State *state, const Run runs[PANE_COUNT], StepLog *logs);

/* For a run that ends in this state: the frame to stay on. That is the last in which anything
 * happened, or if later, the last in which every body that left was still whole in sight. */
int state_holding_frame(const State *state);
