#include "check/shrink.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum {
  /* A long length shrinks to this many px, at which a picture is still easy to read. */
  HANDY_LENGTH = 10,
  MOST_ROUNDS = 8,      /* Every way to shrink is tried at most this many times. */
  SHRINK_BUDGET = 4000, /* Shrinking stops once it has cost this much effort. */
};

/* A Shrinker tries only trials of the same set, and whole numbers stay whole. */
typedef struct {
  Candidate *candidate; /* Shrinking counts the candidate's effort from 0, and then restores it. */
  const TrialSet *set;
  LawId law;
  bool restarts;
  Trial best;    /* This is the simplest trial so far that breaks the law. */
  bool improved; /* `best` has changed in this round. */
} Shrinker;

/* Tries a changed trial. If it still breaks the law, it becomes the best one and this returns
 * true. */
static bool keep_if_failing(Shrinker *shrinker, Trial trial) {
  Candidate *candidate = shrinker->candidate;
  if (candidate->effort >= SHRINK_BUDGET || !trial_set_admits(shrinker->set, &trial)) {
    return false;
  }
  if (trial.frames > 1 || shrinker->restarts) {
    candidate_restart(candidate);
  }
  Finding finding;
  if (!finding_replay(candidate, shrinker->set, &trial, shrinker->law, &finding)) {
    return false;
  }
  shrinker->best = trial;
  shrinker->improved = true;
  return true;
}

static int decimals_of(double value) {
  if (value == round(value)) {
    return 0;
  }
  return value == round(value * 10) / 10 ? 1 : 2;
}

/* A number is simpler if it has fewer decimals, or as many and is nearer to 0. */
static bool is_simpler(double value, double than) {
  if (decimals_of(value) != decimals_of(than)) {
    return decimals_of(value) < decimals_of(than);
  }
  return fabs(value) < fabs(than);
}

/* Takes away the walls that the failure does not need: first all at once, then by halves, and so on
 * down to one at a time. */
static void drop_walls(Shrinker *shrinker) {
  for (int count = shrinker->best.wall_count; count > 0; count /= 2) {
    for (int first = shrinker->best.wall_count - count; first >= 0; first -= count) {
      Trial trial = shrinker->best;
      trial.wall_count -= count;
      memmove(&trial.walls[first], &trial.walls[first + count],
              (size_t)(trial.wall_count - first) * sizeof(Rect));
      keep_if_failing(shrinker, trial);
    }
  }
}

static void shrink_move(Shrinker *shrinker, Axis axis) {
  const double move = shrinker->best.move.on[axis];
  const double length = fabs(move);
  const double lengths[] = {
      0, 1, floor(length / 2), ceil(length) - 1, ceil(length), 0.5, round(length * 10) / 10};
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    Trial trial = shrinker->best;
    trial.move.on[axis] = trial_round(copysign(lengths[i], move));
    if (is_simpler(lengths[i], length) && keep_if_failing(shrinker, trial)) {
      return;
    }
  }
}

/* Returns the coordinate of the first side of the box or of a wall that lies past `after`, or
 * INFINITY if there is none. */
static double next_side(const Trial *trial, Axis axis, double after) {
  double next = INFINITY;
  for (int i = -1; i < trial->wall_count; i++) {
    /* The index -1 stands for the box, here and below. */
    const Rect box = i < 0 ? trial->box : trial->walls[i];
    const double side = box.pos[axis] > after ? box.pos[axis] : trial_round(rect_end(box, axis));
    if (side > after) {
      next = fmin(next, side);
    }
  }
  return next;
}

/* Returns a copy in which every side at `from` or beyond is moved `by` px. So what touches still
 * touches. */
static Trial with_sides_shifted(const Trial *original, Axis axis, double from, double by) {
  Trial trial = *original;
  for (int i = -1; i < trial.wall_count; i++) {
    Rect *box = i < 0 ? &trial.box : &trial.walls[i];
    if (box->pos[axis] >= from) {
      box->pos[axis] = trial_round(box->pos[axis] + by);
    } else if (trial_round(rect_end(*box, axis)) >= from) {
      box->size[axis] = trial_round(box->size[axis] + by);
    }
  }
  return trial;
}

