/* What a drag in a pane does, and the wheel. Points are in canvas units. */
#pragma once

#include "session/editor.h"
#include "view/controls/grips.h"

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

void drag_begin(Drag *drag, Grip grip, const Layout *layout, Vec point);
void drag_move(Drag *drag, Vec point);
/* Does nothing unless there is a drag. */
void drag_end(Drag *drag);

/* Both panes zoom about the point. More notches zoom further in. */
void camera_zoom(Transport *transport, const PaneLayout *pane, Vec point, double notches);
/* With no width, the camera fits the scene. */
void camera_set(Transport *transport, Rect camera);
