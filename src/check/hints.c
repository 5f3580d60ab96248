#include "check/hints.h"

#include "base/memory.h"
#include "base/number.h"
#include "check/experiments.h"
#include "check/own_map.h"
#include "sim/collision.h"
#include "student/tolerance.h"

#include <math.h>

/* Returns one frame of the trial, cut loose from its game. The function then gets only the near
 * walls, which an experiment can change. */
static Trial on_its_own(Trial trial) {
  trial.frames = 1;
  trial.game = NULL;
  return trial;
}

/* Returns whether the experiment also cures at least three in four of the other trials that broke
 * the law, among those that it applies to. One trial may be cured by chance, but removing the real
 * cause cures most. */
static bool cures_most(ExperimentSetup setup, Experiment *experiment, const Search *search) {
  enum { CURES_PER_FAILURE = 3 };
  const int *seeds = search->failing_seeds[setup.law];
  const int seed_count = search->failing_seed_counts[setup.law];
  int counts[EXPERIMENT_RESULT_COUNT] = {0};
  setup.laws = LAW_BIT(setup.law);
  for (int i = 0; i < seed_count && CURES_PER_FAILURE * counts[EXPERIMENT_FAILS] <= seed_count;
       i++) {
    const Trial trial = on_its_own(search_trial(setup.set, seeds[i]));
    Phrase unused;
    counts[experiment(&setup, &trial, &unused)]++;
  }
  return !candidate_is_given_up(setup.candidate) &&
         counts[EXPERIMENT_WORKS] >= CURES_PER_FAILURE * counts[EXPERIMENT_FAILS];
}

/* Returns the hint of the first experiment that cures this trial and most others, or an empty
 * phrase. */
static Phrase first_cure(const ExperimentSetup *setup, const Trial *trial, const Search *search) {
  for (Experiment *const *experiment = EXPERIMENTS; *experiment != NULL; experiment++) {
    Phrase hint;
    if ((*experiment)(setup, trial, &hint) == EXPERIMENT_WORKS &&
        cures_most(*setup, *experiment, search)) {
      return hint;
    }
  }
  return (Phrase){0};
}

/* Returns how far the box ended from where it should be, which is as far as the walls allow on x
 * and then on y. */
static Vec error_of(const Attempt *attempt) {
  const Trial *trial = &attempt->trial;
  Rect should = trial->box;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    double part = 1;
    for (int i = 0; i < trial->wall_count; i++) {
      Entry entry;
      if (sweep_enters(should, vec_on(axis, trial->move.on[axis], 0), trial->walls[i], &entry)) {
        part = fmin(part, entry.time);
      }
    }
    should.pos[axis] += trial->move.on[axis] * part;
  }
  return vec_between(rect_corner(should), rect_corner(attempt->result.box));
}

/* Returns the axis on which to look for the mistake, usually the one with the larger error. If the
 * box had no move on that axis and is off on the other too, the mistake is taken to be on the
 * other. */
static Axis wrong_axis(const Trial *trial, Vec error) {
  const Axis worst = vec_main_axis(error);
  const Axis other = axis_other(worst);
  return trial->move.on[worst] == 0 && fabs(error.on[other]) > TOLERANCE ? other : worst;
}

/* Returns the trial turned or mirrored, so that its move on the axis `from` becomes a move on `to`
 * in that direction. Tiles stay on their grid. */
static Trial turned(const Trial *trial, Axis from, Axis to, Direction direction) {
  Trial turn = *trial;
  const Rect bounds = trial_bounds(trial);
  const double mirror = ceil((bounds.pos[from] + rect_end(bounds, from)) / TILE) * TILE;
  const bool flips = direction_of(trial->move.on[from]) != direction;
  turn.move =
      vec_on(to, fabs(trial->move.on[from]) * (double)direction, trial->move.on[axis_other(from)]);
  for (int i = -1; i < trial->wall_count; i++) {
    /* The index -1 stands for the box. */
    Rect *box = i < 0 ? &turn.box : &turn.walls[i];
    const double along = flips ? trial_round(mirror - rect_end(*box, from)) : box->pos[from];
    const Vec position = vec_on(to, along, box->pos[axis_other(from)]);
    const Vec size = vec_on(to, box->size[from], box->size[axis_other(from)]);
    *box = rect(position.x, position.y, size.x, size.y);
  }
  return turn;
}

