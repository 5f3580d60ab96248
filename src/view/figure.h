/* A figure is a picture for a teacher's own slide. It has only the drawing of a snapshot and its
 * measurements, cropped to them, on a transparent ground. A snapshot holds all that is shown at one
 * moment of a simulation, in two panes that each have their own collision method.
 *
 * A figure shows one pane if the snapshot's look asks for one, or if both would look the same.
 * Otherwise it shows both, each under its method's name. It is at most 960 canvas units wide. So at
 * half the width of a 1920x1080 slide, its labels are at least as large as on hitstep's own. */
#pragma once

#include "canvas/canvas.h"
#include "playback/snapshot.h"

/* A Figure says what a figure shows, and where it is cropped. It owns no memory. Only the functions
 * in this header use its fields. */
typedef struct {
  const Snapshot *snapshot;
  Fonts *fonts;
  double scale;     /* One canvas unit is this many pixels. */
  ShownPanes panes; /* The figure shows these panes. */
  bool are_alike;   /* Both panes have looked the same in every snapshot that was included. */
  /* These boxes, in canvas units, surround the ink of a pane that stands alone, and that of either
   * pane beside the other. */
  Rect ink_alone, ink_paired;
} Figure;

/* Returns whether the snapshot has a figure, and sets `error` if it has none. A slide of text, the
 * chart, the overlap test and a student's function that has failed have none. The code view gives
 * the figure of its scene. */
bool figure_check(const Snapshot *snapshot, Error *error);

/* Returns the figure of a snapshot that has passed figure_check. The figure borrows the snapshot
 * and the fonts. It is no larger than the look's size, or than 1920x1800 if the look has none. */
Figure figure_plan(const Snapshot *snapshot, Fonts *fonts);

/* Makes room in the figure for another step of the same frame. The figures of all the steps line up
 * if each has included all the others. `step` is needed only during the call. */
void figure_include(Figure *figure, const Snapshot *step);

/* Makes room in the figure for whatever any step may show, by giving up the crop. */
void figure_include_anything(Figure *figure);

/* Returns the size of the figure's surface. */
PixelSize figure_size(const Figure *figure);

/* Draws the figure on a transparent surface of figure_size, which may be of any kind. Each line of
 * text is added to `log`, unless that is NULL. Its box and its clip are then measured from the
 * figure's top-left corner. */
void figure_draw(cairo_surface_t *surface, const Figure *figure, TextLog *log);
