#include "check/clue.h"

double experiment_tile(const ExperimentSetup *setup, Axis axis) {
  const Game *game = setup->set->game;
  return game != NULL && game->grid.on[axis] > 0 ? game->grid.on[axis] : TILE;
}

ExperimentResult experiment_go_on(const ExperimentSetup *setup, Attempt *attempt) {
  if (!trial_starts_free(&attempt->trial) || candidate_attempt(setup->candidate, attempt, 1) == 0) {
    return EXPERIMENT_NOT_TRIED;
  }
  const LawSet broken = attempt_broken_laws(attempt, setup->laws | LAW_BIT(LAW_RUNS));
  return broken != 0 ? EXPERIMENT_FAILS : EXPERIMENT_WORKS;
}

ExperimentResult experiment_attempt(const ExperimentSetup *setup, Attempt *attempt) {
  candidate_restart(setup->candidate);
  return experiment_go_on(setup, attempt);
}

ExperimentResult experiment_try(const ExperimentSetup *setup, const Trial *trial) {
  return experiment_attempt(setup, &(Attempt){.trial = *trial});
}

bool experiment_measure(const ExperimentSetup *setup, const Trial *trial, CallResult *result) {
  Attempt attempt = {.trial = *trial};
  if (candidate_attempt_afresh(setup->candidate, &attempt, 1) == 0 ||
      attempt.result.ending != ENDING_RETURNED) {
    return false;
  }
  *result = attempt.result;
  return true;
}

Phrase experiment_directions(const ExperimentSetup *setup, const Trial *trial) {
  const Meeting meeting = first_meeting(trial);
  const Axis axis = meeting.wall != NULL ? meeting.axis : vec_main_axis(trial->move);
  WaySet ways[EXPERIMENT_RESULT_COUNT] = {0};
  for (Axis to = AXIS_X; to <= AXIS_Y && trial->move.on[axis] != 0; to++) {
    /* A grid of oblong cells cannot be turned. */
    if (experiment_tile(setup, to) != experiment_tile(setup, axis)) {
      continue;
    }
    for (int sign = -1; sign <= 1; sign += 2) {
      const Direction direction = direction_of(sign);
      const Trial turn = trial_turned(trial, axis, to, direction, experiment_tile(setup, axis));
      ways[experiment_try(setup, &turn)] |= 1U << way_of(to, direction);
    }
  }
  if (ways[EXPERIMENT_WORKS] == 0 || ways[EXPERIMENT_FAILS] == 0) {
    return (Phrase){0};
  }
  return phrase("The same scene works going %s, and fails going %s: compare "
                "those cases in your code.",
                way_list(ways[EXPERIMENT_WORKS], "or").text,
                way_list(ways[EXPERIMENT_FAILS], "or").text);
}

Phrase clue_box_field(const ExperimentSetup *setup, char field) {
  return phrase("%s->%c", setup->names->box.text, field);
}

Phrase clue_wall_field(const ExperimentSetup *setup, char field) {
  return code_names_wall_field(setup->names, 0, field);
}
