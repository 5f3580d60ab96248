/* This module finds the walls that a box overlaps or runs into. One frame may search thousands of
 * times, mostly in the same area, so a Nearby remembers the walls around the last search and tests
 * only those.
 *
 * Each search returns a wall's number, as sim/scene.h explains it, or NO_WALL if it finds
 * none. The solid edges of the world count as walls. A wall's face is the side that a moving box
 * runs into. Lengths are in px. A box overlaps a wall only if it is at least EPSILON (0.000001 px)
 * inside, so touching does not count. */
#pragma once

#include "sim/run.h"

/* A Nearby serves the searches of one body's frame. Set `run`, `walls` and `move`, and leave the
 * other fields zero. It owns no memory. */
typedef struct {
  const Run *run; /* The Run holds the walls that are searched. */
  /* The numbers of the remembered walls are kept here. The caller provides the array, with room for
   * MAX_SOLIDS numbers. */
  int *walls;
  /* The frame's move limits how far around a search the walls are remembered. It affects only the
   * cost of the searches, and not their results. */
  Vec move;
  int work; /* The searches have cost this much. One unit takes about as long as testing a wall. */
  Rect region; /* The remembered walls are those that overlap this region. */
  int count;   /* `count` says how many walls are remembered. */
} Nearby;

/* Returns the lowest-numbered wall that the box overlaps, leaving out numbers below `first`. */
int nearby_overlapped(Nearby *nearby, Rect box, int first);

/* Returns the overlapped wall whose face the box has gone furthest past, for a box that travels
 * along `axis` in `direction`. The lowest number wins a tie. Only walls for which wall_has_face is
 * true count. */
int nearby_deepest(Nearby *nearby, Rect box, Axis axis, Direction direction);

/* Returns the wall that the box would enter first on a straight move. entry->time is set to the
 * fraction of the move that is free, which is 1 if no wall is in the way. The rest of *entry says
 * how the box meets the wall. Walls that the box already overlaps, slides along or only just
 * reaches are ignored. On a tie, a wall that is met on its face wins over one that is met corner to
 * corner, and then the lowest number wins. */
int nearby_ahead(Nearby *nearby, Rect box, Vec move, Entry *entry);

/* Returns a wall that a box passes through on the straight path from `from` to `to`. The box
 * overlaps such a wall somewhere on the way, but at neither end. Of several, it returns the one
 * that the box meets first. */
int nearby_passed(Nearby *nearby, Rect from, Rect to);

/* Returns whether the wall has a face that travel along `axis` in `direction` can run into. An
 * ordinary wall has one for every direction but DIRECTION_NONE. An edge of the world has only the
 * face that looks into the world. */
bool wall_has_face(const Scene *scene, int wall, Axis axis, Direction direction);
