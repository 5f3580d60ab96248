#include "check/search.h"

#include "base/memory.h"
#include "base/number.h"
#include "check/extremes.h"
#include "check/shrink.h"

#include <stdlib.h>

/* A walk repeats a trial's move for this many frames, as a game would. */
enum { WALK_FRAMES = 12 };

/* Most functions look at every wall that they are given, so all trials of a large map would take
 * many seconds. A game is large if it has more than MOST_PLAIN_WALLS. Its trials are made in full
 * only until their calls have had FULL_WALLS walls for each trial of the plan. The others are first
 * made briefly, with only the near walls, and in full only if they then seem to break a law. */
enum { MOST_PLAIN_WALLS = MAX_WALLS + EDGE_COUNT, FULL_WALLS = 600 };

/* A function may rightly need all of its game's walls, and so fail in brief calls alone. Once this
 * many brief moves have raised an alarm, the rest are made in full. */
enum { MOST_ALARMS = 32 };

/* PLANS says what a search does in each kind of trial set. */
static const struct {
  int single_moves; /* This many random trials of one frame are tried. */
  int walks;        /* This many more are tried as walks. */
} PLANS[] = {[TRIALS_PLAIN] = {2000, 30},
             [TRIALS_DECIMAL] = {2000, 30},
             [TRIALS_ANY] = {6000, 60},
             [TRIALS_GAME] = {6000, 60}};

Trial search_trial(const TrialSet *set, int seed) {
  if (seed >= FIRST_EXTREME_SEED) {
    Trial extreme = extremes_trial(set, seed - FIRST_EXTREME_SEED);
    if (trial_set_admits(set, &extreme)) {
      return extreme;
    }
  }
  return trial_set_draw(set, seed);
}

/* Returns whether the trial breaks the law from a fresh start. If so, it becomes the search's
 * finding for that law. */
static bool confirm(Candidate *candidate, Search *search, const Trial *trial, LawId law) {
  return finding_confirm(candidate, &search->set, trial, law, &search->findings[law]);
}

static bool confirm_smallest(Candidate *candidate, Search *search, const Trial *trial, LawId law,
                             bool restarts) {
  const Trial smallest = shrink_trial(candidate, &search->set, trial, law, restarts);
  return confirm(candidate, search, &smallest, law);
}

/* Shrinks the law's finding. The quick way makes no restarts, so what earlier calls leave in static
 * variables can lead it astray. If its result is not confirmed or still has many walls, the slow
 * way is taken too. */
static void simplify(Candidate *candidate, Search *search, LawId law) {
  enum { FEW_WALLS = 2 };
  const Trial *found = &search->findings[law].trial;
  if (!confirm_smallest(candidate, search, found, law, false) || found->wall_count > FEW_WALLS) {
    confirm_smallest(candidate, search, found, law, true);
  }
}

/* Makes a finding of a call that did not come back. A crash or a hang counts even if it needs the
 * calls before it. A hasty call that was cut off does not, since it may only have been slow. */
static void pursue_fault(Candidate *candidate, Search *search, const Trial *trial,
                         const Attempt *attempt) {
  Finding *finding = &search->findings[LAW_RUNS];
  if (confirm_smallest(candidate, search, trial, LAW_RUNS, false) ||
      confirm(candidate, search, trial, LAW_RUNS) ||
      (attempt->result.ending == ENDING_LOOPED && attempt->is_hasty)) {
    return;
  }
  attempt_breaks(attempt, LAW_RUNS, finding);
  finding->earlier_calls = attempt->earlier_calls;
}

/* Returns the laws that have a finding and all their failing seeds. */
static LawSet laws_known(const Search *search) {
  LawSet known = 0;
  for (LawId law = LAW_RUNS; law <= RULE_VELOCITY; law++) {
    if (search->findings[law].found && search->failing_seed_counts[law] == MOST_FAILING_SEEDS) {
      known |= LAW_BIT(law);
    }
  }
  return known;
}

