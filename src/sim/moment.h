/* Everything that a picture depends on. The same moment always gives the same pixels. */
#pragma once

#include "sim/scene.h"

typedef enum {
  HIDE_TRAIL = 1,
  HIDE_CLOSEUP = 2,
  HIDE_ANNOTATIONS = 4,
  HIDE_HEADING = 8,
} Overlay;

enum { MAX_TEXT_LINES = 8, SLOWEST_PACE = 2000 };

typedef enum { PANES_BOTH, PANES_LEFT, PANES_RIGHT } ShownPanes;

/* How a run is shown. Nothing here changes a number. */
typedef struct {
  View view;
  bool dark;
  unsigned hidden; /* Overlay bits. */
  ShownPanes panes;
  bool merges;    /* Two panes that would be the same are shown as one. */
  bool axes;      /* The axes are drawn, and the body's x, y, w and h. */
  Rect camera;    /* The part of the world that a pane shows. With no width, the scene's. */
  PixelSize size; /* Zero: the output's default. */
  int line;       /* Of a student's file, at the top of the code view. 0: that of move_box. */
  int slowdown;   /* For playing and for a GIF. 0: what suits the scene. */
  bool has_title, has_caption;
  UserText title, caption;        /* In place of the scene's. */
  UserText lines[MAX_TEXT_LINES]; /* With any, the picture is a slide of text, and shows no run. */
  int line_count;
} Look;

static inline bool look_shows_pane(const Look *look, int pane) {
  return look->panes != (pane == 0 ? PANES_RIGHT : PANES_LEFT);
}

/* Where in a run. */
typedef struct {
  int frame;       /* NO_FRAME: the first event or rest, or else the last frame. See scene.h. */
  int step_number; /* The step inside the frame, from 1. 0: the whole frame. */
  bool predict;    /* As a question about the next frame. */
  bool has_probe;
  Vec probe; /* Where the overlap view puts the body, in place of the run. */
} Playhead;

typedef struct {
  const Scene *scene; /* Owned. To change it, replace it. */
  UserText name;      /* The scene's built-in name or file name, with no folder or ending. */
  Look look;
  Playhead playhead;
} Moment;

/* Each takes the scene over. */
Moment moment_of_scene(const Scene *scene, const char *name);
void moment_replace_scene(Moment *moment, const Scene *scene);
/* Gives the scene up to the caller. The moment has none until it is given one. */
Scene *moment_take_scene(Moment *moment);

Moment moment_copy(const Moment *moment);
void moment_free(Moment *moment);

/* The place's frame, with HIGHLIGHT_FRAME looked up. NO_FRAME if it must be searched for. */
int moment_frame(const Moment *moment);
bool moment_shows_chart(const Moment *moment);
const char *moment_title(const Moment *moment);
const char *moment_caption(const Moment *moment);
