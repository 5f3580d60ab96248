/* What is worth a close-up, and which part of the world a panel of a given size then shows. */
#pragma once

#include "view/layout.h"

typedef struct {
  Rect panel;    /* With no width, the pane has no close-up, and the rest is zero. */
  double factor; /* Times the stage's scale. */
  Transform transform;
  bool of_tunnel;
  /* The hit on this axis has its gap and depth here, not in the stage. */
  bool measures[AXIS_COUNT];
  double open[AXIS_COUNT]; /* For the hit on this axis, -1 or 1: the side of its dimensions. */
} Closeup;

typedef struct {
  Closeup of[PANE_COUNT]; /* By the layout's pane. */
} CloseupPlan;

static inline bool closeup_is_of_corner(const Closeup *closeup) {
  return closeup->measures[AXIS_X] && closeup->measures[AXIS_Y];
}

/* Says for each pane what it would magnify, if anything. The panels are not yet placed. */
CloseupPlan closeup_subjects(const Snapshot *snapshot, const Layout *layout);

static inline bool closeup_has_subject(const Closeup *closeup) {
  return closeup->of_tunnel || closeup->measures[AXIS_X] || closeup->measures[AXIS_Y];
}

/* Gives a factor and a transform to each close-up that has a panel. */
void closeup_crop(CloseupPlan *plan, const Snapshot *snapshot, const Layout *layout);