/* Returns the laws that the attempt breaks, of those about which the search has more to learn. */
static LawSet laws_broken(const Search *search, const Attempt *attempt) {
  return attempt_broken_laws(attempt, search->laws & ~laws_known(search));
}

static LawSet laws_found(const Search *search) {
  LawSet found = 0;
  for (LawId law = LAW_RUNS; law <= RULE_VELOCITY; law++) {
    if (search->findings[law].found) {
      found |= LAW_BIT(law);
    }
  }
  return found;
}

static bool breaks_new_law(const Search *search, const Attempt *attempt) {
  return (laws_broken(search, attempt) & ~laws_found(search)) != 0;
}

/* Seeks a finding for each law in `broken` that has none yet. The attempt is the last frame of
 * `trial`. A call that came back counts only if it fails from a fresh start too, since a function
 * may rightly remember the box. */
static void pursue(Candidate *candidate, Search *search, const Trial *trial, const Attempt *attempt,
                   LawSet broken) {
  const LawSet newly_broken = broken & ~laws_found(search);
  for (LawId law = LAW_RUNS; law <= RULE_VELOCITY; law++) {
    if (!(newly_broken & LAW_BIT(law))) {
      continue;
    }
    if (attempt->result.ending != ENDING_RETURNED) {
      pursue_fault(candidate, search, trial, attempt);
    } else if (confirm(candidate, search, trial, law)) {
      simplify(candidate, search, law);
    }
  }
}

/* What other trials have left in static variables can hide one mistake behind another. So each
 * attempt that seems to break a new law is made again from a fresh start, and replaced by that. */
static void repeat_suspects(Candidate *candidate, const Search *search, Attempt *attempts,
                            int count) {
  Attempt *repeats = memory_alloc(MOST_WIRE_CALLS, sizeof *repeats);
  int suspects[MOST_WIRE_CALLS] = {0};
  int suspect_count = 0;
  for (int i = 0; i < count; i++) {
    if (attempts[i].result.ending == ENDING_RETURNED && breaks_new_law(search, &attempts[i])) {
      repeats[suspect_count] = attempts[i];
      suspects[suspect_count++] = i;
    }
  }
  int done = 0;
  while (done < suspect_count && !candidate_is_given_up(candidate)) {
    done += candidate_attempt_afresh(candidate, repeats + done, suspect_count - done);
  }
  for (int i = 0; i < done; i++) {
    attempts[suspects[i]] = repeats[i];
  }
  free(repeats);
}

static void judge_move(Candidate *candidate, Search *search, int seed, const Attempt *attempt) {
  const LawSet broken = laws_broken(search, attempt);
  progress_note(&search->progress, attempt, broken, laws_known(search));
  for (LawId law = LAW_RUNS; law <= RULE_VELOCITY; law++) {
    int *count = &search->failing_seed_counts[law];
    if ((broken & LAW_BIT(law)) && *count < MOST_FAILING_SEEDS) {
      search->failing_seeds[law][*count] = seed;
      (*count)++;
    }
  }
  pursue(candidate, search, &attempt->trial, attempt, broken);
}

/* Judges the single moves of `count` seeds, and returns whether it got through them all. They are
 * made many at a time, since each exchange with a student's process takes longer than most calls.
 * Once LAW_RUNS is known to be broken, this stops when it has spent twice the effort that a correct
 * function needs. */
static bool try_moves(Candidate *candidate, Search *search, int first_seed, int count) {
  Attempt *attempts = memory_alloc(MOST_WIRE_CALLS, sizeof *attempts);
  int done = 0;
  candidate_restart(candidate);
  candidate->effort = 0;
  while (done < count && !candidate_is_given_up(candidate) &&
         !(search->findings[LAW_RUNS].found && candidate->effort >= 2 * count)) {
    const int wanted = int_min(MOST_WIRE_CALLS, count - done);
    for (int i = 0; i < wanted; i++) {
      attempts[i].trial = search_trial(&search->set, first_seed + done + i);
    }
    const int made = candidate_attempt(candidate, attempts, wanted);
    repeat_suspects(candidate, search, attempts, made);
    for (int i = 0; i < made; i++) {
      judge_move(candidate, search, first_seed + done, &attempts[i]);
      done++;
    }
  }
  free(attempts);
  return done == count;
}

