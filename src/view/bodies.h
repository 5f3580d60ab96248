/* The bodies and the trails of their earlier frames. */
#pragma once

#include "view/stage.h"

void bodies_draw_trails(const Stage *stage);
void bodies_draw(const Stage *stage);

/* Their names, which way they will start, and where those went that are out of sight. */
void bodies_annotate(const Stage *stage);

/* The arrow of a velocity starts at the body's side, and its length beyond a stub shows the speed.
 * The second function is the inverse of the first. */
Vec bodies_arrow_tip(Transform transform, Rect body, Vec velocity);
Vec bodies_arrow_velocity(Transform transform, Rect body, Vec tip);
void bodies_draw_arrow(const Stage *stage, Rect body, Vec velocity);
