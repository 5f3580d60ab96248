/* Where the close-ups go and what they crop. Both panes are planned together, so that they share
 * one place and one factor. */
#pragma once

#include "view/stage/closeup_crop.h"

CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout);

/* The part of the stage that the close-up magnifies. */
Rect closeup_source(const Closeup *closeup, Transform stage);
