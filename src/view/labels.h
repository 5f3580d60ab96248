/* Labels inside a stage. They are collected while the shapes are drawn, then each takes the first
 * of its places that is free, so that none is cut off or lies on another. */
#pragma once

#include "canvas/lettering.h"

enum { MAX_LABELS = 64, MAX_OBSTACLES = 48, MAX_PLACES = 4 };

/* A place for a label: `side` says which way from `point` it lies, each part -1, 0 or 1. */
typedef struct {
  Vec point;
  Vec side;
} Place;

typedef struct {
  char text[160];
  TextStyle style;
  Place places[MAX_PLACES];
  int place_count;
  bool optional; /* It is left out if no place is free. Others move as far as they must. */
} StageLabel;

typedef struct {
  Rect bounds;
  Colour background;
  StageLabel labels[MAX_LABELS];
  int count;
  Rect obstacles[MAX_OBSTACLES]; /* Covered only as a last resort. */
  int obstacle_count;
  Rect taken[MAX_LABELS + 4]; /* Never covered. */
  int taken_count;
} Labels;

void labels_begin(Labels *labels, Rect bounds, Colour background);
void labels_avoid(Labels *labels, Rect box);
void labels_reserve(Labels *labels, Rect box);

void labels_add(Labels *labels, const char *text, TextStyle style, const Place *places, int count);
void labels_add_optional(Labels *labels, const char *text, TextStyle style, const Place *places,
                         int count);
void labels_draw(Labels *labels, Canvas *canvas);

/* The place next to a box, on the side of `axis` that `sign` points to. */
Place place_beside(Rect box, Axis axis, double sign);
