/* The runs behind the speed chart: one for each speed and pane. */
#pragma once

#include "playback/outcome.h"

enum { MAX_CHART_POINTS = 128 };

typedef struct {
  double top_speed, spacing; /* The speeds are spacing, 2 * spacing ... top_speed. */
  int count;
  Outcome points[MAX_CHART_POINTS][PANE_COUNT];
  Outcome current[PANE_COUNT];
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
