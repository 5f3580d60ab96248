/* A scene as one pane runs it, worked out once for all its frames, and how two frame rates keep
 * step. */
#pragma once

#include "sim/scene.h"

/* A shallow copy without the driven keys. Its max_dt, on_hit and numbers are the pane's, and if
 * those are int, so are its rectangles. Its fps stays the common one: ask pane_fps. */
Scene pane_scene(const Scene *scene, int pane);

double pane_fps(const Scene *scene, int pane);
bool panes_differ_in_rate(const Scene *scene);

/* The timeline counts the faster pane's frames. */
double timeline_fps(const Scene *scene);
/* The pane's own frame at that frame of the timeline. */
int pane_frame_at(const Scene *scene, int pane, int timeline_frame);

/* A lag names a frame, which two rates do not share. */
bool panes_check_lag(const Scene *scene, Error *error);

/* A run that has not ended by this frame is endless. */
enum { ENDLESS_AFTER = 600 };

/* How a body moves, in px per frame. */
typedef struct {
  Vec velocity;
  double gravity, jump;
} Motion;

/* run_fingerprint must take in whatever here changes how a body moves. */
struct Run {
  const Scene *scene; /* Borrowed. */
  int pane;
  const Method *method;
  double fps, max_dt;
  Numbers numbers;
  double speed; /* scene_speed */
  Rect starts[MAX_BODIES];
  Motion motions[MAX_BODIES]; /* At the pane's own rate. */
  OnHit on_hit[MAX_BODIES][AXIS_COUNT];
  Rect walls[MAX_WALLS + EDGE_COUNT];
  int wall_count;       /* With the edges. */
  double shortest_side; /* Of any wall but the edges. */
  Rect occupied;        /* The world and every wall but the edges. */
  Rect extent;          /* scene_extent */
};

/* How long a frame lasts, in seconds. */
typedef struct {
  double asked; /* Before max_dt. */
  double used;
  bool lagged;
} FrameTime;

/* At the common rate, with the chosen speed. */
void scene_motions(const Scene *scene, Motion motions[MAX_BODIES]);
/* The first body's larger component at the start, at the common rate. */
double scene_speed(const Scene *scene);

void run_prepare(Run *run, const Scene *scene, int pane);

/* In px. No move crosses an edge of this thickness, and a float holds its face exactly. */
enum { EDGE_THICKNESS = 2048 };

/* As a student's function gets it: an edge is a thick wall that reaches past the world's corners.
 */
Rect run_wall_as_passed(const Run *run, int wall);

FrameTime run_frame_time(const Run *run, int frame);

/* The frame of the timeline by which the run has ended, unless it is endless. */
int run_horizon(const Run *run);

/* Whether the run ends at that frame of the timeline, given whether every body is settled in it. */
bool run_ends_at(const Run *run, int frame, bool all_settled);

/* Past the world and every wall, with neither velocity nor gravity pointing back. */
bool run_has_left(const Run *run, int body, Rect place, Vec velocity);

/* About this many frames play each second while a body is driven. */
enum { DRIVE_FPS = 20 };

/* The velocity with which the first body starts this frame of its pane, before gravity. */
Vec drive_velocity(const Run *run, int frame, Vec velocity);

/* Makes these keys held from keys.frame on, in place of all that was pressed from then on.
 * Returns whether that changed the scene. */
bool drive_record(Scene *scene, HeldKeys keys);

/* A number that differs between scenes whose bodies move differently. */
uint64_t run_fingerprint(const Scene *scene);

/* NO_FRAME if the scene names none, or if its run has been changed since. */
int scene_highlight(const Scene *scene);

/* Puts one form of a pane's method in the place of another, and keeps the highlight. */
void scene_swap_method(Scene *scene, int pane, const Method *method);
