/* A pane is one half of the split screen. This header has the type that says where its parts go,
 * and how it frames the world. view/layout.h sets the parts, and view/framing.h sets the framing.
 *
 * Rectangles and sizes are in canvas units unless a comment says otherwise. One unit is one pixel
 * of a 1920x1080 picture. A part that is left out has a width or a height of 0. */
#pragma once

#include "view/transform.h"

/* A solid edge of the world acts as an endlessly thick wall, but is usually drawn as a band this
 * thick. */
#define EDGE_BAND 14.0

/* An overview keeps this much space around its map. */
#define OVERVIEW_FRAME 8.0

/* A PaneLayout says where the parts of one pane go. */
typedef struct {
  int index;       /* The layout is for snapshot->panes[index]: 0 is the left pane, 1 the right. */
  Rect title;      /* The pane's title, which names its method, goes here. */
  Rect test_count; /* A note here says how many wall tests the method made in this frame. */
  Rect step_name;  /* The code view says here which step of the method is shown. */
  Rect switch_button; /* Where only one of two panes fits, a button here switches to the other. */
  /* If the panes differ in frame rate, in rounding to whole px or in their limit on a frame's time,
   * each says here how long its own move is. With two frame rates, each also gives its own frame
   * number here. */
  Rect own_frame;
  Rect stage; /* The stage is the pane's main panel, which holds the world or the chart. */
  /* The world is drawn in the field, which lies inside the stage. In the chart view, the field is a
   * miniature of the scene under the stage, or is not shown. */
  Rect field;
  Rect numbers;     /* The outcome and the large numbers, such as the gap and the depth, go here. */
  Rect sentence;    /* The sentence that says what happened in this frame goes here. */
  Rect detail;      /* The code, the overlap test's comparisons or the chart's summary goes here. */
  double code_size; /* Code is drawn at this font size. */
  bool has_overview; /* A close-up may have an overview. A stage that is drawn alone has none. */

  /* The fields from here on are the pane's framing, which view/framing.h explains. */
  Rect room;           /* The camera is fitted into this part of the field. */
  Rect camera;         /* The pane shows at least this part of the world. It is in world px. */
  Transform transform; /* The transform takes world px to canvas units, and fits the camera in. */
  double edge_band;    /* A solid edge of the world is drawn this thick. */
  bool is_close;       /* The pane has moved in on an event. */
  bool is_following;   /* The pane follows the body through a map. */
  Rect overview; /* A small map of the whole scene goes here, in one of the field's top corners. */
} PaneLayout;
