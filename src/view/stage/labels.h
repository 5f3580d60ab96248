/* Labels inside a stage. They are collected while the shapes are drawn, then each takes the first
 * of its anchors that is free, so that none is cut off or lies on another. */
#pragma once

#include "canvas/canvas.h"
#include "playback/state.h"
#include "view/transform.h"

enum { MAX_LABELS = 64, MAX_OBSTACLES = 48, MAX_ANCHORS = 4 };

/* Where a label may go: `side` says which way from `point` it lies, each part -1, 0 or 1. */
typedef struct {
  Vec point;
  Vec side;
} Anchor;

typedef struct {
  Anchor at[MAX_ANCHORS]; /* The best first. One with no side ends the list. */
  bool optional;    /* The label is left out if none is free. Others move as far as they must. */
  bool shuns_walls; /* Its plate would look like a hole in one. Unless optional, it only tries. */
  Rect within;      /* It stays in this part of the bounds if it can. With no width, anywhere. */
} Placement;

typedef struct {
  char text[160];
  TextStyle style;
  Placement placement;
} Label;

/* Set the first four fields, and leave the rest zero. */
typedef struct {
  Rect bounds;
  Colour background;
  const Scene *scene;         /* Whose walls are shunned, or NULL. */
  Transform transform;        /* Of that scene. */
  Rect lit_walls[AXIS_COUNT]; /* A label that lies wholly on one has no plate. */
  Label labels[MAX_LABELS];
  int count;
  Rect obstacles[MAX_OBSTACLES]; /* Covered only as a last resort. */
  int obstacle_count;
  Rect taken[MAX_LABELS + TRAIL_LENGTH + MAX_BODIES + 4]; /* Never covered. */
  int taken_count;
} Labels;

void labels_avoid(Labels *labels, Rect box);
void labels_reserve(Labels *labels, Rect box);
bool labels_is_free(const Labels *labels, Rect box);

/* Of a label with its plate. */
Vec labels_size(Canvas *canvas, TextStyle style, const char *text);

/* The style must be centred. */
void labels_add(Labels *labels, const char *text, TextStyle style, Placement placement);
void labels_draw(Labels *labels, Canvas *canvas);

/* The anchor next to a box, on the side of `axis` that `sign` points to. */
Anchor anchor_beside(Rect box, Axis axis, double sign);

bool rect_meets_any(Rect box, const Rect *others, int count);
