/* This module finds out where a scene's bodies go from its first frame to its last. The close-up, a
 * lens that enlarges a hit, is drawn clear of those areas, so that it can stay put without hiding a
 * body. */
#pragma once

#include "sim/run.h"

enum { MAX_WAYS = 96 };

/* Ways cover, with a few rectangles, every position that the bodies take or try to move to in the
 * frames that ways_of simulates. They may cover more than that. */
typedef struct {
  Rect boxes[MAX_WAYS]; /* The rectangles are in world px, and may overlap each other. */
  int count;            /* `count` says how many boxes are in use. */
} Ways;

/* Simulates every body in both panes of the split screen, given each pane's run, and returns their
 * ways. Its work is limited, so it covers only the beginning of a long or costly run. It never
 * calls a student's function, which may be slow or fail: the built-in method "push" stands in for
 * that. */
Ways ways_of(const Run runs[PANE_COUNT]);
