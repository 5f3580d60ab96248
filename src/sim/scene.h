/* A scene as its file describes it. Speeds are px per frame at the scene's own fps. */
#pragma once

#include "sim/collision.h"

#include <stddef.h>

enum {
  MAX_WALLS = 1000,
  MAX_BODIES = 8,
  MAX_SPEEDS = 9,
  MAX_COORDINATE = 100000,
  MAX_SIDE = 100000,
  MAX_STEP = 1000, /* Also the limit of velocity, speed and gravity. */
  MAX_FPS = 1000,
  MAX_SECONDS = 10,
  MAX_FRAMES = 1000000,
  MAX_LABEL = 200,
  EDGE_COUNT = 4,
  PANE_COUNT = 2,
  NO_WALL = -1,
  NO_FRAME = -1,
};

typedef struct Method Method;

typedef enum { ON_HIT_KEEP, ON_HIT_STOP, ON_HIT_BOUNCE } OnHit;
typedef enum { VIEW_SCENE, VIEW_CODE, VIEW_CHART, VIEW_OVERLAP } View;

/* A title, caption or name. */
typedef struct {
  char text[MAX_LABEL * 4 + 1];
} Label;

typedef struct {
  Label name;
  Rect rect;
  Vec velocity;
  double gravity;
  OnHit on_hit[AXIS_COUNT];
} Body;

typedef struct {
  Label name;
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
} Steer;

typedef struct {
  double values[MAX_SPEEDS];
  int count;
} Speeds;

typedef struct {
  Label title, caption;
  Vec size;
  bool solid_edges;
  Speeds speeds; /* Empty if the file names none. */
  int frames;    /* NO_FRAME: the run ends by itself. */
  double fps;
  double max_dt; /* 0: no limit. */
  const Method *methods[PANE_COUNT];
  View view;
  Body bodies[MAX_BODIES];
  Wall *walls;
  Lag *lags;     /* In order of frame. */
  Steer *steers; /* In order of frame. They drive the first body. */
  int body_count, wall_count, lag_count, steer_count;
} Scene;

/* A scene with every default and no body. */
Scene *scene_new(void);
Scene *scene_copy(const Scene *scene);
void scene_free(Scene *scene);
bool scene_equal(const Scene *a, const Scene *b);

/* Walls are numbered in their order: the file's, then the edges if those are solid. */
int scene_solid_count(const Scene *scene);
bool scene_is_edge(const Scene *scene, int wall);
/* An edge's one face is met by travel in this direction along this axis. */
Axis scene_edge_axis(const Scene *scene, int edge);
Direction scene_edge_direction(const Scene *scene, int edge);
Rect scene_wall_rect(const Scene *scene, int wall);
const char *scene_wall_name(const Scene *scene, int wall);

/* What a pane shows: the world, grown to take in where each body starts. */
Rect scene_extent(const Scene *scene);

/* Whether a body may start here: solid edges keep it inside the world. */
bool scene_allows_start(const Scene *scene, Rect body);

/* The file's speeds, or a spread around the scene's own. */
Speeds scene_speeds(const Scene *scene);

/* The entry for that frame, or the one in force in it; NULL if there is none. */
const Lag *scene_lag_at(const Scene *scene, int frame);
const Steer *scene_steer_at(const Scene *scene, int frame);