/* Tries the trial with its move `by` px shorter. That keeps a failure alive when a stretch that the
 * box has to cross has been shortened by as much. */
static bool keep_with_shorter_move(Shrinker *shrinker, Trial trial, Axis axis, double by) {
  const double move = trial.move.on[axis];
  trial.move.on[axis] = trial_round(copysign(fabs(move) - by, move));
  return by >= 1 && by < fabs(move) && keep_if_failing(shrinker, trial);
}

/* Shortens the stretch from `start` to the side at `end`. Returns where that side is then. */
static double shrink_stretch(Shrinker *shrinker, Axis axis, double start, double end) {
  const double length = trial_round(end - start);
  const double lengths[] = {length >= 0 && length < HANDY_LENGTH ? 0 : HANDY_LENGTH,
                            trial_round(HANDY_LENGTH + length - floor(length)),
                            fmax(HANDY_LENGTH, floor(length / 2)),
                            floor(length),
                            ceil(length),
                            round(length * 10) / 10};
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    const double by = lengths[i] - length;
    if (!is_simpler(lengths[i], length) && !(length < 0 && i == 0)) {
      continue;
    }
    const Trial trial = with_sides_shifted(&shrinker->best, axis, end, by);
    if (keep_if_failing(shrinker, trial) || keep_with_shorter_move(shrinker, trial, axis, -by)) {
      return trial_round(end + by);
    }
  }
  return end;
}

/* Shortens each stretch between two neighbouring sides in turn, starting with the one from 0 to the
 * first side. */
static void shrink_lengths(Shrinker *shrinker, Axis axis) {
  double start = 0;
  double end = next_side(&shrinker->best, axis, -INFINITY);
  while (end < INFINITY) {
    start = shrink_stretch(shrinker, axis, start, end);
    end = next_side(&shrinker->best, axis, start);
  }
}

/* Widens the box and the walls to HANDY_LENGTH where the trial then still fails. A sliver of 1 px
 * is hard to see beside a rectangle of 30. */
static void widen_slivers(Shrinker *shrinker, Axis axis) {
  for (int i = -1; i < shrinker->best.wall_count; i++) {
    const Rect sliver = i < 0 ? shrinker->best.box : shrinker->best.walls[i];
    const double by = ceil(HANDY_LENGTH - sliver.size[axis]);
    Trial trial =
        with_sides_shifted(&shrinker->best, axis, trial_round(rect_end(sliver, axis)), by);
    if (by > 0 && !keep_if_failing(shrinker, trial) && trial.move.on[axis] != 0) {
      trial.move.on[axis] = trial_round(trial.move.on[axis] + copysign(by, trial.move.on[axis]));
      keep_if_failing(shrinker, trial);
    }
  }
}

/* Rounds each position and size by itself. That helps where the failure depends on exact numbers
 * elsewhere, which a shift of all the sides would change. */
static void round_each_number(Shrinker *shrinker, Axis axis) {
  for (int i = -1; i < shrinker->best.wall_count; i++) {
    for (int part = 0; part < 2; part++) {
      Trial trial = shrinker->best;
      Rect *box = i < 0 ? &trial.box : &trial.walls[i];
      double *number = part == 0 ? &box->pos[axis] : &box->size[axis];
      if (decimals_of(*number) > 0) {
        *number = trial_round(round(*number));
        keep_if_failing(shrinker, trial);
      }
    }
  }
}

/* Among tiles and in a game, the walls keep their size. The functions below give the box handy
 * numbers, such as 20, instead of small ones. */

typedef enum { BOX_MOVE, BOX_SIZE, BOX_POSITION } BoxPart;

/* Returns a copy in which one number of the box is `value`. A new size leaves the side that faces
 * the first wall where it is. */
static Trial with_part(const Trial *original, BoxPart part, Axis axis, double value) {
  Trial trial = *original;
  Rect *box = &trial.box;
  if (part == BOX_MOVE) {
    trial.move.on[axis] = value;
  } else if (part == BOX_POSITION) {
    box->pos[axis] = value;
  } else {
    const bool is_before = trial.wall_count > 0 && box->pos[axis] < trial.walls[0].pos[axis];
    const double shift = is_before ? box->size[axis] - value : 0;
    box->pos[axis] = trial_round(box->pos[axis] + shift);
    box->size[axis] = value;
  }
  return trial;
}

