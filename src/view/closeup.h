/* A contact, magnified. Along the contact's axis it is to scale; across, it is squeezed so that
 * the body and the labels fit. */
#pragma once

#include "view/closeup_plan.h"
#include "view/stage.h"

/* In the stage: the frame around what is magnified, and the lines to the panel. */
void closeup_draw_source(const Stage *stage, const Contact *contact, const Closeup *closeup);
void closeup_draw(const Stage *stage, const Contact *contact, const Closeup *closeup);
