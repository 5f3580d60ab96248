/* Where the close-ups go and how far they zoom. Both panes are planned together, so that they
 * share one zoom. */
#pragma once

#include "view/layout.h"

typedef struct {
  Rect panel;   /* With no width, this contact has no close-up. */
  double zoom;  /* Canvas units for each px along the contact's axis. */
  double shift; /* How far past the wall's face the panel's middle is, in px. */
} Closeup;

typedef struct {
  Closeup of[PANE_COUNT][AXIS_COUNT]; /* By the layout's pane, then by the pane's contact. */
} CloseupPlan;

CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout);
