/* Where the bodies go in a whole run, as a few rectangles. A close-up keeps clear of them. */
#pragma once

#include "sim/run.h"

enum { MAX_WAYS = 96 };

typedef struct {
  Rect boxes[MAX_WAYS];
  int count;
} Ways;

/* Its work is bounded, so of a long or costly run it has only the beginning. */
Ways ways_of(const Run runs[PANE_COUNT]);
