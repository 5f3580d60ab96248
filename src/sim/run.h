/* A scene made ready to simulate, at a chosen speed and frame rate and with chosen methods. */
#pragma once

#include "sim/scene.h"

/* A run that has not ended by this frame is endless. */
enum { ENDLESS_AFTER = 600 };

/* What is chosen in place of the scene's own values. Zeroed, it changes nothing. */
typedef struct {
  const Method *methods[PANE_COUNT];
  double speed;
  double fps;
  bool has_frames, has_max_dt, has_on_hit;
  int frames;
  double max_dt;
  OnHit on_hit[AXIS_COUNT];
} RunSettings;

/* How a body moves, in px per frame at the run's fps. */
typedef struct {
  Vec velocity;
  double gravity;
  OnHit on_hit[AXIS_COUNT];
} Motion;

typedef struct {
  const Scene *scene; /* Borrowed. */
  const Method *methods[PANE_COUNT];
  double speed; /* The first body's larger component at the start. */
  double fps, max_dt;
  int frames;
  Motion motions[MAX_BODIES];
  Rect walls[MAX_WALLS + EDGE_COUNT];
  int wall_count;       /* With the edges. */
  double shortest_side; /* Of any wall but the edges. */
  Rect occupied;        /* The world and every wall but the edges. */
  Rect extent;          /* scene_extent */
} Run;

/* How long a frame lasts, in seconds. */
typedef struct {
  double asked; /* Before max_dt. */
  double used;
  bool lagged;
} FrameTime;

bool run_settings_equal_but_for_speed(const RunSettings *a, const RunSettings *b);

void run_prepare(Run *run, const Scene *scene, const RunSettings *settings);

FrameTime run_frame_time(const Run *run, int frame);

/* The frame by which the run has ended, unless it is endless. */
int run_horizon(const Run *run);

/* Whether the run ends at `frame`, given whether every body is settled in it. */
bool run_ends_at(const Run *run, int frame, bool all_settled);

/* Past the world and every wall, with neither velocity nor gravity pointing back. */
bool run_has_left(const Run *run, int body, Rect place, Vec velocity);
