#include "check/velocity.h"

#include "base/number.h"
#include "student/tolerance.h"

#include <math.h>

/* Friction may bring a velocity of up to this many px a frame to rest. An int has no choice. */
#define CREEPING 1.0

/* Returns whether some path could run into the wall on this axis. A function that bounces within
 * the frame may go either way on the other axis. */
static bool may_block(const Trial *trial, Rect wall, Axis axis) {
  const Axis across = axis_other(axis);
  const double ahead = space_between(trial->box, wall, axis);
  return heads_for(trial, wall, axis) && ahead > -TOLERANCE &&
         ahead < fabs(trial->move.on[axis]) + CLEARLY_APART &&
         space_between(trial->box, wall, across) < fabs(trial->move.on[across]) + CLEARLY_APART;
}

/* Returns whether the wall stands in the box's lane both where it started and where it ended, and
 * the move would go into it. */
static bool surely_blocks(const Trial *trial, Rect end, Rect wall, Axis axis) {
  const Axis across = axis_other(axis);
  return may_block(trial, wall, axis) &&
         space_between(trial->box, wall, axis) < fabs(trial->move.on[axis]) - CLEARLY_APART &&
         space_between(trial->box, wall, across) < -CLEARLY_APART &&
         space_between(end, wall, across) < -CLEARLY_APART;
}

/* Returns whether a box that bounces could reach a wall behind it, and so turn round twice. */
static bool may_bounce_twice(const Trial *trial, Axis axis) {
  Trial back = *trial;
  back.move.on[axis] = -trial->move.on[axis];
  for (int i = 0; i < trial->wall_count; i++) {
    if (may_block(&back, trial->walls[i], axis)) {
      return true;
    }
  }
  /* A trial in a game lists only the walls near its own move. */
  return trial->game != NULL && scene_meets_wall(trial->game->scene, trial_reach(&back));
}

typedef enum { HIT_NO, HIT_MAYBE, HIT_YES } HitStatus;

static HitStatus hit_on(const Trial *trial, Rect end, Axis axis) {
  const bool fell_short = misses_move(trial, end, axis);
  HitStatus status = HIT_NO;
  for (const Rect *wall = trial->walls; wall < trial->walls + trial->wall_count; wall++) {
    if (fell_short && surely_blocks(trial, end, *wall, axis)) {
      return may_bounce_twice(trial, axis) ? HIT_MAYBE : HIT_YES;
    }
    const bool ends_at_face =
        fabs(rect_depth(end, *wall, axis, direction_of(trial->move.on[axis]))) < CLEARLY_APART;
    if (may_block(trial, *wall, axis) && (fell_short || ends_at_face)) {
      status = HIT_MAYBE;
    }
  }
  return status;
}

VelocityFault velocity_fault_on(const Trial *trial, Rect end, Vec velocity, Axis axis) {
  const double before = trial->move.on[axis];
  const double after = velocity.on[axis];
  if (fabs(after) > fabs(before) + TOLERANCE) {
    return VELOCITY_GROWS;
  }
  const bool goes_on = after * before > 0;
  const bool comes_to_rest = fabs(after) <= TOLERANCE && fabs(before) <= CREEPING;
  switch (hit_on(trial, end, axis)) {
  case HIT_NO: return goes_on || comes_to_rest ? VELOCITY_RIGHT : VELOCITY_CHANGES;
  case HIT_YES: return goes_on && fabs(after) > TOLERANCE ? VELOCITY_GOES_ON : VELOCITY_RIGHT;
  default: return VELOCITY_RIGHT;
  }
}

bool velocity_is_wrong(const Trial *trial, Rect end, Vec velocity, Phrase *how) {
  for (LawId law = LAW_RUNS; law <= LAW_NEAR; law++) {
    if (LAWS[law].is_broken(trial, end, how)) {
      return false;
    }
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const char letter = "xy"[axis];
    const Numeral before = number_rounded(trial->move.on[axis], 2);
    const Numeral after = number_rounded(velocity.on[axis], 2);
    switch (velocity_fault_on(trial, end, velocity, axis)) {
    case VELOCITY_GROWS:
      *how = phrase("its velocity on %c grew from %s to %s", letter, before.text, after.text);
      return true;
    case VELOCITY_CHANGES:
      *how = phrase("it hit nothing on %c, but its velocity on %c went from %s to %s", letter,
                    letter, before.text, after.text);
      return true;
    case VELOCITY_GOES_ON:
      *how = phrase("it hit the wall on %c, but its velocity on %c is %s, still into the wall",
                    letter, letter, after.text);
      return true;
    case VELOCITY_RIGHT: break;
    }
  }
  return false;
}