/* Makes the single moves of the seeds from `seed` up to `end` briefly, and judges those in full
 * that seem to break a new law. Returns the seed from which brief calls are of no use. That is so
 * after a call that fails, too, because it may have needed all the calls before it. */
static int screen_moves(Candidate *candidate, Search *search, int seed, int end) {
  Attempt *attempts = memory_alloc(MOST_WIRE_CALLS, sizeof *attempts);
  int alarms = 0;
  while (seed < end && alarms < MOST_ALARMS && !candidate_is_given_up(candidate)) {
    const int wanted = int_min(MOST_WIRE_CALLS, end - seed);
    for (int i = 0; i < wanted; i++) {
      attempts[i].trial = search_trial(&search->set, seed + i);
      attempts[i].is_brief = true;
    }
    const int made = candidate_attempt(candidate, attempts, wanted);
    for (int i = 0; i < made && alarms < MOST_ALARMS; i++, seed++) {
      if (attempts[i].result.ending != ENDING_RETURNED) {
        alarms = MOST_ALARMS;
        break;
      }
      if (breaks_new_law(search, &attempts[i])) {
        alarms++;
        try_moves(candidate, search, seed, 1);
      }
    }
  }
  free(attempts);
  return seed;
}

/* Repeats the move as a game would, and judges each frame. Among tiles, every other walk bounces,
 * so that the box also leaves a wall that it has hit. Returns whether a frame seemed to break a new
 * law. A brief walk does no more than tell that. */
static bool walk(Candidate *candidate, Search *search, int seed, bool is_brief) {
  Trial trial = search_trial(&search->set, seed);
  const bool has_tiles = search->set.kind == TRIALS_PLAIN || search->set.kind == TRIALS_DECIMAL;
  trial.bounces = seed % 2 == 1 && has_tiles && !candidate->form.owns_velocity;
  Attempt attempt = {.trial = trial, .is_brief = is_brief};
  candidate_restart(candidate);
  for (; trial.frames <= WALK_FRAMES && candidate_attempt(candidate, &attempt, 1) == 1;
       trial.frames++) {
    if (breaks_new_law(search, &attempt)) {
      if (!is_brief) {
        pursue(candidate, search, &trial, &attempt, laws_broken(search, &attempt));
      }
      return true;
    }
    if (!attempt_advance(&attempt, &search->set)) {
      break;
    }
  }
  return false;
}

/* Returns how many of the planned trials are made in full from the start. */
static int full_trials(const TrialSet *set, int planned) {
  const int walls = set->game != NULL ? set->game->wall_count : 0;
  return walls > MOST_PLAIN_WALLS ? planned * FULL_WALLS / walls : planned;
}

/* Does what try_moves does, with brief moves in a large game. */
static bool cover_moves(Candidate *candidate, Search *search, int first_seed, int count) {
  const int full = full_trials(&search->set, count);
  const int end = first_seed + count;
  if (!try_moves(candidate, search, first_seed, full)) {
    return false;
  }
  if (full == count || search->findings[LAW_RUNS].found) {
    return full == count;
  }
  const int rest = screen_moves(candidate, search, first_seed + full, end);
  return try_moves(candidate, search, rest, end - rest);
}

void search_run(Candidate *candidate, Search *search) {
  const TrialSet *set = &search->set;
  const int single_moves = PLANS[set->kind].single_moves;
  const int walks = PLANS[set->kind].walks;
  const bool tried_all = cover_moves(candidate, search, 0, single_moves) &&
                         cover_moves(candidate, search, FIRST_EXTREME_SEED, extremes_count(set));
  for (int i = 0; i < walks && tried_all; i++) {
    if (i < full_trials(set, walks) || walk(candidate, search, single_moves + i, true)) {
      walk(candidate, search, single_moves + i, false);
    }
  }
  search->cut_short = !tried_all || candidate_is_given_up(candidate);
}
