/* A student who has not reached a level may still have most of it right. So while the judge tries
 * the function on its small scenes, called trials, it tallies which laws are broken in each of the
 * four directions. A move is counted by the face that it meets, so one that runs into a wall's left
 * side goes right, however steep it is. */
#pragma once

#include "check/finding.h"

/* The four ways are left, right, up and down, in that order. */
enum { WAY_COUNT = 4 };

/* A WaySet has one bit for each way. */
typedef unsigned WaySet;

static inline int way_of(Axis axis, Direction direction) {
  return 2 * (int)axis + (direction == DIRECTION_PLUS);
}

/* Returns the ways as in "left, right or up", with `last_joint` in place of "or". */
Phrase way_list(WaySet ways, const char *last_joint);

/* A Tally counts the trials of one way. */
typedef struct {
  int tried;
  LawSet broken; /* At least one of the trials broke each of these laws. */
} Tally;

/* A zeroed Progress has counted nothing. */
typedef struct {
  Tally one_wall[WAY_COUNT];      /* These trials gave the function just one wall. */
  Tally several_walls[WAY_COUNT]; /* These gave it more. */
} Progress;

/* Counts an attempt that has been made, if its trial clearly goes one way. `broken` has the laws
 * that it breaks, except that those in `untested` have not been looked at yet. */
void progress_note(Progress *progress, const Attempt *attempt, LawSet broken, LawSet untested);

/* Turns a failing trial into each of the four ways, tries those for the laws, and counts them. A
 * rare mistake might otherwise be missed in a way that has it too. */
void progress_note_turned(Progress *progress, Candidate *candidate, const Trial *trial,
                          LawSet laws);

/* Returns in how many ways the laws have held, with one wall and with several. If that is all
 * of them, the result is 0. */
int progress_way_count(const Progress *progress, LawSet laws);

/* Returns sentences on where the laws of that level have held, such as "Level 2 already holds in 3
 * of 4 directions: left, right and up." The phrase is empty if they have held in no way, or in all.
 */
Phrase progress_words(const Progress *progress, LawSet laws, int level);
