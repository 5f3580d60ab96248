/* All bodies of both panes in one frame, with as much of their past as a picture shows. The past
 * travels inside the state, so a frame looks the same however it was reached. */
#pragma once

#include "sim/frame.h"

#include <stddef.h>

enum { TRAIL_LENGTH = 40 };

typedef enum { EVENT_NONE, EVENT_CONTACT, EVENT_TUNNEL } EventKind;

/* A run of hits on one axis in one direction, as its first frame measured it. */
typedef struct {
  int frame, until; /* NO_FRAME: there has been none. */
  Hit hit;
  Rect end;
  int inside;
} Contact;

typedef struct {
  int frame; /* NO_FRAME: the body has never tunneled. */
  Tunnel tunnel;
  Hit hit; /* On the tunnel's axis in that frame. */
} Passage;

/* Where the body last stood before it moved on, oldest first. */
typedef struct {
  Vec places[TRAIL_LENGTH];
  int frames[TRAIL_LENGTH];
  int count;
} Trail;

/* The latest frame that had a move, with enough to run it again. */
typedef struct {
  int frame;
  Rect from;
  Vec velocity_before, move;
} LastMove;

typedef struct {
  BodyFrame now;
  Contact contacts[AXIS_COUNT];
  Passage passage;
  Trail trail;
  LastMove last_move;
  int last_whole;  /* The latest frame that showed the whole body. */
  int last_change; /* In position or velocity. */
} History;

typedef struct {
  int frame;
  int body_count;
  EventKind event;
  bool settled;
  int work;
  History histories[]; /* The left pane's bodies, then the right's. */
} State;

/* Both allocate. Release the state with free(). */
State *state_first(const Run *run);
State *state_copy(const State *state);

size_t state_size(const State *state);
const History *state_history(const State *state, int pane, int body);

/* Moves on by one frame. `logs` is NULL, or has a log for each history. */
void state_advance(State *state, const Run *run, StepLog *logs);

/* The frame of the body's latest event, or NO_FRAME. */
int history_last_event(const History *history);

/* For a run that ends in this state: the frame whose picture stays up. */
int state_holding_frame(const State *state);
