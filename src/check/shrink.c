#include "check/shrink.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

/* Lengths shrink no further than this, at which a picture is still easy to read. */
enum { HANDY_LENGTH = 10, MOST_ROUNDS = 8, SHRINK_BUDGET = 4000 };

/* Only trials of the same world are tried. Whole numbers stay whole. */
typedef struct {
  Tester *tester; /* Shrinking counts its effort from 0, and then puts it back. */
  const World *world;
  LawId law;
  bool restarts;
  Trial best;
  bool improved;
} Shrinker;

static bool keep_if_failing(Shrinker *shrinker, Trial trial) {
  Tester *tester = shrinker->tester;
  if (tester->effort >= SHRINK_BUDGET || !world_admits(shrinker->world, &trial)) {
    return false;
  }
  if (trial.frames > 1 || shrinker->restarts) {
    tester_restart(tester);
  }
  Finding finding;
  if (!tester_replay(tester, shrinker->world, &trial, shrinker->law, &finding)) {
    return false;
  }
  shrinker->best = trial;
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
    trial.move.on[axis] = trial_number(copysign(lengths[i], move));
    if (is_simpler(lengths[i], length) && keep_if_failing(shrinker, trial)) {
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
static bool keep_with_shorter_move(Shrinker *shrinker, Trial trial, Axis axis, double by) {
  const double move = trial.move.on[axis];
  trial.move.on[axis] = trial_number(copysign(fabs(move) - by, move));
  return by >= 1 && by < fabs(move) && keep_if_failing(shrinker, trial);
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
    const Trial trial = with_sides_shifted(&shrinker->best, axis, end, by);
    if (keep_if_failing(shrinker, trial) || keep_with_shorter_move(shrinker, trial, axis, -by)) {
      return trial_number(end + by);
    }
  }
  return end;
}

static void shrink_lengths(Shrinker *shrinker, Axis axis) {
  double start = 0;
  double end = next_side(&shrinker->best, axis, -INFINITY);
  while (end < INFINITY) {
    start = shrink_stretch(shrinker, axis, start, end);
    end = next_side(&shrinker->best, axis, start);
  }
}

/* A box or a wall of 1 px is hard to see beside one of 30. */
static void widen_slivers(Shrinker *shrinker, Axis axis) {
  for (int i = -1; i < shrinker->best.wall_count; i++) {
    const Rect sliver = i < 0 ? shrinker->best.box : shrinker->best.walls[i];
    const double by = ceil(HANDY_LENGTH - sliver.size[axis]);
    Trial trial =
        with_sides_shifted(&shrinker->best, axis, trial_number(rect_end(sliver, axis)), by);
    if (by > 0 && !keep_if_failing(shrinker, trial) && trial.move.on[axis] != 0) {
      trial.move.on[axis] = trial_number(trial.move.on[axis] + copysign(by, trial.move.on[axis]));
      keep_if_failing(shrinker, trial);
    }
  }
}

/* For a failure that hangs on exact numbers elsewhere, which a shift of all sides would change. */
static void round_each_number(Shrinker *shrinker, Axis axis) {
  for (int i = -1; i < shrinker->best.wall_count; i++) {
    for (int part = 0; part < 2; part++) {
      Trial trial = shrinker->best;
      Rect *box = i < 0 ? &trial.box : &trial.walls[i];
      double *number = part == 0 ? &box->pos[axis] : &box->size[axis];
      if (decimals_of(*number) > 0) {
        *number = trial_number(round(*number));
        keep_if_failing(shrinker, trial);
      }
    }
  }
}

/* Among tiles, the walls keep their size, and the other numbers are made handy in place of small.
 */

typedef enum { PART_MOVE, PART_SIZE, PART_PLACE } BoxPart;

/* A new size leaves the side that faces the first wall where it is. */
static Trial with_part(const Trial *original, BoxPart part, Axis axis, double value) {
  Trial trial = *original;
  Rect *box = &trial.box;
  if (part == PART_MOVE) {
    trial.move.on[axis] = value;
  } else if (part == PART_PLACE) {
    box->pos[axis] = value;
  } else {
    const bool is_before = trial.wall_count > 0 && box->pos[axis] < trial.walls[0].pos[axis];
    box->pos[axis] = trial_number(box->pos[axis] + (is_before ? box->size[axis] - value : 0));
    box->size[axis] = value;
  }
  return trial;
}

/* Takes the first value with which the trial still fails, or else `now` with fewer decimals. */
static void choose(Shrinker *shrinker, BoxPart part, Axis axis, double now, const double *values,
                   int count) {
  const double rounded[] = {round(now), floor(now) + 0.5, round(now * 10) / 10};
  for (int i = 0; i < count + COUNT_OF(rounded); i++) {
    const double value = trial_number(i < count ? values[i] : rounded[i - count]);
    if (value == now || keep_if_failing(shrinker, with_part(&shrinker->best, part, axis, value))) {
      return;
    }
  }
}

static void tidy_box(Shrinker *shrinker, Axis axis) {
  const Trial *best = &shrinker->best;
  const double way = copysign(1, best->move.on[axis]);
  const double moves[] = {0, 10 * way, 8 * way, 6 * way, 4 * way};
  choose(shrinker, PART_MOVE, axis, best->move.on[axis], moves, COUNT_OF(moves));
  const double sizes[] = {20, 30, 12};
  choose(shrinker, PART_SIZE, axis, best->box.size[axis], sizes, COUNT_OF(sizes));
  const Rect wall = best->wall_count > 0 ? best->walls[0] : rect(80, 80, 0, 0);
  const double before = wall.pos[axis] - best->box.size[axis];
  const double after = rect_end(wall, axis);
  const double places[] = {
      floor(wall.pos[axis]) + 20, floor(before) - 4, ceil(after) + 4,  before,          after,
      floor(wall.pos[axis]) - 10, floor(after) - 10, ceil(before) + 2, floor(after) - 2};
  choose(shrinker, PART_PLACE, axis, best->box.pos[axis], places, COUNT_OF(places));
}

/* The first wall goes to the third line of the grid: onto it, or as near as still fails. */
static void tidy_tiles(Shrinker *shrinker, Axis axis) {
  const double place = shrinker->best.walls[0].pos[axis];
  const double places[] = {2 * TILE, 2 * TILE + 0.5, 2 * TILE + fmod(place, 1),
                           2 * TILE + fmod(place, TILE)};
  for (int i = 0; i < COUNT_OF(places) && trial_number(places[i]) != place; i++) {
    if (keep_if_failing(shrinker, trial_shifted(&shrinker->best, axis, places[i] - place))) {
      return;
    }
  }
}

static void shrink_on(Shrinker *shrinker, Axis axis) {
  if (shrinker->world->kind == WORLD_ANY) {
    shrink_move(shrinker, axis);
    shrink_lengths(shrinker, axis);
    round_each_number(shrinker, axis);
    return;
  }
  if (shrinker->world->kind != WORLD_GAME && shrinker->best.wall_count > 0) {
    tidy_tiles(shrinker, axis);
  }
  tidy_box(shrinker, axis);
}

Trial shrink(Tester *tester, const World *world, const Trial *trial, LawId law, bool restarts) {
  Shrinker shrinker = {tester, world, law, restarts, *trial, .improved = true};
  const int effort_before = tester->effort;
  tester->effort = 0;
  for (int pass = 0; pass < MOST_ROUNDS && shrinker.improved; pass++) {
    shrinker.improved = false;
    if (world->kind != WORLD_GAME) {
      drop_walls(&shrinker);
    }
    shrink_on(&shrinker, AXIS_X);
    shrink_on(&shrinker, AXIS_Y);
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y && world->kind == WORLD_ANY; axis++) {
    widen_slivers(&shrinker, axis);
  }
  tester->effort = effort_before;
  return shrinker.best;
}
