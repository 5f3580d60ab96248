/* The four comparisons of the overlap test, against the wall that is nearest. */
#pragma once

#include "sim/run.h"

typedef struct {
  double own, walls; /* The box's side, and the wall's side that it is compared with. */
  bool holds;
  bool equal;
} Comparison;

typedef struct {
  int wall; /* NO_WALL: the scene has none. */
  Rect box;
  /* On each axis: the box's start < the wall's end, then the box's end > the wall's start. */
  Comparison comparisons[AXIS_COUNT][2];
  bool overlaps_on[AXIS_COUNT];
  bool overlaps, touches;
} OverlapTest;

/* Tests against `wall`, or if that is NO_WALL, against the nearest. */
OverlapTest overlap_test(const Run *run, Rect box, int wall);