/* Gives a part of the box the first of the values with which the trial still fails, or else its
 * value `now` with fewer decimals. The search ends at a value that the part has already. */
static void choose(Shrinker *shrinker, BoxPart part, Axis axis, double now, const double *values,
                   int count) {
  const double rounded[] = {round(now), floor(now) + 0.5, round(now * 10) / 10};
  for (int i = 0; i < count + COUNT_OF(rounded); i++) {
    const double value = trial_round(i < count ? values[i] : rounded[i - count]);
    if (value == now || keep_if_failing(shrinker, with_part(&shrinker->best, part, axis, value))) {
      return;
    }
  }
}

/* Chooses the box's move, size and position on one axis. Each list has its handiest value first. */
static void tidy_box(Shrinker *shrinker, Axis axis) {
  const Trial *best = &shrinker->best;
  const double way = copysign(1, best->move.on[axis]);
  const double moves[] = {0, 10 * way, 8 * way, 6 * way, 4 * way};
  choose(shrinker, BOX_MOVE, axis, best->move.on[axis], moves, COUNT_OF(moves));
  const double sizes[] = {20, 30, 12};
  choose(shrinker, BOX_SIZE, axis, best->box.size[axis], sizes, COUNT_OF(sizes));
  /* With no wall, a point stands in for one, so that the box comes to lie at (100, 100). */
  const Rect wall = best->wall_count > 0 ? best->walls[0] : rect(80, 80, 0, 0);
  const double before = wall.pos[axis] - best->box.size[axis];
  const double after = rect_end(wall, axis);
  /* The box is tried in line with the wall, a little way from it, touching it, and at a corner. */
  const double positions[] = {
      floor(wall.pos[axis]) + 20, floor(before) - 4, ceil(after) + 4,  before,          after,
      floor(wall.pos[axis]) - 10, floor(after) - 10, ceil(before) + 2, floor(after) - 2};
  choose(shrinker, BOX_POSITION, axis, best->box.pos[axis], positions, COUNT_OF(positions));
}

/* Shifts the whole trial so that its first wall lies on the third line of the grid, or as near to
 * that line as still fails. */
static void tidy_tiles(Shrinker *shrinker, Axis axis) {
  const double position = shrinker->best.walls[0].pos[axis];
  const double positions[] = {2 * TILE, 2 * TILE + 0.5, 2 * TILE + fmod(position, 1),
                              2 * TILE + fmod(position, TILE)};
  for (int i = 0; i < COUNT_OF(positions) && trial_round(positions[i]) != position; i++) {
    if (keep_if_failing(shrinker, trial_shifted(&shrinker->best, axis, positions[i] - position))) {
      return;
    }
  }
}

static void shrink_on(Shrinker *shrinker, Axis axis) {
  if (shrinker->set->kind == TRIALS_ANY) {
    shrink_move(shrinker, axis);
    shrink_lengths(shrinker, axis);
    round_each_number(shrinker, axis);
    return;
  }
  if (shrinker->set->kind != TRIALS_GAME && shrinker->best.wall_count > 0) {
    tidy_tiles(shrinker, axis);
  }
  tidy_box(shrinker, axis);
}

Trial shrink_trial(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                   bool restarts) {
  Shrinker shrinker = {candidate, set, law, restarts, *trial, .improved = true};
  const int effort_before = candidate->effort;
  candidate->effort = 0;
  for (int pass = 0; pass < MOST_ROUNDS && shrinker.improved; pass++) {
    shrinker.improved = false;
    if (set->kind != TRIALS_GAME) {
      drop_walls(&shrinker);
    }
    shrink_on(&shrinker, AXIS_X);
    shrink_on(&shrinker, AXIS_Y);
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y && set->kind == TRIALS_ANY; axis++) {
    widen_slivers(&shrinker, axis);
  }
  candidate->effort = effort_before;
  return shrinker.best;
}
