#include "check/hints.h"

#include "base/memory.h"
#include "check/experiments.h"
#include "check/observations.h"
#include "check/own_map.h"
#include "check/sensing.h"
#include "check/wall_list.h"

#include <stdlib.h>

/* Returns one frame of the trial, cut loose from its game. The function then gets only the near
 * walls, which an experiment can change. */
static Trial on_its_own(Trial trial) {
  trial.frames = 1;
  trial.game = NULL;
  return trial;
}

/* Witnesses are other trials that break the law, on which a cure is tested. */
typedef struct {
  Trial trials[MOST_FAILING_SEEDS];
  int count;
} Witnesses;

/* Returns the trial with no wall, or else with only the wall that the box meets, if it fails like
 * that too. Many experiments apply only to such a trial. In a game, the function may find the
 * other walls in a map of its own, so they all stay. */
static Trial uncluttered(const ExperimentSetup *setup, Trial trial) {
  const Rect *met = first_meeting(&trial).wall;
  const Rect *wall = met != NULL ? met : first_in_the_way(&trial);
  Trial fewer = {trial.box, trial.move, .frames = 1};
  if (wall != NULL) {
    fewer.walls[fewer.wall_count++] = *wall;
  }
  const bool is_fewer = setup->set->game == NULL && fewer.wall_count < trial.wall_count;
  return is_fewer && experiment_try(setup, &fewer) == EXPERIMENT_FAILS ? fewer : trial;
}

/* Returns the search's failing trials that also fail by themselves. The caller frees them. */
static Witnesses *witnesses_of(const ExperimentSetup *setup, const Search *search) {
  Witnesses *witnesses = memory_alloc(1, sizeof *witnesses);
  for (int i = 0; i < search->failing_seed_counts[setup->law]; i++) {
    const Trial trial = on_its_own(search_trial(setup->set, search->failing_seeds[setup->law][i]));
    if (experiment_try(setup, &trial) == EXPERIMENT_FAILS) {
      witnesses->trials[witnesses->count++] = uncluttered(setup, trial);
    }
  }
  return witnesses;
}

/* Returns how many witnesses the experiment cures, or -1 if that is under three in four of those
 * that it applies to. One trial may be cured by chance, but removing the real cause cures most. */
static int count_cures(const ExperimentSetup *setup, Experiment *experiment,
                       const Witnesses *witnesses) {
  enum { CURES_PER_FAILURE = 3 };
  int counts[EXPERIMENT_RESULT_COUNT] = {0};
  for (int i = 0;
       i < witnesses->count && CURES_PER_FAILURE * counts[EXPERIMENT_FAILS] <= witnesses->count;
       i++) {
    Clue unused;
    counts[experiment(setup, &witnesses->trials[i], &unused)]++;
  }
  const bool cures_most = counts[EXPERIMENT_WORKS] >= CURES_PER_FAILURE * counts[EXPERIMENT_FAILS];
  return cures_most && !candidate_is_given_up(setup->candidate) ? counts[EXPERIMENT_WORKS] : -1;
}

/* Returns the clue of the first experiment that cures this trial and most witnesses. If too few
 * witnesses bear any experiment out, the clue has only a fact. It is zeroed if nothing cures. */
static Clue first_cure(const ExperimentSetup *setup, const Trial *trial, const Search *search) {
  enum { ENOUGH_CURES = 2 };
  /* A witness may have other mistakes too, so it need keep only the one law. */
  ExperimentSetup lenient = *setup;
  lenient.laws = LAW_BIT(setup->law);
  Witnesses *witnesses = witnesses_of(&lenient, search);
  Clue best = {0};
  for (Experiment *const *experiment = EXPERIMENTS; *experiment != NULL; experiment++) {
    Clue clue;
    if ((*experiment)(setup, trial, &clue) != EXPERIMENT_WORKS) {
      continue;
    }
    const int cures = count_cures(&lenient, *experiment, witnesses);
    if (cures >= ENOUGH_CURES || (cures > 0 && cures == witnesses->count)) {
      best = clue;
      break;
    }
    if (cures >= 0 && !clue_is_found(&best)) {
      best.fact = clue.fact;
    }
  }
  free(witnesses);
  return best;
}

/* Returns the best clue on a call that fails by itself. */
static Clue clue_on_call(const ExperimentSetup *setup, const Attempt *failed,
                         const Search *search) {
  if (setup->law == RULE_VELOCITY && failed->trial.wall_count <= 1) {
    return observe_velocity(setup, failed);
  }
  Clue clue = observe_mixed_axes(setup, failed);
  if (!clue_is_found(&clue)) {
    clue = sensing_clue(setup, &failed->trial);
  }
  if (!clue_is_found(&clue)) {
    clue = first_cure(setup, &failed->trial, search);
  }
  if (clue.cause.text[0] != '\0') {
    return clue;
  }
  const Clue seen =
      setup->law == RULE_VELOCITY ? observe_velocity(setup, failed) : observe_end(setup, failed);
  return seen.cause.text[0] != '\0' || !clue_is_found(&clue) ? seen : clue;
}

static Clue clue_on(const ExperimentSetup *setup, const Search *search) {
  const Finding *finding = &search->findings[setup->law];
  Clue clue = own_map_clue(setup, &finding->last.trial);
  if (!clue_is_found(&clue)) {
    clue = wall_list_clue(setup, &finding->last);
  }
  if (clue_is_found(&clue)) {
    return clue;
  }
  /* The experiments need a call that fails by itself, so the last frame is first tried alone. */
  Attempt failed = {.trial = on_its_own(finding->last.trial)};
  ExperimentResult alone = experiment_attempt(setup, &failed);
  if (alone == EXPERIMENT_FAILS && setup->law == LAW_RUNS &&
      !attempt_breaks(&failed, LAW_RUNS, &(Finding){0})) {
    alone = EXPERIMENT_WORKS; /* The call came back. Any other mistake has its turn later. */
  }
  const bool had_earlier_calls = finding->trial.frames > 1 || finding->earlier_calls > 0;
  if (alone == EXPERIMENT_WORKS && had_earlier_calls && finding->trial.game == NULL) {
    return (Clue){phrase("The same call works if it is the first."),
                  phrase("So something stays behind from the calls before: a static or global "
                         "variable, or memory that is not freed.")};
  }
  return alone == EXPERIMENT_FAILS ? clue_on_call(setup, &failed, search) : clue;
}

Phrase hint_for(Candidate *candidate, const Search *search, LawId law, LawSet laws) {
  const ExperimentSetup setup = {candidate, &candidate->names, &search->set, law, laws};
  const Clue clue = clue_on(&setup, search);
  /* A call that was never made may have been taken for one that failed. */
  if (candidate_is_given_up(candidate)) {
    return (Phrase){0};
  }
  Phrase hint = clue.fact;
  if (clue.cause.text[0] != '\0') {
    phrase_add(&hint, " %s", clue.cause.text);
  }
  return hint;
}
