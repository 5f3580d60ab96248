/* What a mouse or a finger can take hold of in a pane, and how the window shows it. */
#pragma once

#include "view/stage/pane_drawing.h"

typedef enum {
  GRIP_NONE,
  GRIP_CHART, /* A click chooses a speed. */
  GRIP_SPACE, /* Empty space: it pans. */
  GRIP_WALL,
  GRIP_START, /* A body's starting place. */
  GRIP_VELOCITY,
  GRIP_PROBE, /* The body of the overlap view. */
} GripKind;

typedef struct {
  GripKind kind;
  int index;                   /* Of the wall or body. */
  int pane;                    /* In the layout. */
  Direction sides[AXIS_COUNT]; /* The edges that it resizes. With none, it moves the whole. */
} Grip;

/* A mouse resizes by the edges. A finger is too blunt for that: it moves whatever is nearest, which
 * then gets a handle for each axis. */
typedef struct {
  double reach; /* Of a finger, in canvas units. 0 for a mouse. */
  Grip touched; /* What has the handles, or GRIP_NONE. */
} Hand;

Grip grip_at(const Snapshot *snapshot, const Layout *layout, Hand hand, Vec point);
/* Of a wall or a body, in the world. */
Rect grip_box(const Snapshot *snapshot, const PaneLayout *pane, Grip grip);

/* The starting places and arrows in every pane, and a frame around `grip` or a finger's handles.
 * While `grip` is held, also its numbers. */
void grips_draw(Canvas *canvas, const Snapshot *snapshot, const Layout *layout, Hand hand,
                Grip grip, bool held);

/* The mark after a title that opens a menu. */
void caret_draw(Canvas *canvas, Rect box, double size, const char *title);
