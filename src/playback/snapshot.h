/* A Snapshot holds all that is drawn for one moment. A moment is a scene, a look (how it is shown)
 * and a playhead (the frame, and the step inside that frame). The scene runs twice, once in each
 * pane of the split screen, each time with that pane's collision method.
 *
 * The views draw a snapshot and never simulate: every hit and all tunneling are found before they
 * see it. They use sim/collision.h only to measure what they draw, for example to find a wall's
 * face, or to tell whether two rectangles in the snapshot overlap. */
#pragma once

#include "playback/chart.h"
#include "playback/site.h"
#include "sim/moment.h"

/* A Snapshot owns no memory, so it may be copied by assignment. */
typedef struct {
  const Scene *scene; /* The scene is borrowed from the moment. */
  /* moment_title and moment_caption give these. A look's own text overrides the scene's. */
  UserText title, caption;
  Look look; /* `look` is the moment's, except as `predict` and `merged` change it. */
  /* This frame of the timeline is shown. The timeline counts the frames of the pane with the higher
   * frame rate. */
  int frame;
  /* This step of the frame is shown, counted from 1. With 0, the whole frame is shown. It is never
   * above `step_count`. A step is one thing that a method does: move, test or respond. */
  int step_number;
  /* The frame has this many steps. The bodies take turns, and each counts with its steps in the
   * pane where it makes more. It is 0 with `predict`. */
  int step_count;
  /* The picture asks the class to predict the frame after `frame`. look.view is then VIEW_SCENE. */
  bool predict;
  /* Both panes would look the same and look.merges is set, so the left stands for both. look.panes
   * is then PANES_LEFT. */
  bool merged;
  /* A pane may follow the body through a large map. That ends only when the user asks for the whole
   * scene, and not while a run plays, as the close-up does. snapshot_take sets it to false. */
  bool may_follow;
  /* The speed chart's data is borrowed from the Player that made the snapshot. It is NULL unless
   * the chart is shown and complete. */
  const ChartData *chart;
  double fps; /* The timeline has this many frames a second. */
  /* `speed` is the larger component of the first body's starting velocity. It is in px per frame at
   * scene->fps, even if a pane has a frame rate of its own. */
  double speed;
  Vec start_velocities[MAX_BODIES]; /* The bodies start with these, in the unit of `speed`. */

  PaneShot panes[PANE_COUNT]; /* The left pane comes first. Both are filled, even if hidden. */
  /* Each pane may move in on its site, the spot of the event that this frame belongs to. Either all
   * the panes that are shown have a site, or none has. */
  Site sites[PANE_COUNT];
} Snapshot;

/* Simulates the moment's frame, and fills `snapshot` with it. `chart` is set to NULL.
 * The moment's frame must be a number, and not a value such as NO_FRAME that asks for a search.
 * `runs` holds the moment's scene as each pane runs it. `start` must be the state of the frame
 * before the moment's, or that of frame 0 if the moment is at frame 0. The work is charged to
 * `budget`, but is done even if that is spent.
 *
 * `next_event` is the frame of the first event after the moment's, if that is at most NEAR_FRAMES
 * later, and otherwise NO_FRAME.
 *
 * Returns false, and leaves the snapshot as it was, if a call of a student's function has not come
 * back yet. Call it again then. */
bool snapshot_take(Snapshot *snapshot, const Moment *moment, const Run runs[PANE_COUNT],
                   const State *start, int next_event, Budget *budget);

/* Returns whether the panes can turn the same velocity into different moves. They can if they
 * differ in frame rate, in their limit on a frame's time (max_dt), or in whether positions are
 * whole pixels. */
bool snapshot_panes_differ_in_move(const Snapshot *snapshot);
