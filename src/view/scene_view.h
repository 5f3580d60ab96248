/* A pane's stage with the world in it. */
#pragma once

#include "view/closeup_plan.h"
#include "view/stage.h"

void scene_view_draw_still(const Stage *stage);

/* `closeups` has one for each of the pane's contacts. */
void scene_view_draw_moving(const Stage *stage, const Closeup *closeups);
