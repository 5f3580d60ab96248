/* The parts of a picture around the stage, which picture.c puts together. Each group has a file of
 * its name. A function that describes says in words what is drawn, for a screen reader. */
#pragma once

#include "view/stage/pane_drawing.h"

typedef struct {
  Phrase speed, note;
  bool stopped, lagged, alarms; /* The last: that long or short frame made the speed shown. */
} SpeedWords;

SpeedWords heading_speed(const Snapshot *snapshot, int slowdown);
/* The title and caption; the speed and the frame. `slowdown` is the window's pace, or 1. */
void heading_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout);
void heading_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown);

/* A pane's outcome and its large numbers. */
void readout_draw(const PaneDrawing *drawing);
Phrase readout_describe(const PaneDrawing *drawing);

/* A method's source or a student's file, with the running step's numbers underneath. */
void code_view_draw(const PaneDrawing *drawing);
/* The lit statement, or "". */
Phrase code_view_statement(const PaneShot *pane);
/* A remark on the lit statement for a reader who is new to it, or "". */
const char *code_view_gloss(const PaneShot *pane);

/* Why a student's method does not run, or NULL. Its card takes the place of the pane's numbers and
 * sentence, and unless it leaves the stage, of that too. */
const char *failure_to_show(const PaneDrawing *drawing);
bool failure_leaves_stage(const PaneDrawing *drawing);
void failure_view_draw(const PaneDrawing *drawing);

/* The overlap test itself: the shadows on both axes, and the four comparisons. */
void overlap_view_draw(const PaneDrawing *drawing);
Phrase overlap_view_describe(const OverlapTest *test);

/* The gap that each speed leaves, and the speeds that tunnel; the charted speed nearest to `x`. */
void chart_view_draw(const PaneDrawing *drawing);
Phrase chart_view_describe(const PaneDrawing *drawing);
double chart_view_speed_at(const PaneLayout *layout, const ChartData *chart, double x);

/* In place of all the rest: a title and a few lines. */
void text_slide_draw(Canvas *canvas, const Snapshot *snapshot, Rect page);
