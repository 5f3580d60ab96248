/* In the stage: one step inside a frame, and the path of a move that was split or swept. */
#pragma once

#include "view/stage.h"

void step_marks_draw_under(const Stage *stage);
void step_marks_draw_over(const Stage *stage);
