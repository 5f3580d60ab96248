/* Everything that a picture depends on. The same moment always gives the same pixels. */
#pragma once

#include "sim/run.h"

typedef enum {
  HIDE_TRAIL = 1,
  HIDE_CLOSEUP = 2,
  HIDE_ANNOTATIONS = 4,
  HIDE_HEADING = 8,
} Overlay;

/* A camera's limits, in px. */
#define MIN_CAMERA 0.001
#define MAX_CAMERA 1e7

typedef enum { PANES_BOTH, PANES_LEFT, PANES_RIGHT } PaneChoice;

/* The choices that change how a run is shown, but not the run. */
typedef struct {
  View view;
  bool dark;
  unsigned hidden; /* Overlay bits. */
  PaneChoice panes;
  Rect camera; /* The part of the world that a pane shows. With no width, all of it. */
} Look;

typedef struct {
  Scene *scene; /* Owned. */
  Label name;   /* The scene's built-in name or file name, with no folder or ending. */
  RunSettings run;
  Look look;
  int frame; /* NO_FRAME: the first event, or else the last frame. */
  int phase; /* The step inside the frame, from 1. 0: the whole frame. */
  bool predict;
  bool has_title, has_caption, has_probe;
  Label title, caption;
  Vec probe;      /* Where the overlap view puts the body, in place of the run. */
  PixelSize size; /* Zero: the output's default. */
  int slowdown;   /* For playing and for a GIF. 0: what suits the scene. */
} Moment;

/* Takes the scene over. */
Moment moment_of_scene(Scene *scene, const char *name);
Moment moment_copy(const Moment *moment);
void moment_free(Moment *moment);

bool look_equal(const Look *a, const Look *b);

double moment_fps(const Moment *moment);
bool moment_shows_chart(const Moment *moment);
const char *moment_title(const Moment *moment);
const char *moment_caption(const Moment *moment);

/* Cuts the text at MAX_LABEL characters. */
Label label_of(const char *text);
