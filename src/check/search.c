#include "check/check.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { SINGLE_MOVES = 6000, WALKS = 60, WALK_FRAMES = 12 };

/* Work is counted in calls, not seconds, so that a busy machine finds the same. */
enum {
  RESTART_COST = 20,
  HANG_COST = 300,
  SHRINK_BUDGET = 4000,
  SEARCH_BUDGET = SINGLE_MOVES + 6000,
  /* A call is given up after this long at first, and sooner once one has been. Only a hang that
   * lasts for STUDENT_MILLISECONDS is reported. */
  FIRST_MILLISECONDS = 50,
  HASTY_MILLISECONDS = 2,
};

typedef struct {
  const Candidate *candidate;
  Verdict *verdict;
  int work;
  int calls; /* Since the static variables were fresh. At 0, the next call gets fresh ones. */
  int milliseconds;
} Search;

static void restart(Search *search) {
  search->work += RESTART_COST;
  search->calls = 0;
}

static void make_attempt(Search *search, int milliseconds, Attempt *attempt) {
  attempt->fresh = search->calls == 0;
  attempt->milliseconds = milliseconds;
  candidate_try(search->candidate, attempt);
  search->work += attempt->came_back ? 1 : attempt->hung ? HANG_COST : RESTART_COST;
  search->calls = attempt->came_back ? search->calls + 1 : 0;
  if (attempt->hung) {
    search->milliseconds = HASTY_MILLISECONDS;
  }
}

static bool breaks(const Attempt *attempt, LawId law, Finding *finding) {
  Phrase how;
  if (attempt->came_back ? !LAWS[law].is_broken(&attempt->trial, attempt->end, &how)
                         : law != LAW_RUNS) {
    return false;
  }
  *finding = (Finding){.found = true,
                       .trial = attempt->trial,
                       .start = attempt->trial.box,
                       .end = attempt->end,
                       .came_back = attempt->came_back,
                       .how = attempt->came_back ? how : phrase("%.400s", attempt->fault.text)};
  return true;
}

/* Whether the next frame can be judged: the laws hold for free starts only. */
static bool go_on(Attempt *attempt) {
  attempt->trial.box.x = attempt->end.x;
  attempt->trial.box.y = attempt->end.y;
  return attempt->came_back && trial_starts_free(&attempt->trial);
}

/* Sets the finding only if the trial's last frame breaks the law. */
static bool replay_breaks(Search *search, const Trial *trial, LawId law, int milliseconds,
                          Finding *finding) {
  Attempt attempt = {.trial = *trial};
  make_attempt(search, milliseconds, &attempt);
  for (int frame = 2; frame <= trial->frames; frame++) {
    if (!go_on(&attempt)) {
      return false;
    }
    make_attempt(search, milliseconds, &attempt);
  }
  if (!breaks(&attempt, law, finding)) {
    return false;
  }
  finding->trial = *trial;
  return true;
}

/* As a pane would run it: with fresh static variables and the whole time limit. */
static bool confirm(Search *search, const Trial *trial, LawId law) {
  restart(search);
  return replay_breaks(search, trial, law, STUDENT_MILLISECONDS, &search->verdict->findings[law]);
}

/* Lengths shrink no further than this, at which a picture is still easy to read. */
enum { HANDY_LENGTH = 10, MOST_ROUNDS = 8 };

/* Makes a trial that breaks a law as simple as it can be: few walls, whole numbers, short lengths.
 * Only trials with a free start are tried. Whole numbers stay whole. */
