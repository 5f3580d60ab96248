/* The gap that each speed leaves, and the speeds that tunnel. */
#pragma once

#include "view/stage.h"

void chart_view_draw(const Stage *stage);

/* The charted speed nearest to a point of the pane. */
double chart_view_speed_at(const PaneLayout *layout, const ChartData *chart, double x);
