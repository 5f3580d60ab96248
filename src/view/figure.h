/* A figure is a picture for a teacher's own slide. It has only the drawing of a snapshot and its
 * measurements, cropped to them, on a transparent ground. A snapshot holds all that is shown at one
 * moment of a simulation, in two panes that each have their own collision method.
 *
 * A figure shows one pane if the snapshot's look asks for one, or if both would look the same.
 * Otherwise it shows both, each under its method's name. It measures at most 960 by 900 canvas
 * units. So in one half of a 1920x1080 slide, its labels are at least as large as on hitstep's own
 * slides. */
#pragma once

#include "canvas/canvas.h"
#include "playback/snapshot.h"

/* A Figure says which panes a figure shows, and where it is cropped. It borrows the fonts, and owns
 * no memory. Lengths are in whole pixels, except for `stage`. */
typedef struct {
  PixelSize size; /* The figure needs a surface of this size. */
  Fonts *fonts;
  double scale;       /* One canvas unit is this many pixels. */
  ShownPanes panes;   /* The figure shows these panes. */
  Vec stage;          /* Each pane is drawn on a stage of this size, in canvas units. */
  Rect kept;          /* The figure shows this part of each stage. */
  double name_height; /* With two panes, a name takes this much room above that part. */
  Vec second;         /* With two panes, the second lies this far from the first. */
} Figure;

/* Returns whether the snapshot has a figure, and sets `error` if it has none. A slide of text, the
 * chart, the overlap test and a student's function that has failed have none. The code view gives
 * the figure of its scene. */
bool figure_check(const Snapshot *snapshot, Error *error);

/* Returns a figure that has room for each of the `count` snapshots, so that their pictures line up.
 * Pass one snapshot, or all the steps of one frame. They must have one look, and are needed only
 * during the call. The figure is no larger than the look's size, or than 1920x1800 if the look has
 * none. */
Figure figure_plan(const Snapshot *snapshots, int count, Fonts *fonts);

/* Returns a figure that has room for any step of the snapshot's frame, because it is not cropped
 * and never joins two panes. */
Figure figure_plan_uncropped(const Snapshot *snapshot, Fonts *fonts);

/* Draws a snapshot for which the figure has room. The surface must be transparent, and may be of
 * any kind. Each line of text is added to `log`, unless that is NULL. */
void figure_draw(cairo_surface_t *surface, const Figure *figure, const Snapshot *snapshot,
                 TextLog *log);
