/* The mouse or finger: what it is over, and what it holds. Points are in the window's pixels. */
#pragma once

#include "session/editor.h"
#include "view/controls/bar.h"
#include "view/controls/grips.h"

/* What the pointer holds in a pane. Its points are in canvas units. */
typedef struct {
  Editor *editor;
  Grip grip;   /* GRIP_NONE: there is no drag. */
  bool moving; /* It has become more than a click. */
  /* The rest are as they were at the press. */
  Vec from;
  Transform transform;
  Rect original;
  Rect framing, camera; /* What the pane showed, and what the look asked for. */
} Drag;

/* Where things are in the window. */
typedef struct {
  Layout layout;
  Bar bar;
} Regions;

typedef struct {
  Vec pixel;
  Drag drag;
  bool scrubbing;  /* It holds the timeline. */
  bool over_pane;  /* And has not rested since, so the grips are shown. */
  double moved_at; /* 0 until the first update. */
  double faded;    /* How far the buttons have faded while it rests, from 0 to 1. */
} Pointer;

/* Returns the key that the button or title there stands for, or NULL if it did the work itself. */
const char *pointer_press(Pointer *pointer, const Regions *regions, Vec pixel);
void pointer_move(Pointer *pointer, const Regions *regions, Vec pixel, double now);
void pointer_release(Pointer *pointer);
/* The wheel, turned where the mouse last was. */
void pointer_scroll(Pointer *pointer, const Regions *regions, double notches);

/* Once it has rested, hides the grips and, if they `fade`, the buttons. Returns the seconds until
 * it should be called again, or INFINITY. */
double pointer_update(Pointer *pointer, double now, bool fade);

/* What it holds, or else what it is over. */
Grip pointer_grip(const Pointer *pointer, const Layout *layout);
const char *pointer_key(const Pointer *pointer, const Regions *regions);
