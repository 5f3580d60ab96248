#include "check/shrink.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

/* Lengths shrink no further than this, at which a picture is still easy to read. */
enum { HANDY_LENGTH = 10, MOST_ROUNDS = 8 };

typedef struct {
  Trial *best;
  StillFails *still_fails;
  void *context;
  bool improved;
} Shrinker;

static bool has_usable_sides(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (fmin(trial->walls[i].w, trial->walls[i].h) < 1) {
      return false;
    }
  }
  return fmin(trial->box.w, trial->box.h) >= 1;
}

static bool attempt(Shrinker *shrinker, const Trial *trial) {
  if (!has_usable_sides(trial) || !trial_starts_free(trial) ||
      !shrinker->still_fails(trial, shrinker->context)) {
    return false;
  }
  *shrinker->best = *trial;
  shrinker->improved = true;
  return true;
}

static int decimals_of(double value) {
  return value == round(value) ? 0 : value == round(value * 10) / 10 ? 1 : 2;
}

static bool is_simpler(double value, double than) {
  return decimals_of(value) != decimals_of(than) ? decimals_of(value) < decimals_of(than)
                                                 : fabs(value) < fabs(than);
}

static void drop_walls(Shrinker *shrinker) {
  for (int count = shrinker->best->wall_count; count > 0; count /= 2) {
    for (int first = shrinker->best->wall_count - count; first >= 0; first -= count) {
      Trial trial = *shrinker->best;
      trial.wall_count -= count;
      memmove(&trial.walls[first], &trial.walls[first + count],
              (size_t)(trial.wall_count - first) * sizeof(Rect));
      attempt(shrinker, &trial);
    }
  }
}

static void shrink_move(Shrinker *shrinker, Axis axis) {
  const double move = shrinker->best->move.on[axis];
  const double length = fabs(move);
  const double lengths[] = {
      0, 1, floor(length / 2), ceil(length) - 1, ceil(length), 0.5, round(length * 10) / 10};
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    Trial trial = *shrinker->best;
    trial.move.on[axis] = trial_number(copysign(lengths[i], move));
    if (is_simpler(lengths[i], length) && attempt(shrinker, &trial)) {
      return;
    }
  }
}

/* The first side of any rectangle that lies past `after`, or infinity. */
static double next_side(const Trial *trial, Axis axis, double after) {
  double next = INFINITY;
  for (int i = -1; i < trial->wall_count; i++) {
    const Rect box = i < 0 ? trial->box : trial->walls[i];
    const double side = box.pos[axis] > after ? box.pos[axis] : trial_number(rect_end(box, axis));
    next = side > after ? fmin(next, side) : next;
  }
  return next;
}

/* Moves every side from `from` on, so that what touches still touches. */
static Trial with_sides_shifted(const Trial *original, Axis axis, double from, double by) {
  Trial trial = *original;
  for (int i = -1; i < trial.wall_count; i++) {
    Rect *box = i < 0 ? &trial.box : &trial.walls[i];
    if (box->pos[axis] >= from) {
      box->pos[axis] = trial_number(box->pos[axis] + by);
    } else if (trial_number(rect_end(*box, axis)) >= from) {
      box->size[axis] = trial_number(box->size[axis] + by);
    }
  }
  return trial;
}

/* For a stretch that the box has to cross. */
static bool attempt_with_shorter_move(Shrinker *shrinker, Trial trial, Axis axis, double by) {
  const double move = trial.move.on[axis];
  trial.move.on[axis] = trial_number(copysign(fabs(move) - by, move));
  return by >= 1 && by < fabs(move) && attempt(shrinker, &trial);
}

/* Shortens the stretch from `start` to the side at `end`. Returns where that side is then. */
static double shrink_stretch(Shrinker *shrinker, Axis axis, double start, double end) {
  const double length = trial_number(end - start);
  const double lengths[] = {length >= 0 && length < HANDY_LENGTH ? 0 : HANDY_LENGTH,
                            trial_number(HANDY_LENGTH + length - floor(length)),
                            fmax(HANDY_LENGTH, floor(length / 2)),
                            floor(length),
                            ceil(length),
                            round(length * 10) / 10};
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    const double by = lengths[i] - length;
    if (!is_simpler(lengths[i], length) && !(length < 0 && i == 0)) {
      continue;
    }
    const Trial trial = with_sides_shifted(shrinker->best, axis, end, by);
    if (attempt(shrinker, &trial) || attempt_with_shorter_move(shrinker, trial, axis, -by)) {
      return trial_number(end + by);
    }
  }
  return end;
}

static void shrink_lengths(Shrinker *shrinker, Axis axis) {
  double start = 0;
  double end = next_side(shrinker->best, axis, -INFINITY);
  while (end < INFINITY) {
    start = shrink_stretch(shrinker, axis, start, end);
    end = next_side(shrinker->best, axis, start);
  }
}

/* For a failure that hangs on exact numbers elsewhere, which a shift of all sides would change. */
static void round_each_number(Shrinker *shrinker, Axis axis) {
  for (int i = -1; i < shrinker->best->wall_count; i++) {
    for (int part = 0; part < 2; part++) {
      Trial trial = *shrinker->best;
      Rect *box = i < 0 ? &trial.box : &trial.walls[i];
      double *number = part == 0 ? &box->pos[axis] : &box->size[axis];
      if (decimals_of(*number) > 0) {
        *number = trial_number(round(*number));
        attempt(shrinker, &trial);
      }
    }
  }
}

void trial_shrink(Trial *trial, StillFails *still_fails, void *context) {
  Shrinker shrinker = {trial, still_fails, context, .improved = true};
  for (int pass = 0; pass < MOST_ROUNDS && shrinker.improved; pass++) {
    shrinker.improved = false;
    drop_walls(&shrinker);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      shrink_move(&shrinker, axis);
      shrink_lengths(&shrinker, axis);
      round_each_number(&shrinker, axis);
    }
  }
}
