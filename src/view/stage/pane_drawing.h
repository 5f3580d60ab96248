/* What every part of a pane draws with: the world's rectangles as they lie on the canvas, and the
 * marks that mean the same in every view. */
#pragma once

#include "view/layout.h"
#include "view/stage/labels.h"

typedef struct {
  Canvas *canvas;
  const Theme *theme;
  const Snapshot *snapshot;
  const Scene *scene;
  const PaneShot *pane;
  const PaneLayout *layout;
  Transform transform;
  Labels *labels; /* Only while the scene view or a close-up is drawn. */
  bool magnified; /* It is a close-up. */
} PaneDrawing;

/* A measured length, in canvas units: from `from` to `to` on `axis`, drawn at `across`. */
typedef struct {
  Axis axis;
  double from, to, across;
  double length; /* In the world. */
  double side;   /* -1 or 1: on which side of the line the label would rather be. */
  Colour colour;
  Anchor first_choice; /* If it has a side, the label goes here when there is room. */
  bool shuns_walls;    /* As in Placement. */
} Dimension;

PaneDrawing pane_drawing_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout);

Rect stage_rect(const PaneDrawing *drawing, Rect world);

/* A body: large enough to be seen, however small it is. */
Rect stage_body(const PaneDrawing *drawing, Rect world);

/* A wall. Of an edge of the world, only a band along its face; seen from close, all in sight. */
Rect stage_wall(const PaneDrawing *drawing, int wall);
Rect stage_whole_wall(const PaneDrawing *drawing, int wall);

/* Solid is where the body is, pale where it was, dashed where it only tried to go. */
void mark_body(const PaneDrawing *drawing, Rect screen);
void mark_ghost(const PaneDrawing *drawing, Rect screen);
void mark_tried(const PaneDrawing *drawing, Rect screen);
void mark_hit_wall(const PaneDrawing *drawing, Rect screen);
void mark_overlap(const PaneDrawing *drawing, Rect screen);

/* Over a solid body: hatches the part of it that is in the wall. */
void mark_body_in_wall(const PaneDrawing *drawing, Rect body, int wall);

/* With a rim of the background, so that it shows on a wall too. */
void mark_arrow(const PaneDrawing *drawing, Vec from, Vec to, Pen line);

/* The line and its end ticks. Returns the box that they fill. */
Rect mark_dimension_line(const PaneDrawing *drawing, Dimension dimension);

/* The line with a label: that text, or the word and then the length. */
void mark_dimension_as(const PaneDrawing *drawing, Dimension dimension, const char *text);
void mark_dimension(const PaneDrawing *drawing, Dimension dimension, const char *word);

/* A dimension from the world coordinate `from` to `from + shift`, along the `side` of a box on
 * screen. */
Dimension dimension_beside(const PaneDrawing *drawing, Rect screen, Axis axis, double from,
                           double shift, double side, Colour colour);

/* Beside the line, and from `start` on in the direction `way`, which is -1 or 1. */
Anchor dimension_anchor_from(Dimension dimension, double start, double way);

/* Muted text, fitted to a box. */
void mark_note(const PaneDrawing *drawing, Rect box, Align align, const char *text);
