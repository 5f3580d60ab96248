/* Where everything goes, in canvas units. Drawing and the mouse share it. Only the code view's
 * camera depends on the frame, so nothing jumps while a run plays. A part that is not shown has no
 * width. */
#pragma once

#include "playback/snapshot.h"
#include "view/transform.h"

/* Text sizes. Nothing on a slide is smaller than SIZE_SMALL. */
enum {
  SIZE_SMALL = 26,
  SIZE_NOTE = 30,
  SIZE_SENTENCE = 32,
  SIZE_LABEL = 34,
  SIZE_CODE_ALONE = 36, /* Beside another pane, code is of SIZE_NOTE. */
  SIZE_PANE_TITLE = 42,
  SIZE_HEADING = 52,
  SIZE_NUMBER = 68,
};

/* How thick a solid edge of the world is drawn. */
#define EDGE_BAND 14.0

/* The code panel: a letter's width and a row's height in text sizes, the space above and beside the
 * code, and the strip for the formula. */
#define CODE_PITCH 0.6
#define CODE_LEADING 1.12
#define CODE_PADDING 6.0
#define CODE_MARGIN 14.0
#define FORMULA_HEIGHT 58.0

typedef struct {
  int index; /* Into the snapshot's panes. */
  Rect title, test_count, step_name;
  Rect other;     /* Room for a button that shows the other pane in its place. */
  Rect own_frame; /* With two clocks: its own frame number and step. */
  Rect stage;     /* The panel. */
  Rect field;     /* The part of it that shows the world. */
  Rect numbers, sentence;
  Rect detail; /* The code, the overlap test's comparisons, or the chart's summary. */
  double code_size;
  Rect room;   /* What the scene fills if it need not stand aside for a close-up. */
  Rect camera; /* The part of the world that it is asked to show. */
  Transform transform;
} PaneLayout;

typedef struct {
  double scale;
  double least_size; /* Of any text: what does not fit at this size is left out. Or 0. */
  double title_size, pane_title_size, speed_size;
  Rect page;
  Rect content; /* The page without the window's controls. */
  Rect title, caption, speed, speed_note, frame, frame_note;
  PaneLayout panes[PANE_COUNT];
  int pane_count;
} Layout;

/* `bar_height` is the height of the window's controls in pixels, or FOR_SLIDE. */
enum { FOR_SLIDE = 0 };
Layout layout_of(const Snapshot *snapshot, PixelSize size, double bar_height);

/* For both layouts. The first aims the camera of a pane that has its stage. The second is the
 * height of as many whole rows as are wanted and fit: far longer code is shortened when it is
 * drawn. */
void layout_aim(PaneLayout *pane, const Snapshot *snapshot);
double layout_code_height(const PaneLayout *pane, const Snapshot *snapshot, double room);

/* The part of the world that the snapshot's pane number `index` is asked to show. */
Rect layout_camera(const Snapshot *snapshot, int index);
