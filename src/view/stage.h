/* What the parts of a pane's picture draw with, and the marks that they share. */
#pragma once

#include "view/labels.h"
#include "view/layout.h"

typedef struct {
  Canvas *canvas;
  const Theme *theme;
  const Snapshot *snapshot;
  const Scene *scene;
  const PaneShot *pane;
  const PaneLayout *layout;
  Transform transform;
  Labels *labels;
} Stage;

/* A measured length, in canvas units: from `from` to `to` on `axis`, drawn at `across`. */
typedef struct {
  Axis axis;
  double from, to, across;
  double side; /* -1 or 1: on which side of the line the label would rather be. */
  Colour colour;
} Dimension;

Stage stage_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout, Labels *labels);

Rect stage_rect(const Stage *stage, Rect world);

/* A body: large enough to be seen, however small it is. */
Rect stage_box(const Stage *stage, Rect world);

/* A wall. Of an edge of the world, only a band along its face. */
Rect stage_wall(const Stage *stage, int wall);

/* Solid is where the body is, pale where it was, dashed where it only tried to go. */
void mark_body(const Stage *stage, Rect screen);
void mark_ghost(const Stage *stage, Rect screen);
void mark_tried(const Stage *stage, Rect screen);
void mark_hit_wall(const Stage *stage, Rect screen);
void mark_overlap(const Stage *stage, Rect screen);

/* Over a solid body: the part of it that is in the wall, and its outline around that. */
void mark_body_in_wall(const Stage *stage, Rect body, int wall);

/* With a rim of the background, so that it shows on a wall too. */
void mark_arrow(const Stage *stage, Vec from, Vec to, Pen line);

/* The line and its end ticks. Returns the box that they fill. */
Rect mark_dimension_line(const Stage *stage, Dimension dimension);
void mark_dimension(const Stage *stage, Dimension dimension, const char *text);

/* A dimension between two world coordinates that runs along the `side` of a box on screen. */
Dimension dimension_beside(const Stage *stage, Rect screen, Axis axis, double from, double to,
                           double side, Colour colour);
