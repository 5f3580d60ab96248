/* All that may be shown for a moment. Views read nothing else, and never test a collision. */
#pragma once

#include "playback/moment.h"
#include "playback/state.h"

/* What a pane's large text is about. */
typedef enum {
  REPORT_NOTHING,
  REPORT_CONTACT,
  REPORT_INSIDE,
  REPORT_TUNNEL,
} Report;

typedef struct {
  Rect rect;
  BodyFrame now;
  Trail trail;
} BodyShot;

typedef struct {
  int wall; /* NO_WALL: the body is inside none. */
  Rect rect;
  Exit way_out;
} Stuck;

typedef struct {
  const Method *method;
  int tests;
  BodyShot bodies[MAX_BODIES];
  int focus; /* The body that the report is about. */
  Report report;
  int report_frame;
  Contact contacts[AXIS_COUNT]; /* The newest first. */
  int contact_count;
  Passage passage;
  Stuck stuck;
  double step; /* Of the first body, or of its last move if it has stopped. */
} PaneShot;

typedef struct {
  const Scene *scene; /* Borrowed from the moment. */
  Label title, caption;
  Look look;
  int frame;
  double fps, speed;
  FrameTime time; /* Of the frame that the step is from. */
  PaneShot panes[PANE_COUNT];
} Snapshot;

/* `start` is the state of the frame before the moment's, or for frame 0 that of frame 0. Returns
 * the work it took. */
int snapshot_take(Snapshot *snapshot, const Moment *moment, const Run *run, const State *start);

Stuck stuck_in(const Scene *scene, int wall, Rect body);
