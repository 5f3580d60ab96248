/* Tunneling in the stage: the untested path, and the step against body + wall. */
#pragma once

#include "view/stage.h"

void tunnel_draw_under(const Stage *stage);
void tunnel_draw_over(const Stage *stage);
