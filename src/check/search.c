#include "check/search.h"

#include "base/memory.h"
#include "base/number.h"
#include "check/extremes.h"
#include "check/shrink.h"

#include <stdlib.h>

enum { WALK_FRAMES = 12 };

typedef struct {
  int single_moves, walks;
  LawSet laws;
} Plan;

static const Plan PLANS[] = {
    [WORLD_PLAIN] = {2000, 30, FIVE_LAWS | LAW_BIT(RULE_FLUSH)},
    [WORLD_DECIMAL] = {2000, 30, FIVE_LAWS | LAW_BIT(RULE_CLOSE)},
    [WORLD_ANY] = {6000, 60,
                   FIVE_LAWS | LAW_BIT(RULE_CLOSE) | LAW_BIT(NOTE_GAP) | LAW_BIT(NOTE_TUNNELS)},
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

/* A crash or a hang counts even if it needs the calls before it. A call that was given up in haste
 * does not: it may only have been slow. */
static void pursue_fault(Tester *tester, Search *search, const Trial *trial,
                         const Attempt *attempt) {
  Finding *finding = &search->findings[LAW_RUNS];
  if (confirm_smallest(tester, search, trial, LAW_RUNS, false) ||
      confirm(tester, search, trial, LAW_RUNS) ||
      (attempt->result.ending == ENDING_LOOPED && attempt->is_hasty)) {
    return;
  }
  attempt_breaks(attempt, LAW_RUNS, finding);
  finding->earlier_calls = attempt->earlier_calls;
}

/* Returns the laws that the attempt breaks, of those about which the search has more to learn. */
static LawSet laws_broken(const Search *search, const Attempt *attempt) {
  LawSet broken = 0;
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    const bool is_known = search->findings[law].found && search->samples[law].count == MOST_SAMPLES;
    Finding unconfirmed;
    if ((PLANS[search->world.kind].laws & LAW_BIT(law)) && !is_known &&
        attempt_breaks(attempt, law, &unconfirmed)) {
      broken |= LAW_BIT(law);
    }
  }
  return broken;
}

static LawSet laws_found(const Search *search) {
  LawSet found = 0;
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    found |= search->findings[law].found ? LAW_BIT(law) : 0;
  }
  return found;
}

/* Any other failure counts only from a fresh start: a function may rightly remember the box. The
 * attempt is the last frame of `trial`. Returns whether other calls were made. */
static bool pursue(Tester *tester, Search *search, const Trial *trial, const Attempt *attempt,
                   LawSet broken) {
  const LawSet news = broken & ~laws_found(search);
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    if (!(news & LAW_BIT(law))) {
      continue;
    }
    if (attempt->result.ending != ENDING_CAME_BACK) {
      pursue_fault(tester, search, trial, attempt);
    } else if (confirm(tester, search, trial, law)) {
      simplify(tester, search, law);
    }
  }
  return news != 0;
}

/* What other trials have left in static variables can hide one mistake behind another. So each
 * attempt that seems to break a new law is made again from a fresh start, and replaced by that. */
static void repeat_suspects(Tester *tester, const Search *search, Attempt *attempts, int count) {
  Attempt *repeats = memory_alloc(MOST_WIRE_CALLS, sizeof *repeats);
  Attempt *suspects[MOST_WIRE_CALLS];
  int suspect_count = 0;
  for (int i = 0; i < count; i++) {
    if (attempts[i].result.ending == ENDING_CAME_BACK &&
        (laws_broken(search, &attempts[i]) & ~laws_found(search))) {
      repeats[suspect_count] = attempts[i];
      suspects[suspect_count++] = &attempts[i];
    }
  }
  int done = 0;
  while (done < suspect_count && !candidate_is_given_up(tester->candidate)) {
    done += tester_attempt_afresh(tester, repeats + done, suspect_count - done);
  }
  for (int i = 0; i < done; i++) {
    *suspects[i] = repeats[i];
  }
  free(repeats);
}

static void judge_move(Tester *tester, Search *search, int seed, const Attempt *attempt) {
  const LawSet broken = laws_broken(search, attempt);
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    Samples *samples = &search->samples[law];
    if ((broken & LAW_BIT(law)) && samples->count < MOST_SAMPLES) {
      samples->seeds[samples->count++] = seed;
    }
  }
  pursue(tester, search, &attempt->trial, attempt, broken);
}

/* Judges the single moves of `count` seeds. They are made many at a time, since each exchange with
 * a student's process takes longer than most calls. Once a call has failed, it stops when it has
 * spent twice the effort that a right function needs, and returns false. */
static bool try_moves(Tester *tester, Search *search, int first_seed, int count) {
  Attempt *attempts = memory_alloc(MOST_WIRE_CALLS, sizeof *attempts);
  int done = 0;
  tester_restart(tester);
  tester->effort = 0;
  while (done < count && !candidate_is_given_up(tester->candidate) &&
         !(search->findings[LAW_RUNS].found && tester->effort >= 2 * count)) {
    const int wanted = int_min(MOST_WIRE_CALLS, count - done);
    for (int i = 0; i < wanted; i++) {
      attempts[i].trial = world_trial(&search->world, first_seed + done + i);
    }
    const int made = tester_attempt(tester, attempts, wanted);
    repeat_suspects(tester, search, attempts, made);
    for (int i = 0; i < made; i++) {
      judge_move(tester, search, first_seed + done++, &attempts[i]);
    }
  }
  free(attempts);
  return done == count;
}

/* Repeats the move as a game would, and judges each frame. Among tiles, every other walk bounces,
 * so that the box also leaves a wall that it has hit. */
static void walk(Tester *tester, Search *search, int seed) {
  Trial trial = world_trial(&search->world, seed);
  trial.bounces =
      seed % 2 == 1 && search->world.kind < WORLD_ANY && !tester->candidate->form.owns_velocity;
  Attempt attempt = {.trial = trial};
  tester_restart(tester);
  for (; trial.frames <= WALK_FRAMES; trial.frames++) {
    if (tester_attempt(tester, &attempt, 1) == 0 ||
        pursue(tester, search, &trial, &attempt, laws_broken(search, &attempt)) ||
        !attempt_go_on(&attempt, &search->world)) {
      return;
    }
  }
}

void search_world(Tester *tester, Search *search) {
  const Plan plan = PLANS[search->world.kind];
  const bool is_whole =
      try_moves(tester, search, 0, plan.single_moves) &&
      try_moves(tester, search, FIRST_EXTREME_SEED, extremes_count(&search->world));
  for (int i = 0; i < plan.walks && is_whole; i++) {
    walk(tester, search, plan.single_moves + i);
  }
  search->cut_short = !is_whole || candidate_is_given_up(tester->candidate);
}
