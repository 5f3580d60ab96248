/* What the mouse can take hold of in a pane, and how the window shows it. */
#pragma once

#include "view/stage/stage.h"

typedef enum {
  GRIP_NONE,
  GRIP_BUTTON, /* Outside the panes: a button or a title. */
  GRIP_SPACE,  /* Empty space: it pans. */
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

Grip grip_at(const Snapshot *snapshot, const Layout *layout, Vec point);

/* The starting places and arrows in every pane, and a frame around `grip`. While it is held,
 * also its numbers. */
void grips_draw(Canvas *canvas, const Snapshot *snapshot, const Layout *layout, Grip grip,
                bool held);
