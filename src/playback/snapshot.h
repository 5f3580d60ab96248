/* All that may be shown for a moment. Views read nothing else, and never test a collision. */
#pragma once

#include "playback/chart.h"
#include "playback/pane_shot.h"
#include "playback/ways.h"
#include "sim/moment.h"

typedef struct {
  const Scene *scene; /* Borrowed from the moment. */
  UserText title, caption;
  Look look;
  int frame;
  int step_number, step_count; /* Over all bodies. A number of 0 is the whole frame. */
  bool predict;
  bool merged;            /* The left pane stands for both, and the look has only that. */
  bool is_filmed;         /* It is one picture of a GIF, which must be laid out like the others. */
  const ChartData *chart; /* Borrowed from the player. NULL unless it is shown and complete. */
  const Ways *ways;       /* Borrowed from the player. */
  double fps;             /* The timeline's. */
  double speed;           /* This and the velocities are at the common rate. */
  Vec start_velocities[MAX_BODIES];

  PaneShot panes[PANE_COUNT];
} Snapshot;

/* `start` is the state of the frame before the moment's, or for frame 0 that of frame 0. Returns
 * false, and leaves the snapshot as it was, if a student's function keeps it waiting. */
bool snapshot_take(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                   const State *start, Budget *budget);

/* Whether the panes are set to make different steps of one velocity. */
bool snapshot_has_two_clocks(const Snapshot *snapshot);
