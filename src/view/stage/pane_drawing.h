/* This module has what all the code that draws a pane shares. A pane is one half of the split
 * screen, and shows a scene under one collision method. Its stage is the panel in which the bodies
 * and walls appear. Its focus is the body that its numbers and marks are about.
 *
 * The stage_ functions say where things of the world lie on the canvas. The mark_ functions draw
 * the marks that mean the same in every view: a solid box is where a body is, a pale box where it
 * was, and a dashed box where it only tried to go.
 *
 * The world is measured in px, and the canvas in canvas units. A parameter called `world` or `body`
 * is in px, and one called `screen` is in canvas units. A `wall` is an index into the scene's
 * walls, which are followed by the solid edges of the world, if it has any. */
#pragma once

#include "view/layout.h"
#include "view/stage/labels.h"

/* A dashed line that shows where a body tried to go is this wide, in canvas units. */
#define MARK_TRIED_WIDTH 4.0
/* An arrow that shows how a body moves is usually this wide, in canvas units. */
#define MARK_ARROW_WIDTH 5.0
/* A push, or a student's error, gets an arrow if it is longer than this many canvas units. */
#define MARK_LONG_PUSH 90.0
/* dimension_beside puts its line this far from the box, in canvas units. */
#define DIMENSION_OFFSET 27.0

/* A PaneDrawing bundles all that a function needs to draw a part of one pane. It only borrows what
 * it points to. */
typedef struct {
  Canvas *canvas;
  const Theme *theme;       /* The theme is the canvas's own. */
  const Snapshot *snapshot; /* The snapshot holds all that the whole picture shows. */
  const Scene *scene;       /* The scene has the pane's own settings applied. */
  const PaneShot *pane;     /* `pane` is this pane's part of the snapshot. */
  const PaneLayout *layout; /* The layout says where the pane's parts go on the canvas. */
  Transform transform;      /* The transform takes world px to canvas units. */
  /* Labels are collected here, to be drawn after the shapes. `labels` is NULL except while the
   * bodies and marks of a stage are being drawn. */
  Labels *labels;
} PaneDrawing;

/* A Dimension shows a length as a technical drawing does: as a line with a tick at each end, and a
 * label beside it. */
typedef struct {
  Axis axis;       /* The line runs along this axis. */
  double from, to; /* The line's ends have these coordinates on `axis`, in canvas units. */
  double across;   /* The line has this coordinate on the other axis, in canvas units. */
  double length;   /* The label states this length, which is in world px. */
  double side;     /* The label prefers this side of the line: -1 is above or left, 1 the other. */
  Colour colour;
  /* An anchor is a point and the side of it on which a label lies. The label tries this one before
   * all others, unless it is zeroed. */
  Anchor first_choice;
  bool shuns_walls; /* The label keeps off walls if it can. */
} Dimension;

/* Returns the bundle for drawing the pane that `layout` is for. Its `labels` is NULL. */
PaneDrawing pane_drawing_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout);

/* Returns where a rectangle of the world lies on the canvas, exactly to scale. */
Rect stage_rect(const PaneDrawing *drawing, Rect world);

/* Returns the box on the canvas in which to draw a body. A body that would be too small to see is
 * enlarged around its centre. */
Rect stage_body(const PaneDrawing *drawing, Rect world);

/* Returns the box on the canvas in which to draw a wall. An edge of the world is endlessly thick,
 * so it is cut down to a band along the world's side, as thick as the layout's `edge_band`. */
Rect stage_wall(const PaneDrawing *drawing, int wall);

/* Returns where all of a wall lies on the canvas. For an edge of the world, that box is huge. */
Rect stage_whole_wall(const PaneDrawing *drawing, int wall);

/* Draws a solid box in the focus's colour, to show where that body is. */
void mark_body(const PaneDrawing *drawing, Rect screen);

/* Returns the pale colour that fills the boxes where the body with this index was. */
Colour mark_ghost_colour(const Theme *theme, int body);

/* Draws a pale box with an outline in the focus's colour, to show where that body was. */
void mark_ghost(const PaneDrawing *drawing, Rect screen);

/* Draws a dashed outline, to show where a body tried to go. */
void mark_tried(const PaneDrawing *drawing, Rect screen);

/* Draws a dashed green outline where a student's function should have put the box, and keeps labels
 * off it. The drawing's `labels` must not be NULL. */
void mark_should_be(const PaneDrawing *drawing, Rect screen);

/* Draws a wall in the colour that shows that it was hit. */
void mark_hit_wall(const PaneDrawing *drawing, Rect screen);

/* Fills and hatches all of `screen`, which is the area in which a box overlaps a wall. */
void mark_overlap(const PaneDrawing *drawing, Rect screen);

/* Hatches the part of the focus that is inside the wall, and outlines the whole body. `body` is the
 * focus's rectangle, and its solid box must have been drawn already. */
void mark_body_in_wall(const PaneDrawing *drawing, Rect body, int wall);

/* Draws an arrow between two points of the canvas. The arrow has a rim in the stage's colour, so
 * that it also shows on a wall. */
void mark_arrow(const PaneDrawing *drawing, Vec from, Vec to, Pen line);

/* Draws a thin dashed line that leads the eye to a dimension. It lies at the coordinate `along` on
 * the dimension's axis, and runs from the side of the box `source` out to the dimension's line. If
 * the box reaches the line, nothing is drawn. */
void mark_guide(const PaneDrawing *drawing, Rect source, double along, Dimension dimension);

/* Draws a dimension, and adds `text` as its label unless the line is out of sight. Does nothing on
 * a canvas that is `wordless`, such as a thumbnail's. The drawing's `labels` must not be NULL. */
void mark_dimension_as(const PaneDrawing *drawing, Dimension dimension, const char *text);

/* Calls mark_dimension_as with a label made of `word` and the dimension's length, such as "gap
 * 4". */
void mark_dimension(const PaneDrawing *drawing, Dimension dimension, const char *word);

/* Returns a dimension that measures along `axis` from `from` to `from + shift`, which are in world
 * px. Its `length` is never negative. Its line runs beside the box `screen`: above or left of it if
 * `side` is -1, and below or right of it if `side` is 1. If the box is in sight, the line is kept
 * on the stage. The drawing's `labels` must not be NULL. */
Dimension dimension_beside(const PaneDrawing *drawing, Rect screen, Axis axis, double from,
                           double shift, double side, Colour colour);

/* Returns an anchor for a label on the dimension's preferred side. The label begins at `start`, a
 * canvas coordinate on the dimension's axis. It extends from there to the left or up if `way` is
 * -1, and to the right or down if `way` is 1. */
Anchor dimension_anchor_from(Dimension dimension, double start, double way);

/* Draws a note in the muted colour, wrapped and shrunk to fit a box on the canvas. */
void mark_note(const PaneDrawing *drawing, Rect box, Align align, const char *text);