/* Joins the words as in "left, right or up". */
static Phrase listed(const char *const *words, int count) {
  Phrase list = {0};
  for (int i = 0; i < count; i++) {
    if (i > 0) {
      phrase_add(&list, "%s", i + 1 < count ? ", " : " or ");
    }
    phrase_add(&list, "%s", words[i]);
  }
  return list;
}

/* Tries the trial in all four directions. Returns a sentence if it works in some and fails in
 * others, and otherwise an empty phrase. */
static Phrase working_directions(const ExperimentSetup *setup, const Trial *trial, Axis wrong) {
  static const char *const names[] = {"left", "right", "up", "down"};
  const Axis axis = trial->move.on[wrong] != 0 ? wrong : vec_main_axis(trial->move);
  const char *ways[EXPERIMENT_RESULT_COUNT][COUNT_OF(names)] = {0};
  int counts[EXPERIMENT_RESULT_COUNT] = {0};
  for (int i = 0; i < COUNT_OF(names) && trial->move.on[axis] != 0; i++) {
    const Trial turn =
        turned(trial, axis, (Axis)(i / 2), i % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS);
    const ExperimentResult result = experiment_try(setup, &turn);
    ways[result][counts[result]++] = names[i];
  }
  if (counts[EXPERIMENT_WORKS] == 0 || counts[EXPERIMENT_FAILS] == 0) {
    return (Phrase){0};
  }
  return phrase("Turned or mirrored, this scene works going %s, and fails going %s: compare "
                "those cases in your code.",
                listed(ways[EXPERIMENT_WORKS], counts[EXPERIMENT_WORKS]).text,
                listed(ways[EXPERIMENT_FAILS], counts[EXPERIMENT_FAILS]).text);
}

/* A wrong function often leaves the box at a simple sum of the numbers that it is given, such as
 * "wall.x - box.h". The functions below find that sum by changing each number in turn. */

/* A sum names its variables in this order. */
typedef enum {
  OLD_POSITION,
  WALL_POSITION,
  WALL_SIZE,
  BOX_SIZE,
  MOVE,
  VARIABLE_KINDS
} VariableKind;

/* A Variable is one of the numbers that the function is given, such as the wall's width. */
typedef struct {
  VariableKind kind;
  Axis axis;
} Variable;

typedef struct {
  double weights[AXIS_COUNT][VARIABLE_KINDS]; /* Each variable is multiplied by its weight. */
  double rest;                                /* This fixed number is added. */
  int terms;                                  /* This many of the weights and the rest are not 0. */
} Sum;

static double *number_of(Trial *trial, Variable variable) {
  double *const numbers[] = {trial->box.pos, trial->walls[0].pos, trial->walls[0].size,
                             trial->box.size, trial->move.on};
  return &numbers[variable.kind][variable.axis];
}

static const char *name_of(Variable variable) {
  static const char *const names[][AXIS_COUNT] = {{"the old x", "the old y"},
                                                  {"wall.x", "wall.y"},
                                                  {"wall.w", "wall.h"},
                                                  {"box.w", "box.h"},
                                                  {"dx", "dy"}};
  return names[variable.kind][variable.axis];
}

/* Returns how many px the box's end moves on the `wrong` axis for each px that the variable is
 * changed. Returns NAN if no change of 1 px leaves the trial failing in the same way. */
static double weight_of(const ExperimentSetup *setup, const Attempt *failed, Axis wrong,
                        Variable variable) {
  const bool is_of_wall = variable.kind == WALL_POSITION || variable.kind == WALL_SIZE;
  if (is_of_wall && failed->trial.wall_count == 0) {
    return 0;
  }
  /* To start or stop moving on an axis is no small change, so no move is nudged from or to 0. */
  if (variable.kind == MOVE && failed->trial.move.on[variable.axis] == 0) {
    return 0;
  }
  for (int by = -1; by <= 1; by += 2) {
    Attempt nudged = {.trial = failed->trial};
    double *number = number_of(&nudged.trial, variable);
    *number += by;
    Finding finding;
    if ((variable.kind != MOVE || *number != 0) &&
        experiment_attempt(setup, &nudged) == EXPERIMENT_FAILS &&
        attempt_breaks(&nudged, setup->law, &finding)) {
      return (nudged.result.box.pos[wrong] - failed->result.box.pos[wrong]) / by;
    }
  }
  return NAN;
}

