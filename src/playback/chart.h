/* The runs behind the speed chart: one for each speed and pane. */
#pragma once

#include "playback/state.h"

/* What becomes of the first body in one pane: its first hit or tunneling. */
typedef struct {
  double speed;
  EventKind kind;
  int frame; /* The pane's own. */
  int wall;
  Axis axis;
  double depth, gap; /* Of a hit. */
  bool cut_corner;
  bool stuck;          /* The hit left the body inside a wall. */
  const char *failure; /* Of a student's method, before any hit. */
} FirstEvent;

/* For the CSV, where resting counts as a hit. A speed of 0 is the scene's own. */
FirstEvent first_event_at_speed(const Scene *scene, double speed, int pane);

enum { MAX_CHART_POINTS = 128 };

typedef struct {
  double top_speed, spacing; /* The speeds are spacing, 2 * spacing ... top_speed. */
  int count;
  FirstEvent points[MAX_CHART_POINTS][PANE_COUNT];
  FirstEvent current[PANE_COUNT];
} ChartData;

typedef struct Chart Chart;

/* A chart for this run. It is `old` itself if that has the same points, as when only the speed has
 * changed; otherwise `old`, which may be NULL, is freed. */
Chart *chart_for(Chart *old, const Run *run);
void chart_free(Chart *chart);

/* Returns NULL until every run is done. */
const ChartData *chart_work(Chart *chart, Budget *budget);
double chart_progress(const Chart *chart);

/* 1, 2 or 5 times a power of ten: the smallest that is at least `least`. */
double chart_round_unit(double least);
