/* A State holds every body of both panes in one frame, with as much of their past as a picture
 * shows. The past travels inside the state, so a frame looks the same however it was reached.
 *
 * A pane is one half of the split screen, and a Run is the scene as one pane simulates it. Each
 * pane counts its own frames, as the two may have different frame rates. The timeline counts the
 * frames of the faster pane, so the slower one stands still in some of them. Positions and lengths
 * are in world px.
 *
 * A body has a hit when it runs into a side of a wall, called the face. The hit's depth is how far
 * past the face the move took it. A body rests on a wall if it has a hit only because gravity
 * presses it there. It tunnels if it passes through a wall. It strays if a student's function
 * leaves it at a position that neither its move nor a wall explains. */
#pragma once

#include "sim/frame.h"

#include <stddef.h>

/* A trail keeps at most this many positions. */
enum { TRAIL_LENGTH = 40 };

/* An event is a frame that is worth stopping at. The more important kinds come later. */
typedef enum {
  EVENT_NONE,
  /* A body has a hit on an axis and in a direction that had none in the frame before. Resting on a
   * wall is no event. With a student's function, three more things count as this kind: the function
   * fails, the body starts to stray, or the function starts to change the velocity. */
  EVENT_HIT,
  EVENT_TUNNEL, /* A body passed through a wall, or across its corner. */
} EventKind;

/* A Trail lists the latest positions that a body has moved away from, oldest first. */
typedef struct {
  Vec positions[TRAIL_LENGTH]; /* The body's top-left corner was at these positions. */
  int frames[TRAIL_LENGTH];    /* The body was last at each position in this frame of its pane. */
  int count;                   /* `count` says how many entries are in use. */
} Trail;

/* A PastFrame keeps the latest frame in which a body had numbers to show: it tunneled, had a hit
 * with a meaningful depth, or strayed. */
typedef struct {
  int frame;      /* `frame` is by the pane's own count, or NO_FRAME if there has been none. */
  BodyFrame body; /* `body` records that frame. Resting on a wall is left out of its hits. */
} PastFrame;

/* A Jump is one unbroken rise of a body against gravity. */
typedef struct {
  int number; /* A body's jumps are numbered from 1. With 0, there is no jump. */
  Rect top;   /* The body has risen as far as this rectangle. */
  /* The body has gone this far up the screen. If gravity points up, a jump goes down, and `height`
   * is negative. */
  double height;
} Jump;

/* A History holds one body of one pane: its latest frame, and what is kept of earlier ones. */
typedef struct {
  /* `now` was simulated from this start, and can be simulated from it again. In frame 0, `start` is
   * all zeros. */
  FrameStart start;
  BodyFrame now; /* `now` records the latest frame that the pane has made. */
  int made_at;   /* `now` was made in this frame of the timeline. */
  Jump rise;     /* This jump is under way. */
  Jump jump;     /* This jump is the latest to have reached its peak. */

  bool again[AXIS_COUNT]; /* The hit on that axis is on a wall that the frame before hit too. */
  PastFrame last_hit;     /* `last_hit` may be the frame of `now` itself. */
  Trail trail;
  /* A view that follows the body is centred here. The body's centre pulls this point along on a
   * slack line, so a body that only shakes or hops does not move the view. */
  Vec anchor;
  /* The body's latest event, other than a failure of a student's function, was in this frame of the
   * timeline. It is NO_FRAME if there has been none. */
  int last_event;
  BodyFrame event; /* `event` records that frame. Resting on a wall is left out of its hits. */
  /* The whole body last lay within the Run's `extent`, the rectangle around the world and the
   * bodies' starts, in this frame of the timeline. The camera plays no part. */
  int last_whole;
  /* The position or velocity last changed in this frame of the timeline. It is 0 if neither has
   * changed yet. */
  int last_change;
} History;

/* A State has a variable size, so copy it with state_copy, not by assignment. */
typedef struct {
  int frame;                  /* The state is at this frame of the timeline. */
  int own_frames[PANE_COUNT]; /* Each pane is at this frame by its own count. */
  int body_count;             /* Each pane has this many bodies. */
  EventKind event;            /* `event` is the most important that any body has in this frame. */
  /* A body first rested on a wall in this frame of the timeline. It is NO_FRAME if none has yet. */
  int first_rest;
  /* Every body has kept its position and velocity in its pane's latest frame, or has left the world
   * for good. `settled` is false in frame 0. */
  bool settled;
  /* The latest state_advance cost this much work. A Budget counts in the same unit, to limit how
   * long a job runs at a time. */
  int work;
  History histories[]; /* The left pane's bodies come first, and then the right pane's. */
} State;

/* Returns whether the hit's depth would mislead, and so should not be shown. That is so if the body
 * was already past the wall's face before it made `move`, and the method then moved it back or left
 * it in the wall. The depth then counts from a face that the body never came through. */
bool hit_began_past_face(const Hit *hit, Vec move);

/* Returns a new state at frame 0, given each pane's run. Release it with free(). */
State *state_first(const Run runs[PANE_COUNT]);

/* Returns a new copy of the state. Release it with free(). */
State *state_copy(const State *state);

/* Returns the size in bytes of a state that has this many bodies in each pane. */
size_t state_size(int body_count);

/* Returns the history of one body, which points into `state`. Pane 0 is the left one. */
const History *state_history(const State *state, int pane, int body);

/* Returns whether the pane made a frame of its own in the state's frame of the timeline, whether or
 * not any body changed its position. It is false only for the slower of two panes. */
bool state_pane_made_frame(const State *state, int pane);

/* Moves the state on by one frame of the timeline. `logs` is NULL, or has a log for each entry of
 * `histories`, to which the steps that the method makes for that body are added. A slower pane that
 * stands still logs the steps of its latest frame again.
 *
 * Returns false if a call of a student's function has not come back yet. Of the state, only `work`
 * has then changed. Call it again, with empty logs. */
bool state_advance(State *state, const Run runs[PANE_COUNT], StepLog *logs);

/* Returns the frame of the timeline at which playing should stop, for a run that ends in this
 * state. That is the last frame with an event, or with a change to a body that has not left the
 * world. If bodies have left, it is no earlier than the least `last_whole` among them. */
int state_holding_frame(const State *state);
