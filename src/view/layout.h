/* Where everything goes, in canvas units. Drawing and the mouse share it. It does not depend on
 * the frame, so nothing jumps while a run plays. A part that is not shown has no width. */
#pragma once

#include "playback/snapshot.h"
#include "view/transform.h"

/* Text sizes. Nothing on a slide is smaller than SIZE_SMALL. */
enum {
  SIZE_SMALL = 26,
  SIZE_NOTE = 30,
  SIZE_SENTENCE = 32,
  SIZE_LABEL = 34,
  SIZE_PANE_TITLE = 42,
  SIZE_HEADING = 52,
  SIZE_NUMBER = 68,
};

/* How thick a solid edge of the world is drawn. */
#define EDGE_BAND 14.0

typedef enum { FOR_SLIDE, FOR_WINDOW } Purpose;

typedef struct {
  int index; /* Into the snapshot's panes. */
  Rect title, tests;
  Rect stage; /* The panel. */
  Rect field; /* The part of it that shows the world. */
  Rect dock;  /* The part kept free for the close-up, in a scene that leaves it no other place. */
  Rect numbers, sentence;
  Rect detail; /* The code, the overlap test's comparisons, or the chart's summary. */
  Transform transform;
} PaneLayout;

typedef struct {
  double scale;
  Rect page;
  Rect title, caption, step, step_note, frame, frame_note;
  PaneLayout panes[PANE_COUNT];
  int pane_count;
  Rect speed_label, speed_buttons[MAX_SPEEDS], timeline, hints;
} Layout;

Layout layout_of(const Snapshot *snapshot, PixelSize size, Purpose purpose);

/* The part of the world that a pane is asked to show. */
Rect layout_camera(const Snapshot *snapshot);
