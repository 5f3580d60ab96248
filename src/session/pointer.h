/* The mouse or finger on the lesson: what it is over, and what it holds. Points are in pixels. */
#pragma once

#include "session/editor.h"
#include "view/controls/grips.h"

/* What the pointer holds in a pane. Its points are in canvas units. */
typedef struct {
  Editor *editor;
  Grip grip;   /* GRIP_NONE: there is no drag. */
  bool moving; /* It has become more than a click. */
  /* The rest are as they were at the press. */
  Vec from;
  double slack; /* A click moves by less than this. */
  bool pans;
  Rect bounds;  /* A finger takes nothing out of this. A mouse has none. */
  double speed; /* In the chart. */
  Transform transform;
  Rect original;
  Rect framing, camera; /* What the pane showed, and what the look asked for. */
} Drag;

typedef struct {
  Vec pixel;
  double finger; /* 0 for a mouse. For a finger, the display's density. */
  Drag drag;
  Grip touched;    /* The wall or body that has a finger's handles. */
  bool over_pane;  /* And has not rested since, so the grips are shown. */
  double moved_at; /* 0 until the first update. */
  double faded;    /* How far the buttons have faded while it rests, from 0 to 1. */
} Pointer;

/* Returns whether it is on a pane. */
bool pointer_press(Pointer *pointer, const Layout *layout, Vec pixel, double finger);
void pointer_move(Pointer *pointer, const Layout *layout, Vec pixel, double now);
/* It goes up, which completes a click. */
void pointer_lift(Pointer *pointer);
/* Something else comes between: a drag ends where it is, and the handles go. */
void pointer_let_go(Pointer *pointer);
/* About that point. Returns whether a pane is there. */
bool pointer_zoom(Pointer *pointer, const Layout *layout, Vec pixel, double notches);

/* Once it has rested, hides the grips and, if they `fade`, the buttons. Returns the seconds until
 * it should be called again, or INFINITY. */
double pointer_update(Pointer *pointer, double now, bool fade);

Hand pointer_hand(const Pointer *pointer, const Layout *layout);
/* What it holds, or else what it is over. */
Grip pointer_grip(const Pointer *pointer, const Layout *layout);
