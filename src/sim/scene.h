/* All that a run depends on. Files, options, slides and keys all set these same fields. */
#pragma once

#include "base/text.h"
#include "sim/collision.h"

#include <stddef.h>
#include <stdint.h>

enum {
  MAX_WALLS = 1000,
  MAX_BODIES = 8,
  MAX_SPEEDS = 9,
  MAX_COORDINATE = 100000,
  MAX_SIDE = 100000,
  MAX_MOVE = 1000, /* Also the limit of velocity, speed and gravity. */
  MAX_FPS = 1000,
  MAX_SECONDS = 10,
  MAX_FRAMES = 1000000,

  EDGE_COUNT = 4,
  PANE_COUNT = 2,
  NO_WALL = -1,
  NO_FRAME = -1,
  FIRST_EVENT_FRAME = -3, /* As a place. Unlike NO_FRAME, it passes over resting. */
  HIGHLIGHT_FRAME = -2,   /* As a place: the scene's highlight, or else the first event. */
};

/* A camera's limits, in px. */
#define MIN_CAMERA 0.001
#define MAX_CAMERA 1e7

/* As files, options and the CSV call it. */
static inline const char *pane_name(int pane) {
  return pane == 0 ? "left" : "right";
}

typedef struct Method Method;
typedef struct Run Run;

typedef enum { ON_HIT_KEEP, ON_HIT_STOP, ON_HIT_BOUNCE } OnHit;
typedef enum { NUMBERS_EXACT, NUMBERS_INT } Numbers;
typedef enum { VIEW_SCENE, VIEW_CODE, VIEW_CHART, VIEW_OVERLAP } View;

typedef struct {
  UserText name;
  Rect rect;
  Vec velocity;
  double gravity;
  double jump; /* Its speed when Up is pressed. 0: enough for three times its height. */
  OnHit on_hit[AXIS_COUNT];
} Body;

typedef struct {
  UserText name;
  Rect rect;
} Wall;

typedef struct {
  int frame;
  double seconds;
} Lag;

/* From this frame on, these arrow keys are held. */
typedef struct {
  int frame;
  Direction held[AXIS_COUNT];
} HeldKeys;

typedef struct {
  double values[MAX_SPEEDS];
  int count;
} Speeds;

/* What one pane has of its own, in place of the scene's. formats/settings.c has a row for each. */
typedef struct {
  bool has_fps, has_max_dt, has_on_hit, has_numbers;
  double fps, max_dt;
  OnHit on_hit[AXIS_COUNT];
  Numbers numbers;
} PaneSettings;

typedef struct {
  UserText title, caption;
  UserText
      named_files[PANE_COUNT]; /* The path as written, where the method is METHOD_NAMED_FILE. */
  bool solid_edges;
  Vec size;
  Speeds speeds; /* Empty if the file names none. */
  int frames;    /* NO_FRAME: the run ends by itself. */
  double fps;
  double written_fps; /* The rate of the frames in which velocities and gravity are given. */
  double speed;       /* Chosen for the first body, in px per frame at `fps`. 0: its own. */
  double max_dt;      /* 0: no limit. */
  Numbers numbers;
  const Method *methods[PANE_COUNT];
  PaneSettings panes[PANE_COUNT];
  View view;
  Rect camera;   /* The part of the world that a pane shows. With no width, all of it. */
  int highlight; /* The frame that answers the caption, or NO_FRAME. Ask scene_highlight. */
  uint64_t highlighted_run; /* The run_fingerprint of the run that it was written for. */
  Body bodies[MAX_BODIES];
  Wall *walls;
  Lag *lags;       /* In order of frame. */
  HeldKeys *drive; /* In order of frame. They drive the first body. */
  int body_count, wall_count, lag_count, drive_count;
} Scene;

/* A scene with every default, but no methods and no body. */
Scene *scene_new(void);
Scene *scene_copy(const Scene *scene);
void scene_free(const Scene *scene);

/* Every speed keeps its px per second. */
void scene_set_fps(Scene *scene, double fps);
void scene_set_on_hit(Scene *scene, const OnHit on_hit[AXIS_COUNT]);

/* Walls are numbered in their order: the file's, then the edges if those are solid. */
int scene_solid_count(const Scene *scene);
bool scene_is_edge(const Scene *scene, int wall);
/* An edge's one face is met by travel in this direction along this axis. */
Axis scene_edge_axis(const Scene *scene, int edge);
Direction scene_edge_direction(const Scene *scene, int edge);
/* Cut to whole pixels if the numbers are int, so ask a pane_scene. */
Rect scene_wall_rect(const Scene *scene, int wall);
const char *scene_wall_name(const Scene *scene, int wall);

/* Whether the body may start at this place; if not, says why. */
bool scene_check_start(const Scene *scene, const char *name, Rect place, Error *error);

/* Whether the box shares any area with a wall. The edges do not count. */
bool scene_meets_wall(const Scene *scene, Rect box);

/* What a pane shows: the world, grown to take in where each body starts. */
Rect scene_extent(const Scene *scene);

/* The file's speeds, or a spread around the scene's own. */
Speeds scene_speeds(const Scene *scene);

/* The entry for that frame, or the one in force in it; NULL if there is none. */
const Lag *scene_lag_at(const Scene *scene, int frame);
const HeldKeys *scene_keys_held(const Scene *scene, int frame);
/* How many items lie at or before `frame`. Each starts with its frame, and they are in its order.
 */
int count_up_to_frame(const void *items, int count, size_t size, int frame);