/* Appends a term such as " - 2 * dx" to the words of a sum. The fixed number is named "". */
static void add_term(Phrase *sum, double weight, const char *name) {
  if (fabs(weight) <= TOLERANCE) {
    return;
  }
  if (sum->text[0] != '\0') {
    phrase_add(sum, "%s", weight < 0 ? " - " : " + ");
  } else if (weight < 0) {
    phrase_add(sum, "-");
  }
  if (*name == '\0') {
    phrase_add(sum, "%s", SHOWN(fabs(weight)));
  } else if (fabs(weight) == 1) {
    phrase_add(sum, "%s", name);
  } else {
    phrase_add(sum, "%s * %s", SHOWN(fabs(weight)), name);
  }
}

/* Returns the words that follow the sum in the hint. They say what the sum means, which a beginner
 * may not see. */
static const char *meaning_of(const ExperimentSetup *setup, const Trial *trial, Axis wrong,
                              const Sum *sum) {
  const double *weights = sum->weights[wrong];
  const bool is_blocked = first_in_the_way(trial) != NULL && setup->law != LAW_SLIDES;
  const bool is_far_side =
      sum->terms == 2 && weights[WALL_POSITION] == 1 &&
      (trial->move.on[wrong] > 0 ? weights[WALL_SIZE] == 1 : weights[BOX_SIZE] == -1);
  if (is_far_side && trial->move.on[wrong] != 0) {
    return ". That is the wall's other side: how does it know where the box came from?";
  }
  if (weights[OLD_POSITION] != 1) {
    if (sum->terms == 1) {
      return ". That is the box's top-left corner: where should it be?";
    }
    if (fabs(sum->rest) > TOLERANCE) {
      return ". Where does that fixed number come from?";
    }
    return ". Which side of the box should meet which side of the wall, and whose size is that?";
  }
  const int usual_terms = weights[MOVE] != 0 ? 2 : 1;
  if (sum->terms > usual_terms) {
    return ". Does it add something of its own to the move, or set a limit to it?";
  }
  if (weights[MOVE] == 0) {
    return is_blocked
               ? ", wherever the wall is: the whole move is dropped. How far could it have gone?"
               : ": that move is dropped, or never made.";
  }
  return weights[MOVE] == 1
             ? ", wherever the wall is. Is the overlap found, and is the box itself then moved out?"
             : ". How often, and with which sign, is the move added?";
}

/* Changes each variable by 1 px in turn, and returns sentences on the sum at which the box ends.
 * Returns an empty phrase unless every weight is a multiple of 0.5 from -2 to 2. */
static Phrase sum_found(const ExperimentSetup *setup, const Attempt *failed, Axis wrong) {
  Trial trial = failed->trial;
  Sum sum = {.rest = failed->result.box.pos[wrong]};
  Phrase words = {0};
  for (int i = 0; i < AXIS_COUNT * VARIABLE_KINDS; i++) {
    const Variable variable = {(VariableKind)(i % VARIABLE_KINDS),
                               i < VARIABLE_KINDS ? wrong : axis_other(wrong)};
    const double found = weight_of(setup, failed, wrong, variable);
    const double weight = round(found * 2) / 2;
    sum.weights[variable.axis][variable.kind] = weight;
    /* The test is written so that NAN fails it. */
    if (!(fabs(found - weight) <= TOLERANCE && fabs(weight) <= 2)) {
      return (Phrase){0};
    }
    sum.rest -= weight * *number_of(&trial, variable);
    if (weight != 0) {
      sum.terms++;
    }
    add_term(&words, weight, name_of(variable));
  }
  if (fabs(sum.rest) > TOLERANCE) {
    sum.terms++;
  }
  add_term(&words, sum.rest, "");
  /* If the box's end does not move along with the whole scene, or the fixed number is large, the
   * end comes from something that the sum has no name for. */
  if (sum.weights[wrong][OLD_POSITION] + sum.weights[wrong][WALL_POSITION] != 1 ||
      fabs(sum.rest) > TILE) {
    return (Phrase){0};
  }
  return phrase("In this scene and those like it, %c always ends at %s%s", "xy"[wrong], words.text,
                meaning_of(setup, &trial, wrong, &sum));
}

