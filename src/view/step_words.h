/* A step inside a frame, in words and as formulas with its numbers put in. */
#pragma once

#include "base/text.h"
#include "playback/snapshot.h"

typedef struct {
  Phrase lines[2];
  int count;
} Formulas;

/* "Move x", "Test", "Respond". */
Phrase step_name(const Step *step);
Phrase step_sentence(const Scene *scene, const PaneShot *pane);
Formulas step_formulas(const Scene *scene, const PaneShot *pane);

/* The method's variables after the step, for the code view. */
Phrase step_values(const Scene *scene, const PaneShot *pane);
