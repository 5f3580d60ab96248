/* These functions draw the text, code and charts of a picture. The ordinary view of the scene is
 * drawn in view/stage.
 *
 * A picture usually has a heading and one or two panes. Each pane shows the same scene, simulated
 * with a collision method of its own, and its stage is the area that shows the world. A Snapshot
 * holds all that is to be shown. A PaneDrawing bundles the canvas with one pane's part of the
 * snapshot and of the layout, which says where each thing goes. A Phrase is a short string that is
 * passed by value.
 *
 * A function whose name ends in "describe" draws nothing. It returns words for a screen reader. */
#pragma once

#include "view/stage/pane_drawing.h"

/* SpeedWords holds what the heading says about the speed. */
typedef struct {
  /* The large text gives the speed with its unit: "30 px/frame". It is "1800 px/s" if the panes
   * shown differ in frame rate, and "30 and 20 px" where it gives the move of each. */
  Phrase speed;
  Phrase note;  /* The small text under the speed explains it: "1800 px/s at 60 fps". */
  bool stopped; /* No pane's body has a move left, so `speed` is the starting speed. */
  bool lagged;  /* The scene makes this frame longer or shorter than usual, and `note` says so. */
  /* `speed` is the move of a lagged frame, and is drawn as a warning. That is so whenever `lagged`
   * is, unless the panes' settings differ so that the starting speed is shown. */
  bool is_warning;
} SpeedWords;

/* Returns the heading's words about the speed. Each pane tells of one body, and the speed is
 * normally the larger component of its move in the frame that is shown or asked about. The first
 * body's starting speed is given instead in the chart view, once no pane's body has a move left,
 * and where the two panes shown differ in frame rate, in their limit on a frame's time, or in
 * rounding to whole px. `slowdown` is 1 at the normal pace, and N when frames are played N times as
 * slowly. */
SpeedWords heading_speed(const Snapshot *snapshot, int slowdown);

/* Draws the part of the heading that is the same in every frame: the title and the caption. */
void heading_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout);

/* Draws the part of the heading that changes from frame to frame: the speed, its note and, except
 * in the chart view, the frame number. With a `slowdown` of N above 1, the note of an ordinary
 * frame adds "slow motion 1/N". */
void heading_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown);

/* Draws a pane's readout, which is its large text: the frame's outcome, such as "Hit", and numbers
 * such as the depth and the gap, which may be those of an earlier hit. If the pane shows a single
 * step inside a frame, that step's formulas replace the numbers, except in the code view. */
void readout_draw(const PaneDrawing *drawing);

/* Returns the outcome and the numbers as sentences: "Hit. Penetration depth 6 px. Gap 4 px." If the
 * pane asks the class to predict the next frame, it returns that question. */
Phrase readout_describe(const PaneDrawing *drawing);

/* Draws the code view's panel: the source of the pane's method, and under it the formula of the
 * step shown. In a built-in method, the statement that ran is lit, which means highlighted. In a
 * student's file, the line that the compiler complains of is lit. */
void code_view_draw(const PaneDrawing *drawing);

/* Returns the code that the code view lights, as one line, or "" if there is none. For a student's
 * file, that is the line that the compiler complains of, and only while the pane has a failure. */
Phrase code_view_statement(const PaneShot *pane);

/* Returns a remark that explains the lit statement to a beginner, or "" if there is none. The
 * string is static. */
const char *code_view_gloss(const PaneShot *pane);

/* Returns why the student's function in this pane has failed or cannot run yet, or NULL if nothing
 * is wrong. If a chart is shown, a failure at any of its speeds counts. The string is borrowed from
 * the snapshot. */
const char *failure_to_show(const PaneDrawing *drawing);

/* Returns whether the failure's card leaves the stage in sight. It does in the scene view, if the
 * layout has room for a sentence and the file compiled but a call failed. Call this only if
 * failure_to_show is not NULL. */
bool failure_leaves_stage(const PaneDrawing *drawing);

/* Draws a card that gives the failure. If failure_leaves_stage is true, the card covers the pane's
 * numbers and its sentence. Otherwise it covers the numbers and the stage. Call this only if
 * failure_to_show is not NULL. */
void failure_view_draw(const PaneDrawing *drawing);

/* Draws the overlap view, which explains the test of whether the box overlaps one wall. It draws
 * the box, but the caller must have drawn the walls. If the layout has a `detail`, it adds a bar
 * along each axis for the extent of the box and of that wall, and a table of the test's four
 * comparisons. */
void overlap_view_draw(const PaneDrawing *drawing);

/* Returns the result of the test, followed by the result on each axis and its comparisons. */
Phrase overlap_view_describe(const OverlapTest *test);

/* Draws the chart view: a plot of the gap that the first hit leaves at each starting speed, with
 * the speeds shaded at which the body tunnels through the wall. If the layout has room, it adds a
 * miniature of the scene and a summary of the current speed. While the snapshot has no chart yet,
 * at most the miniature is drawn. */
void chart_view_draw(const PaneDrawing *drawing);

/* Returns what happens at the current speed, and the slowest speed in the chart that tunnels. The
 * snapshot must have a chart. */
Phrase chart_view_describe(const PaneDrawing *drawing);

/* Returns the plotted speed, in px per frame, that is nearest to the canvas coordinate `x`. Outside
 * the plot, that is the chart's slowest or fastest speed. `chart` must not be NULL. */
double chart_view_speed_at(const PaneLayout *layout, const ChartData *chart, double x);

/* Draws a slide that has only text, and no heading or panes: the snapshot's title, its caption and
 * its lines with bullets. `page` is the area to fill, in canvas units. The snapshot must have at
 * least one line of text. */
void text_slide_draw(Canvas *canvas, const Snapshot *snapshot, Rect page);