/* Returns sentences on how far the box goes for a few lengths of move. They are the hint for a box
 * that goes the wrong distance with no wall near, by no simple sum. */
static Phrase distances_gone(const ExperimentSetup *setup, const Trial *trial, Axis wrong) {
  static const double lengths[] = {1, 2, 5, 10};
  Phrase gone[COUNT_OF(lengths)];
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    Attempt attempt = {.trial = *trial};
    attempt.trial.move.on[wrong] = lengths[i];
    if (experiment_attempt(setup, &attempt) == EXPERIMENT_NOT_TRIED ||
        attempt.result.ending != ENDING_RETURNED) {
      return (Phrase){0};
    }
    gone[i] = phrase("%s", SHOWN(attempt.result.box.pos[wrong] - trial->box.pos[wrong]));
  }
  return phrase("Asked to move 1, 2, 5 and 10 px on %c, it moves %s, %s, %s and %s. Is the move "
                "scaled, or added more than once?",
                "xy"[wrong], gone[0].text, gone[1].text, gone[2].text, gone[3].text);
}

static void add_sentence(Phrase *hint, Phrase sentence) {
  if (hint->text[0] != '\0' && sentence.text[0] != '\0') {
    phrase_add(hint, " ");
  }
  phrase_add(hint, "%s", sentence.text);
}

/* Returns a hint for a failure that no experiment cures, from measuring where the box ends. */
static Phrase measured_hint(const ExperimentSetup *setup, const Attempt *failed) {
  const Trial *trial = &failed->trial;
  const Vec error = error_of(failed);
  const Axis wrong = wrong_axis(trial, error);
  Phrase hint = working_directions(setup, trial, wrong);
  /* A box that was pushed out on the other axis has rightly gone the whole way on this one. */
  const bool went_round = fabs(error.on[axis_other(wrong)]) > TOLERANCE &&
                          fabs(failed->result.box.pos[wrong] - trial->box.pos[wrong] -
                               trial->move.on[wrong]) <= TOLERANCE;
  if (setup->law == LAW_RUNS || went_round || trial->wall_count > 1) {
    return hint;
  }
  Phrase measured = sum_found(setup, failed, wrong);
  if (measured.text[0] == '\0' && trial->wall_count == 0 && trial->move.on[wrong] != 0) {
    measured = distances_gone(setup, trial, wrong);
  }
  add_sentence(&hint, measured);
  return hint;
}

Phrase hint_for(Candidate *candidate, const Search *search, LawId law, LawSet laws) {
  const Finding *finding = &search->findings[law];
  const ExperimentSetup setup = {candidate, &search->set, law, laws};
  const Phrase of_map = own_map_hint(&setup, &finding->last.trial);
  if (of_map.text[0] != '\0') {
    return of_map;
  }
  /* The experiments need a call that fails by itself, so the last frame is first tried alone. */
  Attempt failed = {.trial = on_its_own(finding->last.trial)};
  ExperimentResult alone = experiment_attempt(&setup, &failed);
  if (alone == EXPERIMENT_FAILS && law == LAW_RUNS &&
      !attempt_breaks(&failed, law, &(Finding){0})) {
    alone = EXPERIMENT_WORKS; /* The call came back. Any other mistake has its turn later. */
  }
  const bool had_earlier_calls = finding->trial.frames > 1 || finding->earlier_calls > 0;
  if (alone == EXPERIMENT_WORKS && had_earlier_calls && finding->trial.game == NULL) {
    return phrase("The same call works if it is the first. So something stays behind from the "
                  "calls before: a static or global variable, or memory that is not freed.");
  }
  if (alone != EXPERIMENT_FAILS) {
    return (Phrase){0};
  }
  const Phrase cure = first_cure(&setup, &failed.trial, search);
  if (cure.text[0] != '\0') {
    return cure;
  }
  return measured_hint(&setup, &failed);
}