typedef struct {
  Search search; /* A copy, with a budget of its own. */
  LawId law;
  Trial best;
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

static bool keep_if_failing(Shrinker *shrinker, const Trial *trial) {
  Search *search = &shrinker->search;
  if (search->work >= SHRINK_BUDGET || !has_usable_sides(trial) || !trial_starts_free(trial)) {
    return false;
  }
  if (trial->frames > 1) {
    restart(search);
  }
  Finding finding;
  if (!replay_breaks(search, trial, shrinker->law, search->milliseconds, &finding)) {
    return false;
  }
  shrinker->best = *trial;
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
      keep_if_failing(shrinker, &trial);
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
    if (is_simpler(lengths[i], length) && keep_if_failing(shrinker, &trial)) {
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
  return by >= 1 && by < fabs(move) && keep_if_failing(shrinker, &trial);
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
    if (keep_if_failing(shrinker, &trial) || keep_with_shorter_move(shrinker, trial, axis, -by)) {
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

/* For a failure that hangs on exact numbers elsewhere, which a shift of all sides would change. */
static void round_each_number(Shrinker *shrinker, Axis axis) {
  for (int i = -1; i < shrinker->best.wall_count; i++) {
    for (int part = 0; part < 2; part++) {
      Trial trial = shrinker->best;
      Rect *box = i < 0 ? &trial.box : &trial.walls[i];
      double *number = part == 0 ? &box->pos[axis] : &box->size[axis];
      if (decimals_of(*number) > 0) {
        *number = trial_number(round(*number));
        keep_if_failing(shrinker, &trial);
      }
    }
  }
}

static bool confirm_smallest(Search *search, const Trial *trial, LawId law) {
  Shrinker shrinker = {*search, law, *trial, .improved = true};
  shrinker.search.work = 0;
  for (int pass = 0; pass < MOST_ROUNDS && shrinker.improved; pass++) {
    shrinker.improved = false;
    drop_walls(&shrinker);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      shrink_move(&shrinker, axis);
      shrink_lengths(&shrinker, axis);
      round_each_number(&shrinker, axis);
    }
  }
  return confirm(search, &shrinker.best, law);
}

/* A crash or a hang counts even if it needs the calls before it. */
static void pursue_fault(Search *search, const Trial *trial, const Attempt *attempt,
                         int earlier_calls) {
  Finding *finding = &search->verdict->findings[LAW_RUNS];
  if (confirm_smallest(search, trial, LAW_RUNS) || confirm(search, trial, LAW_RUNS)) {
    return;
  }
  if (attempt->hung && attempt->milliseconds < STUDENT_MILLISECONDS) {
    search->milliseconds = STUDENT_MILLISECONDS;
  } else {
    breaks(attempt, LAW_RUNS, finding);
    finding->earlier_calls = earlier_calls;
  }
}

/* Any other failure counts only from a fresh start: a function may rightly remember the box.
 * Returns whether other calls were made. */
static bool pursue(Search *search, const Trial *trial, const Attempt *attempt, int earlier_calls) {
  bool disturbed = false;
  for (LawId law = LAW_RUNS; law <= NOTE_TUNNELS; law++) {
    Finding unconfirmed;
    if (search->verdict->findings[law].found || !breaks(attempt, law, &unconfirmed)) {
      continue;
    }
    disturbed = true;
    if (!attempt->came_back) {
      pursue_fault(search, trial, attempt, earlier_calls);
    } else if (confirm(search, trial, law)) {
      confirm_smallest(search, trial, law);
    }
  }
  return disturbed;
}

/* Repeats the move as a game would, and judges each frame. */
static void walk(Search *search, int seed, int frames) {
  Trial trial = trial_generate(seed, search->candidate->uses_ints);
  Attempt attempt = {.trial = trial};
  for (; trial.frames <= frames; trial.frames++) {
    const int earlier_calls = search->calls;
    make_attempt(search, search->milliseconds, &attempt);
    if (pursue(search, &trial, &attempt, earlier_calls) || !go_on(&attempt)) {
      return;
    }
  }
}

void search_for_failures(const Candidate *candidate, Verdict *verdict) {
  Search search = {.candidate = candidate, .verdict = verdict, .milliseconds = FIRST_MILLISECONDS};
  *verdict = (Verdict){0};
  int seed = 0;
  for (; seed < SINGLE_MOVES && search.work < SEARCH_BUDGET; seed++) {
    walk(&search, seed, 1);
  }
  verdict->cut_short = seed < SINGLE_MOVES && verdict->findings[LAW_RUNS].found;
  for (int i = 0; i < WALKS && !verdict->cut_short; i++) {
    restart(&search);
    walk(&search, SINGLE_MOVES + i, WALK_FRAMES);
  }
}

bool verdict_passes(const Verdict *verdict) {
  for (int law = 0; law < LAW_COUNT; law++) {
    if (verdict->findings[law].found) {
      return false;
    }
  }
  return true;
}
