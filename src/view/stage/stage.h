/* What every part of a pane draws with, and where the world's rectangles lie on it. */
#pragma once

#include "view/layout.h"
#include "view/stage/labels.h"

typedef struct {
  Canvas *canvas;
  const Theme *theme;
  const Snapshot *snapshot;
  const Scene *scene;
  const PaneShot *pane;
  const PaneLayout *layout;
  Transform transform;
  Labels *labels;
  bool magnified; /* It is a close-up. */
} Stage;

Stage stage_of(Canvas *canvas, const Snapshot *snapshot, const PaneLayout *layout, Labels *labels);

Rect stage_rect(const Stage *stage, Rect world);

/* A body: large enough to be seen, however small it is. */
Rect stage_box(const Stage *stage, Rect world);

/* A wall. Of an edge of the world, only a band along its face; seen from close, all in sight. */
Rect stage_wall(const Stage *stage, int wall);
Rect stage_whole_wall(const Stage *stage, int wall);

/* The world coordinate of the face that was hit. */
double stage_face(const Stage *stage, const Hit *hit);
