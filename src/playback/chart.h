/* This module works out the numbers behind the speed chart, which shows whether the scene's first
 * body hits a wall or tunnels through it at each of many speeds. The scene is simulated once for
 * each speed in each pane, that is, in each half of the split screen with its own collision method.
 *
 * A speed is the larger component of the first body's starting velocity, in px per frame at
 * scene->fps. To tunnel is to pass through a wall. */
#pragma once

#include "playback/state.h"

/* A FirstEvent records the first body's first hit or tunneling, at one speed in one pane. If one
 * frame has several, tunneling counts first, and then a hit on x. `depth`, `gap` and `stuck` are
 * zero unless the event is a hit. */
typedef struct {
  double speed;
  /* EVENT_NONE means that there was no hit and no tunneling before the run ended or counted as
   * endless, or before a student's function failed. */
  EventKind kind;
  int frame;    /* The search stopped at this frame, by the pane's own count. */
  int wall;     /* The body hit or passed this wall. It is NO_WALL with EVENT_NONE. */
  Axis axis;    /* The body met the wall along this axis. */
  double depth; /* In a hit, the body went this many px past the wall's face. */
  double gap;   /* After a hit, the body ended the frame this many px short of the face. */
  /* The body tunneled only across a corner of the wall. */
  bool cut_corner;
  bool stuck; /* The hit left the body inside a wall. */
  /* `failure` says why a student's function stopped before any hit, or is NULL. It is borrowed. */
  const char *failure;
} FirstEvent;

/* Simulates the scene at `speed` in one pane, and returns the first event. A speed of 0 stands for
 * the scene's own velocities, without any speed that the user has chosen. Resting on a wall counts
 * as a hit here, as `hitstep speeds` needs, though it does not in a Chart. The work has no budget,
 * so the call may be slow. */
FirstEvent first_event_at_speed(const Scene *scene, double speed, int pane);

enum { MAX_CHART_POINTS = 128 };

/* ChartData holds the results that a chart draws. */
typedef struct {
  double top_speed; /* The chart's speed axis runs from 0 to this speed. */
  double spacing;   /* The speeds of neighbouring points are this far apart. */
  int count;        /* `count` says how many points are in use. */
  FirstEvent points[MAX_CHART_POINTS][PANE_COUNT]; /* Point i has the speed (i + 1) * spacing. */
  FirstEvent current[PANE_COUNT]; /* These are the results at the speed that the scene has now. */
} ChartData;

/* A Chart is the job of filling in a ChartData, which can be done a little at a time. */
typedef struct Chart Chart;

/* Returns a chart with its own copy of run->scene. The function takes ownership of `old`, which may
 * be NULL. `run` may be either pane's. If the points of `old` still hold, as they usually do when
 * only the speed has changed, it returns `old` itself. Otherwise it frees `old` and returns a new
 * chart. Call chart_work in either case. */
Chart *chart_for(Chart *old, const Run *run);

/* Frees the chart with its data. NULL is allowed. */
void chart_free(Chart *chart);

/* Simulates until the chart is complete or `budget` is spent. Returns the data, which the chart
 * owns, or NULL if it is not complete yet. Call it again to go on. */
const ChartData *chart_work(Chart *chart, Budget *budget);

/* Returns the share of the chart's simulations that are done, from 0 to 1. */
double chart_progress(const Chart *chart);

/* Rounds `least`, which must be above 0, up to 1, 2 or 5 times a power of ten. For example, 3 gives
 * 5, and 20 gives 20. Such a number suits the ticks of an axis. */
double chart_round_unit(double least);
