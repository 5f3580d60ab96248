/* Predict mode: what the class needs to work the next frame out. */
#pragma once

#include "view/stage.h"

void givens_draw(const Stage *stage);
Phrase givens_sentence(const Scene *scene, const PaneShot *pane);
