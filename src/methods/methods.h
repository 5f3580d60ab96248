/* What a method is written against. It is not
 * projected, so its lines may be long. */
// clang-format off
#pragma once

#include "base/geometry.h"

#include <math.h>
#include <stddef.h>

/* Two lengths that differ by less than this many px are equal. */
#define EPSILON 0.000001

/* The scene's walls, and then its edges if those are solid. */
typedef struct Walls Walls;

/* A method: it moves the box by dx and dy, as far as the walls let it. */
typedef void MoveFunction(Rect *box, double dx, double dy, Walls *walls);

/* The build tells a method's steps apart by how its assignments are spelled, because a box that
 * presses on a wall ends in the same place whether it is put back or pushed. With a wall found:
 *
 *   box->x += dx * part;         A move: += with dx or dy anywhere on the right.
 *   box->x = old.x;              A move back: = and a lone name or number on the right.
 *   box->x -= dx;  *box = old;   These too.
 *   box->x = wall->x - box->w;   A push: any other assignment.
 *
 * So write a push out. `box->x = flush;` would be shown as a move back. */

typedef struct {
  double time;     /* The part of the move that is free: 0 to 1. */
  bool on_x, on_y; /* Which axis is blocked then, if any. */
} Impact;

bool overlap(Rect box, Rect wall);

/* The wall that a move on one axis has taken the box deepest into. NULL if none, or no move. */
const Rect *wall_hit(const Rect *box, double dx, double dy, Walls *walls);

/* The first wall after `after` that the box overlaps, or NULL. Pass NULL to start. */
const Rect *next_wall(const Rect *box, const Rect *after, Walls *walls);

/* Whether a move on one axis can meet a face of the wall. An edge has only one. */
bool has_face(const Rect *wall, double dx, double dy, Walls *walls);

/* The shortest move out of the wall. On a tie: up, down, left, right. */
Vec way_out(const Rect *box, const Rect *wall, Walls *walls);

/* Where the move would first take the box into a wall. */
Impact next_impact(const Rect *box, double dx, double dy, Walls *walls);

/* The shortest side of the box or of any wall but the edges. */
double thinnest(const Rect *box, Walls *walls);
