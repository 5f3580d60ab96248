// clang-format off
/* A collision method is a function that moves a box for one frame, and decides what happens when
 * the box runs into a wall. Each built-in method has a file in this folder. This header declares
 * the form of a method, and the helpers with which a method asks about the walls.
 *
 * Lengths are in px. x points right and y points down. A wall's face is the side that a moving box
 * runs into. Each pointer to a wall that a helper takes must be one that a helper has returned.
 *
 * The .c files here have short lines because the program shows them on a projector. This header is
 * never shown, so the folder's narrow format is switched off for it. */
#pragma once

#include "base/geometry.h"

#include <math.h>
#include <stddef.h>

/* Two lengths count as equal if they differ by less than this many px. A double cannot hold most
 * decimals exactly, so a box that was put against a wall may be a hair inside it. */
#define EPSILON 0.000001

/* Walls stands for everything that the box can hit: the scene's walls in their order, and then the
 * four edges of the world if those are solid. An edge acts as an endlessly thick wall. A method
 * never looks inside Walls, but only passes it on to the helpers. */
typedef struct Walls Walls;

/* Every method has this form. The method is asked to move *box by dx and dy, and leaves *box where
 * the box is to end the frame. It must not change the box's size. */
typedef void MoveFunction(Rect *box, double dx, double dy, Walls *walls);

/* The program shows a method's work step by step, and the build finds those steps by how the
 * method's assignments are spelled. The result alone would not tell: a box that presses on a wall
 * ends in the same position whether it is moved back or pushed. From when wall_hit or next_wall
 * returns a wall until the next move, the spellings mean this:
 *
 *   box->x += dx * part;         A move is a += with dx or dy anywhere on the right.
 *   box->x = old.x;              A move back is an = with a lone name or number on the right.
 *   box->x -= dx;  *box = old;   These two are moves back as well.
 *   box->x = wall->x - box->w;   Any other assignment is a push.
 *
 * So write a push out in full. `box->x = flush;` would be shown as a move back. While no wall has
 * been found, every change of the box is shown as a move. The build also goes by the names `box`,
 * `dx`, `dy` and `walls`, so a method must give its parameters those names. */

/* An Impact says how far a move can go before a wall blocks it. */
typedef struct {
  /* The box can make this fraction of the move, from 0 to 1. It is 1 if no wall is in the way. */
  double time;
  /* The flag of the axis that the wall blocks is true. If the box meets the wall exactly corner to
   * corner, that is on_y alone. Both are false if no wall is in the way. */
  bool on_x, on_y;
} Impact;

/* Returns whether the box and the wall overlap. Two rectangles that only touch do not. This test is
 * exact, while the helpers below also ignore an overlap of less than EPSILON. */
bool overlap(Rect box, Rect wall);

/* The wall that wall_hit or next_wall returns is valid until either of them returns another. */

/* Returns the wall that the box has just run into. Call it after a move on one axis, with that move
 * as dx or dy and 0 for the other. If the box overlaps several walls, the result is the one whose
 * face it has gone furthest past, or the first of them on a tie. An edge counts only for a move
 * toward it. Returns NULL if the box overlaps no wall, or if dx and dy are both 0. */
const Rect *wall_hit(const Rect *box, double dx, double dy, Walls *walls);

/* Returns the next wall, in the walls' order, that the box overlaps, or NULL if there are no more.
 * Pass NULL as `after` to start with the first wall, and then the previous result to go on. */
const Rect *next_wall(const Rect *box, const Rect *after, Walls *walls);

/* Returns whether the wall has a face that a move on one axis could run into. Give that move as dx
 * or dy, and 0 for the other. An ordinary wall has a face for every direction, but an edge has only
 * the one that looks into the world. Returns false if dx and dy are both 0. */
bool has_face(const Rect *wall, double dx, double dy, Walls *walls);

/* Returns the shortest move that takes the box out of a wall that it overlaps. The move goes along
 * one axis. On a tie, the order of preference is up, down, left, right. */
Vec way_out(const Rect *box, const Rect *wall, Walls *walls);

/* Looks along the straight move by dx and dy, and returns where it would first take the box into a
 * wall. Walls that the box already overlaps are ignored. Ending against a face, sliding along one
 * and grazing a corner are not impacts. */
Impact next_impact(const Rect *box, double dx, double dy, Walls *walls);

/* Returns the smallest width or height among the box and all the walls. The edges do not count.
 * Call it only in order to split the move into parts, because the call is shown as that step. */
double thinnest(const Rect *box, Walls *walls);
