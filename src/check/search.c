#include "check/search.h"

#include "check/shrink.h"

enum { WALK_FRAMES = 12 };

typedef struct {
  int single_moves, walks;
  LawSet laws;
} Plan;

static const Plan PLANS[] = {
    [WORLD_PLAIN] = {2000, 30, FIVE_LAWS | LAW_BIT(RULE_FLUSH)},
    [WORLD_DECIMAL] = {2000, 30, FIVE_LAWS},
    [WORLD_ANY] = {6000, 60, FIVE_LAWS | LAW_BIT(NOTE_GAP) | LAW_BIT(NOTE_TUNNELS)},
    [WORLD_GAME] = {6000, 60, FIVE_LAWS | LAW_BIT(NOTE_GAP) | LAW_BIT(NOTE_TUNNELS)}};

static bool confirm(Tester *tester, Search *search, const Trial *trial, LawId law) {
  return tester_confirm(tester, &search->world, trial, law, &search->findings[law]);
}

static bool confirm_smallest(Tester *tester, Search *search, const Trial *trial, LawId law,
                             bool restarts) {
  const Trial smallest = shrink(tester, &search->world, trial, law, restarts);
  return confirm(tester, search, &smallest, law);
}

/* What earlier calls leave in static variables can lead the quick way astray. */
static void simplify(Tester *tester, Search *search, LawId law) {
  enum { FEW_WALLS = 2 };
  const Trial *found = &search->findings[law].trial;
  if (!confirm_smallest(tester, search, found, law, false) || found->wall_count > FEW_WALLS) {
    confirm_smallest(tester, search, found, law, true);
  }
}

/* A crash or a hang counts even if it needs the calls before it. */
static void pursue_fault(Tester *tester, Search *search, const Trial *trial, const Attempt *attempt,
                         int earlier_calls) {
  Finding *finding = &search->findings[LAW_RUNS];
  if (confirm_smallest(tester, search, trial, LAW_RUNS, false) ||
      confirm(tester, search, trial, LAW_RUNS)) {
    return;
  }
  if (attempt->outcome.hung && attempt->milliseconds < STUDENT_MILLISECONDS) {
    tester->milliseconds = STUDENT_MILLISECONDS;
  } else {
    attempt_breaks(attempt, LAW_RUNS, finding);
    finding->earlier_calls = earlier_calls;
  }
}

/* Any other failure counts only from a fresh start: a function may rightly remember the box.
 * Returns whether other calls were made. */
static bool pursue(Tester *tester, Search *search, int seed, const Trial *trial,
                   const Attempt *attempt, int earlier_calls) {
  bool disturbed = false;
  for (LawId law = LAW_RUNS; law <= RULE_FLUSH; law++) {
    Samples *samples = &search->samples[law];
    Finding unconfirmed;
    if (!(PLANS[search->world.kind].laws & LAW_BIT(law)) ||
        (search->findings[law].found && samples->count == MOST_SAMPLES) ||
        !attempt_breaks(attempt, law, &unconfirmed)) {
      continue;
    }
    if (trial->frames == 1 && samples->count < MOST_SAMPLES) {
      samples->seeds[samples->count++] = seed;
    }
    if (search->findings[law].found) {
      continue;
    }
    disturbed = true;
    if (!attempt->outcome.came_back) {
      pursue_fault(tester, search, trial, attempt, earlier_calls);
    } else if (confirm(tester, search, trial, law)) {
      simplify(tester, search, law);
    }
  }
  return disturbed;
}

/* Repeats the move as a game would, and judges each frame. Among tiles, every other walk bounces,
 * so that the box also leaves a wall that it has hit. */
static void walk(Tester *tester, Search *search, int seed, int frames) {
  Trial trial = world_trial(&search->world, seed);
  trial.bounces = frames > 1 && seed % 2 == 1 && search->world.kind < WORLD_ANY &&
                  !tester->candidate->form.owns_velocity;
  Attempt attempt = {.trial = trial};
  for (; trial.frames <= frames; trial.frames++) {
    const int earlier_calls = tester->calls;
    if (!tester_attempt(tester, &attempt) ||
        pursue(tester, search, seed, &trial, &attempt, earlier_calls) ||
        !attempt_go_on(&attempt, &search->world)) {
      return;
    }
  }
}

void search_world(Tester *tester, Search *search) {
  const Plan plan = PLANS[search->world.kind];
  tester->work = tester->calls = 0;
  int seed = 0;
  for (; seed < plan.single_moves && tester->work < 2 * plan.single_moves; seed++) {
    walk(tester, search, seed, 1);
  }
  search->cut_short = seed < plan.single_moves && search->findings[LAW_RUNS].found;
  for (int i = 0; i < plan.walks && !search->cut_short; i++) {
    tester_restart(tester);
    walk(tester, search, plan.single_moves + i, WALK_FRAMES);
  }
  search->cut_short |= tester->is_out_of_time;
}
