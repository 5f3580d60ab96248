/* This module positions and draws the labels on a stage, the panel that shows a scene's bodies and
 * walls. A label is a line of text on a plate, which is a small box in the background's colour.
 *
 * Labels are collected while the shapes are drawn, and are drawn last. Each then takes the first of
 * its anchors that is free, so that no label is cut off or lies on another. All positions and sizes
 * are in canvas units. */
#pragma once

#include "canvas/canvas.h"
#include "playback/state.h"
#include "view/transform.h"

enum {
  /* A stage has at most this many labels. Further ones are ignored, and optional ones a little
   * sooner, to keep room for the others. */
  MAX_LABELS = 64,
  MAX_OBSTACLES = 48, /* labels_avoid keeps at most this many boxes. Further ones are ignored. */
  MAX_ANCHORS = 4,    /* A label has at most this many anchors to choose from. */
};

/* anchor_beside leaves this much space between a box and its label. */
#define ANCHOR_CLEARANCE 4.0

/* An Anchor is one position that a label may take. The label's plate touches `point`. */
typedef struct {
  Vec point;
  /* `side` says which way from the point the label lies. Its x and y are each -1, 0 or 1. For
   * example, (0, -1) centres the label above the point, and (1, 1) puts the label's top-left corner
   * on it. An anchor whose side is (0, 0) counts as no anchor. */
  Vec side;
} Anchor;

/* A Placement says where a label would like to go, and what happens if it cannot go there. */
typedef struct {
  Anchor at[MAX_ANCHORS]; /* The anchors are tried in order. A zeroed one ends the list. */
  /* If no anchor is free, an optional label is left out. Any other label moves away from its first
   * anchor in search of room, and is left out only if it finds none. */
  bool optional;
  /* With `shuns_walls`, the label keeps off the scene's walls, because its plate would look like a
   * hole in one. If it cannot, an optional label is left out, and any other may lie on a wall. */
  bool shuns_walls;
} Placement;

/* A Label holds what labels_add was given, until labels_draw draws it. */
typedef struct {
  char text[160]; /* Longer text is cut short. */
  TextStyle style;
  Placement placement;
} Label;

/* A Labels struct collects the labels of one stage, and the boxes that they must keep clear of. Set
 * the fields from `bounds` to `lit_walls` as needed, and start with the rest zeroed. Nothing in it
 * needs freeing. */
typedef struct {
  Rect bounds;         /* Every label stays inside this box. */
  Colour background;   /* The plates have this colour. */
  const Scene *scene;  /* `shuns_walls` is about this scene's walls. With NULL, it has no effect. */
  Transform transform; /* The transform says where that scene lies on the canvas. */
  /* These are the boxes of up to two walls that are highlighted as hit. An unused one is zeroed. A
   * label that lies wholly on one of them, and on no obstacle, is drawn without its plate. */
  Rect lit_walls[AXIS_COUNT];
  Label labels[MAX_LABELS];
  int count;                     /* `count` says how many of `labels` are in use. */
  Rect obstacles[MAX_OBSTACLES]; /* A label covers an obstacle only as a last resort. */
  int obstacle_count;
  /* No label ever covers these boxes. They are the reserved boxes and the labels drawn so far.
   * There is room for every label, every frame number of a trail, every body and a few more. */
  Rect taken[MAX_LABELS + TRAIL_LENGTH + MAX_BODIES + 4];
  int taken_count;
} Labels;

/* Makes the box an obstacle. Only a label that is not optional, and finds no other room nearby,
 * will cover it. */
void labels_avoid(Labels *labels, Rect box);

/* Marks the box as taken, so that no label will cover it. Does nothing if `taken` is full. */
void labels_reserve(Labels *labels, Rect box);

/* Returns whether the box lies inside the bounds, and clear of all obstacles and taken boxes. A
 * label that is added but not yet drawn has taken no box. Walls do not count. */
bool labels_is_free(const Labels *labels, Rect box);

/* Returns the width and height that a label with this text would have, including its plate. */
Vec labels_size(Canvas *canvas, TextStyle style, const char *text);

/* Adds a label for labels_draw to draw, and copies its text. The style must have ALIGN_CENTRE. */
void labels_add(Labels *labels, const char *text, TextStyle style, Placement placement);

/* Positions and draws the labels in the order in which they were added, but the optional ones after
 * all others. A label that finds no room is left out. Draws nothing if canvas->wordless is set, as
 * for a thumbnail. */
void labels_draw(Labels *labels, Canvas *canvas);

/* Returns an anchor just outside the middle of one of the box's sides. On AXIS_X, a `sign` of -1
 * means the left side and 1 the right. On AXIS_Y, -1 means the top and 1 the bottom. */
Anchor anchor_beside(Rect box, Axis axis, double sign);
