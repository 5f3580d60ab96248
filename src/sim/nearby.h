/* Searches among the walls. A frame may search thousands of times, mostly in one place, so the
 * walls around the last search are kept. Each search returns a wall's number, or NO_WALL. */
#pragma once

#include "sim/run.h"

typedef struct {
  const Run *run;
  int *walls;  /* Room for every wall's number. */
  Vec move;    /* Of the frame. The other fields start at zero. */
  int work;    /* What the searches have cost, in about the time of one test each. */
  Rect region; /* `walls` holds those that meet it. */
  int count;
} Nearby;

/* The first wall, from number `first` on, that the box overlaps. */
int nearby_overlapped(Nearby *nearby, Rect box, int first);

/* Of the overlapped walls that have a face toward such a move, the one the box is deepest in. */
int nearby_deepest(Nearby *nearby, Rect box, Axis axis, Direction direction);

/* The wall that the move would enter first. Without one, entry->time is 1. */
int nearby_ahead(Nearby *nearby, Rect box, Vec move, Entry *entry);

/* The first wall that the straight path overlaps, but at neither end. */
int nearby_passed(Nearby *nearby, Rect from, Rect to);

/* Whether such a move can meet a face of the wall. An edge of the world has only one. */
bool wall_has_face(const Scene *scene, int wall, Axis axis, Direction direction);
