/* A rehearsal lists the shapes of a drawing before any of them is painted. The drawing is made
 * twice, by the same calls: first with the rehearsal open, which paints no shape, and then with it
 * closed. That serves a drawing on a transparent ground in two ways. The list says where the ink
 * will be. And a shape in COLOUR_CLEAR can cut a hole into the shapes under it, because those are
 * clipped to leave the hole out. cairo could erase them instead, but would then turn a PDF or an
 * SVG into pixels. A hole does not cut into text.
 *
 * All lengths are in the surface's pixels. */
#pragma once

#include "base/geometry.h"
#include "canvas/theme.h"

#include <cairo.h>

/* A RehearsedShape is a shape that leaves ink. */
typedef struct {
  Rect box;  /* The shape lies in this box. */
  Rect clip; /* Only the part of the shape in this box shows. */
  Colour colour;
} RehearsedShape;

typedef struct Hole Hole;

/* A zeroed Rehearsal is open and empty. Release it with rehearsal_free. */
typedef struct {
  RehearsedShape *shapes; /* The shapes are in the order of drawing. */
  int shape_count;
  Hole *holes;
  int hole_count;
  bool is_closed; /* rehearsal_close sets this, and the next two. */
  Rect crop;
  double wave_depth;
  int painted; /* The second drawing has painted this many of the shapes. */
} Rehearsal;

/* Takes cairo's current path, which is to be stroked with a line of `line_width`, or filled if that
 * is 0. An open rehearsal only lists the shape. A closed one paints it with cairo's current source,
 * which must have the same `colour`. `clip` is the box outside which nothing shows. */
void rehearsal_take_shape(Rehearsal *rehearsal, cairo_t *cairo, Colour colour, double line_width,
                          Rect clip);

/* Ends the first drawing. The second will be cropped to `crop`. A shape that runs on beyond that
 * then ends in waves of this depth, so that nobody takes the cut for the shape's own side. */
void rehearsal_close(Rehearsal *rehearsal, Rect crop, double wave_depth);

/* Frees what the rehearsal owns, but not the struct itself. */
void rehearsal_free(Rehearsal *rehearsal);
