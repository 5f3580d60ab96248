/* The overlap test itself: the shadows on both axes, and the four comparisons. */
#pragma once

#include "view/stage.h"

void overlap_view_draw(const Stage *stage);
Phrase overlap_view_sentence(const Scene *scene, const OverlapTest *test);
