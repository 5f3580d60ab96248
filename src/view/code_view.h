/* A method's source, with the running line lit and its values underneath. */
#pragma once

#include "view/stage.h"

void code_view_draw_still(const Stage *stage);
void code_view_draw_moving(const Stage *stage);
