/* A hint or a picture writes a number as the student would, such as box->y or walls[1].y. A student
 * may have called move_box's parameters anything, so this module reads their names from the
 * file. */
#pragma once

#include "base/text.h"
#include "sim/collision.h"

/* A CodeName holds a name, or a short expression. */
typedef struct {
  char text[40];
} CodeName;

typedef struct {
  CodeName box, walls, wall_count;
  CodeName move[AXIS_COUNT]; /* These are dx and dy, or velocity->x and velocity->y. */
  /* move_box has a pointer called `wall`, in which the starters keep the wall that was hit. */
  bool keeps_wall;
  bool has_wall_hit; /* The file has the starters' function wall_hit. */
  /* The file uses this function of SDL3, for which rectangles that only touch do intersect. The
   * name is empty if it uses none. */
  CodeName touching_test;
} CodeNames;

/* Returns the names that this source uses. Any that cannot be read from it are the starters'. The
 * source may be "". `owns_velocity` says that move_box takes a velocity in place of dx and dy. */
CodeNames code_names_of(const char *source, bool owns_velocity);

/* Returns how the student writes a number of the wall that the box hits, which has that index. For
 * the field 'y' that is "walls[1].y". With `keeps_wall` it is "wall->y", because a beginner would
 * copy the index into the code. */
Phrase code_names_wall_field(const CodeNames *names, int wall, char field);

/* Returns how the student writes the coordinate of that wall's face, which a box meets when it
 * moves along `axis` in `direction`, such as "walls[1].y" or "walls[1].y + walls[1].h". */
Phrase code_names_face(const CodeNames *names, int wall, Axis axis, Direction direction);
