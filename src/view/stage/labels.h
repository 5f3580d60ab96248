/* Labels inside a stage. They are collected while the shapes are drawn, then each takes the first
 * of its places that is free, so that none is cut off or lies on another. */
#pragma once

#include "canvas/canvas_text.h"
#include "sim/scene.h"
#include "view/transform.h"

enum { MAX_LABELS = 64, MAX_OBSTACLES = 48, MAX_PLACES = 4 };

/* A place for a label: `side` says which way from `point` it lies, each part -1, 0 or 1. */
typedef struct {
  Vec point;
  Vec side;
} Anchor;

typedef struct {
  Anchor at[MAX_PLACES]; /* The best first. One with no side ends the list. */
  bool optional;    /* The label is left out if none is free. Others move as far as they must. */
  bool shuns_walls; /* Its plate would look like a hole in one. Unless optional, it only tries. */
} Places;

typedef struct {
  char text[160];
  TextStyle style;
  Places places;
} StageLabel;

typedef struct {
  Rect bounds;
  Colour background;
  const Scene *scene; /* Whose walls are shunned, or NULL. */
  Transform transform;
  StageLabel labels[MAX_LABELS];
  int count;
  Rect obstacles[MAX_OBSTACLES]; /* Covered only as a last resort. */
  int obstacle_count;
  Rect taken[MAX_LABELS + 4]; /* Never covered. */
  int taken_count;
} Labels;

void labels_begin(Labels *labels, Rect bounds, Colour background);
void labels_know_walls(Labels *labels, const Scene *scene, Transform transform);
void labels_avoid(Labels *labels, Rect box);
void labels_reserve(Labels *labels, Rect box);

/* Of a label with its plate. */
Vec labels_size(Canvas *canvas, TextStyle style, const char *text);

/* The style must be centred. */
void labels_add(Labels *labels, const char *text, TextStyle style, Places places);
void labels_draw(Labels *labels, Canvas *canvas);

/* The place next to a box, on the side of `axis` that `sign` points to. */
Anchor anchor_beside(Rect box, Axis axis, double sign);
