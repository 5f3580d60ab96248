/* The title and caption, the step and the frame. */
#pragma once

#include "canvas/lettering.h"
#include "view/layout.h"

void heading_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout);

/* `slowdown` is the window's pace, or 1 for none. */
void heading_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown);
