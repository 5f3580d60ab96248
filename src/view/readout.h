/* The large numbers under a pane. */
#pragma once

#include "view/stage.h"

void readout_draw(const Stage *stage);
