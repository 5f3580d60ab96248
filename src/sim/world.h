/* The walls, as a method sees them while it moves one body through one frame. */
#pragma once

#include "sim/record.h"
#include "sim/run.h"

#include <stddef.h>
#include <stdint.h>

/* What the recorder remembers between two reports. */
typedef struct {
  StepLog *log; /* NULL: measure, but keep no steps. */
  Rect leg_start, tried, tested, latest;
  Vec move;
  bool leg_answered, just_moved;
  bool stopped[AXIS_COUNT]; /* on_hit acts on these. */
  int part, parts;
  int caller_line;
} Recorder;

/* The walls near the body. A frame may ask thousands of times, mostly about the same few. */
typedef struct {
  Rect region;
  int count;
  uint16_t walls[MAX_WALLS + EDGE_COUNT];
} Nearby;

typedef struct {
  const Run *run;
  BodyFrame *result;
  Recorder recorder;
  Nearby nearby;
} World;

typedef struct {
  const Rect *wall; /* NULL: the path is free, and `time` is 1. */
  double time;
  Axis axis;
} Impact;

/* Of the walls that the box overlaps after a step on `axis`, the one it is deepest in, or NULL. */
const Rect *deepest_wall(World *world, const Rect *box, Axis axis, double step);

/* The first wall after `previous` that the box overlaps, or NULL. NULL starts at the first. */
const Rect *next_wall(World *world, const Rect *box, const Rect *previous);

/* Where along `move` the box would first start to overlap a wall. */
Impact first_impact(World *world, const Rect *box, Vec move);

/* Whether such a step can meet a face of `wall`. An edge of the world has only one. */
bool has_face(const World *world, const Rect *wall, Axis axis, double step);

/* The shortest side of the box and of any wall. */
double shortest_side(const World *world, const Rect *box);

/* These two measure, and do not count as the method's tests. They return a wall's number. */
int world_wall_at(World *world, Rect box, int first);
int world_wall_passed(World *world, Rect from, Rect to);

int world_wall_number(const World *world, const Rect *wall);
