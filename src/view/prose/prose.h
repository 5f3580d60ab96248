/* A frame, or a step inside it, in words and as formulas with its numbers put in. */
#pragma once

#include "playback/exercise.h"
#include "playback/snapshot.h"
#include "view/prose/terms.h"

/* What became of a pane's body in the frame or step shown, in a word or two: "Hit", "Tunneled",
 * "No hit". A question has "?". */
const char *frame_outcome(const PaneShot *pane);

/* The same for a student's method that has stopped. */
const char *failure_outcome(const Method *method);
/* The one plain sentence under a pane. */
Phrase frame_sentence(const Snapshot *snapshot, const PaneShot *pane);

/* "Step 1 of 3: move x". */
Phrase step_heading(const PaneShot *pane);
Phrase step_sentence(const Scene *scene, const PaneShot *pane);

/* The statement that ran. `code` is its source if that is on screen, so that the two agree. */
Phrase step_formula(const Scene *scene, const PaneShot *pane, const char *code);

/* The depth, gap or other length that goes with the formula, or "". */
Phrase step_measure(const Scene *scene, const PaneShot *pane);

/* The paragraph that tells a student all that a worksheet's rows depend on. Free it. */
Text worksheet_givens(const Exercise *exercise);

/* In pane_title.c: whatever setting differs from the other pane's, then the method. */
Phrase pane_title(const Snapshot *snapshot, int index);

/* For a student's method. They tell only where the box was asked to go and where it ended. */
bool call_went_astray(const BodyFrame *now);
Phrase call_sentence(const Scene *scene, const BodyFrame *now, const char *walls_hit);
/* "box (1, 2, 3, 4), dx = 5, dy = 0 gives (6, 2)". */
Phrase call_formula(const Step *step);
