/* The walls and the edges of the world. */
#pragma once

#include "view/stage.h"

void walls_draw_still(const Stage *stage);

/* Over the still ones: those that are hit in this frame, or that the report is about. */
void walls_draw_hit(const Stage *stage);
