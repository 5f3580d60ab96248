/* A hit in the stage: the tried position, the penetration, and their dimensions. */
#pragma once

#include "view/stage.h"

/* Under the bodies: where the body stood after the hit, if it has moved on. */
void contact_draw_under(const Stage *stage, const Contact *contact);
void contact_draw_over(const Stage *stage, const Contact *contact);
void contact_draw_dimensions(const Stage *stage, const Contact *contact);

/* The overlap of a body that is inside a wall, and its shortest way out. */
void contact_draw_stuck(const Stage *stage);

/* The body just after the response: only the hit's own axis has moved on from the tried position.
 */
Rect contact_answered_rect(const Contact *contact);

/* Whether there is a gap to speak of: the body has been moved, and is not inside a wall. */
bool contact_has_gap(const Contact *contact);

/* Whether the body came into the wall and is still there, so that nothing was only tried. */
bool contact_stays_at_tried(const Contact *contact);
