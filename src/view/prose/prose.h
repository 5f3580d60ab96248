/* A frame, or a step inside it, in words and as formulas with its numbers put in. */
#pragma once

#include "base/number.h"
#include "playback/snapshot.h"

/* terms.c: the names and small pieces that sentences and labels are made of. */

/* As SHOWN, but a gap or depth too small for two decimals does not pass for 0. */
#define LENGTH(value) (term_length(value).text)
Numeral term_length(double length);

const char *term_axis(Axis axis);

/* "left", "right", "up" or "down". */
const char *term_way(Axis axis, double sign);

/* A long name, shortened. */
Phrase term_name(const char *name);

/* "the floor", but "tile 3". */
Phrase term_wall(const Scene *scene, int wall);

/* "x = 12" for a move on one axis, else "(12, 30)". */
Phrase term_position(Rect box, Vec move);

/* Not 0 on each axis on which a move was asked for or made. It serves term_position as a move. */
Vec term_axes(const BodyFrame *now);

/* "12 px" for a move on one axis, else "(12, 3) px". */
Phrase term_move(Vec move);

/* "vx from 4 to -4", for each axis on which the function has changed the velocity. */
Phrase term_velocity_change(const BodyFrame *now);

Phrase term_capital(const char *sentence);

/* In a scene with several bodies "ball: tried...", else "Tried...". */
Phrase term_about(const Scene *scene, int body, const char *sentence);

/* The overlap test's first or second comparison on an axis: in letters, and in numbers. */
const char *term_comparison(Axis axis, int which);
Phrase term_compared(const Comparison *comparison, int which);

/* "step 2, not 2.5", or nothing if no fraction was cut off the move. */
Phrase term_lost_fraction(Vec move, Vec cut_off);

/* Whatever setting differs from the other pane's, then the method. */
Phrase pane_title(const Snapshot *snapshot, int index);

/* A copy to store in a picture or link, which goes to other people. A student's file has only the
 * folders that its pane's title shows in the snapshot. The copy cannot be run. */
Moment moment_as_shown(const Moment *moment, const Snapshot *snapshot);

/* frame_text.c: a pane's whole frame. */

/* What became of a pane's body in the frame or step shown, in a word or two: "Hit", "Tunneled",
 * "No hit". A question has "?". */
const char *frame_outcome(const PaneShot *pane);

/* The same for a student's method that has stopped. */
const char *failure_outcome(const Method *method);

/* "24 + 4 + 10 = 38". */
Phrase sum_words(const Passage *passage);

/* The one plain sentence under a pane. */
Phrase frame_sentence(const Snapshot *snapshot, const PaneShot *pane);

/* "4 tests + 1 after the push", or "" where the count tells nothing. */
Phrase frame_test_count(const Snapshot *snapshot, int index);

/* "Its frame 3 · Step 48 px", for panes whose frames or steps are not alike. */
Phrase frame_own_clock(const Snapshot *snapshot, const PaneShot *pane);

/* step_text.c: the step that a pane shows. */

/* "Step 1 of 3: move x". */
Phrase step_heading(const PaneShot *pane);
Phrase step_sentence(const PaneShot *pane);

/* The statement that ran. A push can be written in two ways, and in the code view it is the code's.
 */
Phrase step_formula(const PaneShot *pane, View view);

/* The depth, gap or other length that goes with the formula, or "". */
Phrase step_length_formula(const PaneShot *pane);
