/* TODO */
#pragma once

#include "sim/run.h"

enum { MAX_WAYS = 96 };

/* Where the bodies go in a whole run, as a few rectangles. A close-up keeps clear of them. */
typedef struct {
  Rect boxes[MAX_WAYS];
  int count;
} Ways;

/* In ways.c. Its work is bounded, so of a long or costly run it has only the beginning. */
Ways ways_of(const Run runs[PANE_COUNT]);
