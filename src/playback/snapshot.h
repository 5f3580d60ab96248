/* All that may be shown for a moment. Views read nothing else, and never test a collision. */
#pragma once

#include "playback/chart.h"
#include "playback/moment.h"
#include "playback/overlap_test.h"
#include "playback/state.h"

/* What a pane's large text is about. */
typedef enum {
  REPORT_NOTHING,
  REPORT_CONTACT,
  REPORT_INSIDE,
  REPORT_TUNNEL,
  REPORT_STEP,
  REPORT_QUESTION,
} Report;

enum { MAX_PATH_STOPS = 32 };

/* The way that a split or swept move went. Zeroed for any other move. */
typedef struct {
  int parts;
  bool swept;
  double time; /* Of the first sweep's impact; 1 if it met nothing. */
  Rect start;
  Vec move;
  Rect stops[MAX_PATH_STOPS];
  int count;
} Path;

/* What a class is told before it predicts the next frame. */
typedef struct {
  int wall; /* NO_WALL: none is in question. */
  Axis axis;
  Direction direction;
  double distance; /* Below 0 if the body is past that face. */
  Vec move;
} Givens;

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
  Passage passage; /* Shown if it has a frame. */
  Stuck stuck;
  double step; /* Of the first body, or of its last move if it has stopped. */
  bool has_step;
  Step doing;                  /* The step shown, or a whole frame's most telling one. */
  int step_number, step_count; /* Among the body's steps. Past the count, the pane waits. */
  Path path;
  OverlapTest overlap; /* Only in the overlap view, and inside a frame. */
  Givens givens;
} PaneShot;

typedef struct {
  const Scene *scene; /* Borrowed from the moment. */
  Label title, caption;
  Look look;
  int frame;
  int phase, phase_count;
  bool predict;
  const ChartData *chart; /* Borrowed from the player. NULL unless it is shown and complete. */
  double fps, speed;
  Vec start_velocities[MAX_BODIES];
  FrameTime time; /* Of the frame that the step is from; under a chart, of an ordinary one. */
  PaneShot panes[PANE_COUNT];
} Snapshot;

/* `start` is the state of the frame before the moment's, or for frame 0 that of frame 0. Returns
 * the work it took. */
int snapshot_take(Snapshot *snapshot, const Moment *moment, const Run *run, const State *start);

/* Leaves only where the bodies are and were. */
void pane_clear_report(PaneShot *pane);
