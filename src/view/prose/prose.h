/* These functions put the simulation into words, and into formulas with its numbers filled in.
 *
 * A pane is one half of the split screen, and runs the scene with its own collision method. A
 * PaneShot holds what one pane shows, and a Snapshot holds both. A pane tells of one body, in a
 * whole frame or in one step of it, such as a move, a test or a push. A move is how far a body is
 * asked to go in a frame. The words for the user call a move's length the "step" too.
 *
 * Lengths and positions are in world px. A Phrase or a Numeral is a short string that is passed by
 * value. No string that is returned needs to be freed. */
#pragma once

#include "base/number.h"
#include "playback/snapshot.h"

/* Sentences and labels are built from the names and short pieces below, which are in terms.c. */

/* Returns a length rounded to at most two decimals, with no unit. A positive length that would
 * round to 0 gives "<0.01", unless it is so small that the simulation counts it as 0. */
Numeral term_length(double length);

/* LENGTH gives term_length's text as a string that is valid until the end of the statement. */
#define LENGTH(value) (term_length(value).text)

/* Returns "x" or "y". */
const char *term_axis(Axis axis);

/* Returns "right" or "down" if `sign` is positive, and otherwise "left" or "up". */
const char *term_way(Axis axis, double sign);

/* Returns the name of a body or a wall, with "…" in place of its middle if it is long. */
Phrase term_name(const char *name);

/* Returns the name of the wall or world's edge with that index, as a sentence needs it. "floor"
 * becomes "the floor" and "left" becomes "the left wall", but "tile 3" stays as it is. */
Phrase term_wall(const Scene *scene, int wall);

/* Returns the position of `box`. If `move` is along exactly one axis, only that coordinate is
 * given: "x = 12". Otherwise both are: "(12, 30)". */
Phrase term_position(Rect box, Vec move);

/* Returns 1 on each axis on which the body moved or was asked to move in the frame `now`, and 0 on
 * any other. Pass the result to term_position as its `move`, to name only those axes. */
Vec term_axes(const BodyFrame *now);

/* Returns the length of a move that is along exactly one axis, with no sign: "12 px". Any other
 * move gives both components, with their signs: "(12, -3) px". */
Phrase term_move(Vec move);

/* Returns the length of one part of a move that is split into `parts`, with no unit: "1.88". In a
 * scene of whole pixels, the parts may have two lengths: "1 or 2". */
Phrase term_part_length(const Scene *scene, Vec move, int parts);

/* Returns how a student's function changed the body's velocity in the frame `now`, such as "vx from
 * 4 to -4 and vy from 2 to 0". Returns "" if it changed nothing. */
Phrase term_velocity_change(const BodyFrame *now);

/* Returns the sentence with its first letter in upper case, if that is one of a to z. */
Phrase term_capital(const char *sentence);

/* Makes a sentence be about the body with that index. If the scene has several bodies, "tried..."
 * becomes "ball: tried...". Otherwise it becomes "Tried...". */
Phrase term_about(const Scene *scene, int body, const char *sentence);

/* Returns one of the overlap test's comparisons in letters. On x, a `which` of 0 gives
 * "x < wall.x + wall.w", and 1 gives "x + w > wall.x". */
const char *term_comparison(Axis axis, int which);

/* Returns one of the overlap test's comparisons in numbers. A `which` of 0 gives "10 < 130", and 1
 * gives "34 > 120". The world's edges are endless, so their far sides are written "∞" or "-∞". */
Phrase term_compared(const Comparison *comparison, int which);

/* Returns the words that name the axis of the pane's `move_length`: " on x" or " on y". They are
 * needed only if the pane measures a hit or tunneling on the other axis, because the measurements
 * then do not add up to that length. Otherwise it returns "". */
const char *term_move_axis(const PaneShot *pane);

/* Says how cutting positions to whole px has changed a move: "step 2, not 2.5". `move` is the move
 * after the cut, here 2, and `cut_off` is the fraction that was lost, here 0.5. Returns "" if that
 * fraction rounds to 0. */
Phrase term_lost_fraction(Vec move, Vec cut_off);

/* Returns the title of snapshot->panes[index]. The title lists the settings in which the pane
 * differs from the other, and then names its method, with " · " between the parts. It says "Whole
 * pixels" too if both panes use those. Where one pane stands for two different methods, "Both
 * methods" replaces the name. */
Phrase pane_title(const Snapshot *snapshot, int index);

/* Returns a copy of the moment (a scene, how it is shown, and where in its run) that is fit to be
 * stored in a picture or a link. Those go to other people, so the path of a student's file is cut
 * down to what its pane's title shows in `snapshot`. That is the file's name, with just enough
 * folders to tell it from the other pane's file. The copy only names such a file, so it cannot run
 * that function. The caller frees the copy with moment_free. */
Moment moment_as_shown(const Moment *moment, const Snapshot *snapshot);

/* The functions below tell of all that a pane shows, and are in frame_text.c. */

/* Returns what became of the pane's body in the frame or step shown, in a word or two, such as
 * "Hit", "Tunneled" or "No hit". A pane that asks the class to predict the next frame gives "?". */
const char *frame_outcome(const PaneShot *pane);

/* Returns in a few words why a student's method gives no result: what its file is waiting for, such
 * as "Compiling…", or "Not run" if the file cannot be used, or else "The call failed". The method
 * must be a student's. */
const char *failure_outcome(const Method *method);

/* Returns the sum that says how long a move must be to take a box past a wall: the box's size, its
 * distance from the wall and the wall's thickness, as in "24 + 4 + 10 = 38". */
Phrase sum_words(const Passage *passage);

/* Returns the text under a pane: a sentence on what the pane shows, and sometimes short remarks. If
 * a student's function has failed, the text gives the reason. */
Phrase frame_sentence(const Snapshot *snapshot, const PaneShot *pane);

/* Returns how many wall tests snapshot->panes[index] has made in the frame, such as "4 tests + 1
 * after the push". The count shows what it costs to keep a body from tunneling through walls. So
 * the result is "" unless a pane in sight has a method that does so, which `is_cure` marks. It is
 * also "" in frame 0, in a question, and for a student's method. */
Phrase frame_test_count(const Snapshot *snapshot, int index);

/* Returns the line that a pane shows under its title when the two panes make different moves of one
 * velocity: "Its frame 3 · Step 48 px". The pane's own frame number is given only if the frame
 * rates differ. The move is left out in frame 0, unless the pane asks about the next frame. */
Phrase frame_own_clock(const Snapshot *snapshot, const PaneShot *pane);

/* The functions below tell of the step that a pane shows, and are in step_text.c. The formulas also
 * serve a whole frame, for which they give its last response or move. */

/* Returns the step's number and name: "Step 1 of 3: move x". A pane that has run out of steps
 * before the other gives "Done, and waiting". The pane must show a single step. */
Phrase step_heading(const PaneShot *pane);

/* Returns what the step does, such as "the box moves 12 px." The sentence starts with a small
 * letter, so that term_about can finish it. */
Phrase step_sentence(const PaneShot *pane);

/* Returns the step's calculation, such as "x = x + dx = 10 + 12 = 22". `view` matters only for a
 * push, which can subtract the depth or assign the position outright. VIEW_CODE writes it as the
 * method's code does, and other views always use the depth. */
Phrase step_formula(const PaneShot *pane, View view);

/* Returns a second calculation that goes with step_formula, or "" if the step has none. It gives
 * the depth of a push or the ways out that it chose from, the gap after a move back, or the length
 * of each part of a split move. */
Phrase step_length_formula(const PaneShot *pane);
