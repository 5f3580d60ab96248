/* Runs the experiments on a finding, and measures the function where none cures it. */
#include "check/experiments.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/collision.h"
#include "student/tolerance.h"

#include <math.h>

/* A game's trial has only its near walls from here on, so that those can be changed. */
static Trial on_its_own(Trial trial) {
  trial.frames = 1;
  trial.game = NULL;
  return trial;
}

/* One scene may be cured by chance. A cause cures most others that fail too. */
static bool cures_most(Lab lab, Experiment *experiment, const Samples *samples) {
  int counts[RESULT_WORKS + 1] = {0};
  lab.laws = LAW_BIT(lab.law);
  for (int i = 0; i < samples->count && 3 * counts[RESULT_FAILS] <= samples->count; i++) {
    const Trial trial = on_its_own(world_trial(lab.world, samples->seeds[i]));
    Phrase unused;
    counts[experiment(&lab, &trial, &unused)]++;
  }
  return !candidate_is_given_up(lab.tester->candidate) &&
         counts[RESULT_WORKS] >= 3 * counts[RESULT_FAILS];
}

static Phrase first_cure(const Lab *lab, const Trial *trial, const Samples *samples) {
  for (Experiment *const *experiment = EXPERIMENTS; *experiment != NULL; experiment++) {
    Phrase hint;
    if ((*experiment)(lab, trial, &hint) == RESULT_WORKS &&
        cures_most(*lab, *experiment, samples)) {
      return hint;
    }
  }
  return (Phrase){0};
}

/* From where the walls let the box go to where it ended. */
static Vec error_of(const Attempt *attempt) {
  const Trial *trial = &attempt->trial;
  Rect right = trial->box;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    double part = 1;
    for (int i = 0; i < trial->wall_count; i++) {
      Entry entry;
      if (sweep_enters(right, vec_on(axis, trial->move.on[axis], 0), trial->walls[i], &entry)) {
        part = fmin(part, entry.time);
      }
    }
    right.pos[axis] += trial->move.on[axis] * part;
  }
  return vec_between(rect_corner(right), rect_corner(attempt->result.box));
}

/* An error on an axis with no move follows from one on the other, if there is any. */
static Axis wrong_axis(const Trial *trial, Vec error) {
  const Axis worst = vec_main_axis(error);
  const Axis other = axis_other(worst);
  return trial->move.on[worst] == 0 && fabs(error.on[other]) > TOLERANCE ? other : worst;
}

/* Its move on `from` becomes one on `to`, in that direction. Tiles stay on their grid. */
static Trial turned(const Trial *trial, Axis from, Axis to, Direction direction) {
  Trial turn = *trial;
  const Rect bounds = trial_bounds(trial);
  const double mirror = ceil((bounds.pos[from] + rect_end(bounds, from)) / TILE) * TILE;
  const bool flips = direction_of(trial->move.on[from]) != direction;
  turn.move =
      vec_on(to, fabs(trial->move.on[from]) * (double)direction, trial->move.on[axis_other(from)]);
  for (int i = -1; i < trial->wall_count; i++) {
    Rect *box = i < 0 ? &turn.box : &turn.walls[i];
    const double along = flips ? trial_number(mirror - rect_end(*box, from)) : box->pos[from];
    const Vec place = vec_on(to, along, box->pos[axis_other(from)]);
    const Vec size = vec_on(to, box->size[from], box->size[axis_other(from)]);
    *box = rect(place.x, place.y, size.x, size.y);
  }
  return turn;
}

static Phrase listed(const char *const *words, int count) {
  Phrase list = {0};
  for (int i = 0; i < count; i++) {
    phrase_add(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]);
  }
  return list;
}

static Phrase working_directions(const Lab *lab, const Trial *trial, Axis wrong) {
  static const char *const names[] = {"left", "right", "up", "down"};
  const Axis axis = trial->move.on[wrong] != 0 ? wrong : vec_main_axis(trial->move);
  const char *ways[RESULT_WORKS + 1][COUNT_OF(names)] = {0};
  int counts[RESULT_WORKS + 1] = {0};
  for (int i = 0; i < COUNT_OF(names) && trial->move.on[axis] != 0; i++) {
    const Trial turn =
        turned(trial, axis, (Axis)(i / 2), i % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS);
    const Result result = lab_try(lab, &turn);
    ways[result][counts[result]++] = names[i];
  }
  return counts[RESULT_WORKS] == 0 || counts[RESULT_FAILS] == 0
             ? (Phrase){0}
             : phrase("Turned or mirrored, this scene works going %s, and fails going %s: compare "
                      "those cases in your code.",
                      listed(ways[RESULT_WORKS], counts[RESULT_WORKS]).text,
                      listed(ways[RESULT_FAILS], counts[RESULT_FAILS]).text);
}

/* The numbers that a function is given, in the order in which a sum names them. */
typedef enum { OLD_PLACE, WALL_PLACE, WALL_SIZE, BOX_SIZE, MOVE, INPUT_KINDS } InputKind;

typedef struct {
  InputKind kind;
  Axis axis;
} Input;

/* Of each input, and what is left over. */
typedef struct {
  double weights[AXIS_COUNT][INPUT_KINDS];
  double rest;
  int terms; /* That are not 0. */
} Sum;

static double *number_of(Trial *trial, Input input) {
  double *const numbers[] = {trial->box.pos, trial->walls[0].pos, trial->walls[0].size,
                             trial->box.size, trial->move.on};
  return &numbers[input.kind][input.axis];
}

static const char *name_of(Input input) {
  static const char *const names[][AXIS_COUNT] = {{"the old x", "the old y"},
                                                  {"wall.x", "wall.y"},
                                                  {"wall.w", "wall.h"},
                                                  {"box.w", "box.h"},
                                                  {"dx", "dy"}};
  return names[input.kind][input.axis];
}

/* By how much the end follows that input, where the trial still fails. NAN if that is not known. */
static double weight_of(const Lab *lab, const Attempt *failed, Axis wrong, Input input) {
  for (int by = -1; by <= 1; by += 2) {
    Attempt nudged = {.trial = failed->trial};
    double *number = number_of(&nudged.trial, input);
    /* To start or stop moving on an axis is no small change. */
    if (input.kind == MOVE ? *number == 0
                           : nudged.trial.wall_count == 0 &&
                                 (input.kind == WALL_PLACE || input.kind == WALL_SIZE)) {
      return 0;
    }
    *number += by;
    Finding finding;
    if ((input.kind != MOVE || *number != 0) && lab_call(lab, &nudged) == RESULT_FAILS &&
        attempt_breaks(&nudged, lab->law, &finding)) {
      return (nudged.result.box.pos[wrong] - failed->result.box.pos[wrong]) / by;
    }
  }
  return NAN;
}

static void add_term(Phrase *sum, double weight, const char *name) {
  const char *sign = sum->text[0] == '\0' ? (weight < 0 ? "-" : "") : weight < 0 ? " - " : " + ";
  if (fabs(weight) > TOLERANCE) {
    phrase_add(sum, "%s%s%s%s", sign, fabs(weight) != 1 || *name == '\0' ? SHOWN(fabs(weight)) : "",
               fabs(weight) != 1 && *name != '\0' ? " * " : "", name);
  }
}

/* What a sum means, where a beginner may not see that. */
static const char *gloss(const Lab *lab, const Trial *trial, Axis wrong, const Sum *sum) {
  const double *weights = sum->weights[wrong];
  const bool is_blocked = first_in_the_way(trial) != NULL && lab->law != LAW_SLIDES;
  const bool is_far_side =
      sum->terms == 2 && weights[WALL_PLACE] == 1 &&
      (trial->move.on[wrong] > 0 ? weights[WALL_SIZE] == 1 : weights[BOX_SIZE] == -1);
  if (is_far_side && trial->move.on[wrong] != 0) {
    return ". That is the wall's other side: how does it know where the box came from?";
  }
  if (weights[OLD_PLACE] != 1) {
    return sum->terms == 1 ? ". That is the box's top-left corner: where should it be?"
           : fabs(sum->rest) > TOLERANCE ? ". Where does that fixed number come from?"
                                         : ". Which side of the box should meet which side of the "
                                           "wall, and whose size is that?";
  }
  if (sum->terms > 1 + (weights[MOVE] != 0)) {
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

/* Changes each input by 1 px in turn, to find the sum of them at which the box ends. */
static Phrase sum_found(const Lab *lab, const Attempt *failed, Axis wrong) {
  Trial trial = failed->trial;
  Sum sum = {.rest = failed->result.box.pos[wrong]};
  Phrase words = {0};
  for (int i = 0; i < AXIS_COUNT * INPUT_KINDS; i++) {
    const Input input = {(InputKind)(i % INPUT_KINDS), i < INPUT_KINDS ? wrong : axis_other(wrong)};
    const double found = weight_of(lab, failed, wrong, input);
    const double weight = sum.weights[input.axis][input.kind] = round(found * 2) / 2;
    if (!(fabs(found - weight) <= TOLERANCE && fabs(weight) <= 2)) {
      return (Phrase){0};
    }
    sum.rest -= weight * *number_of(&trial, input);
    sum.terms += weight != 0;
    add_term(&words, weight, name_of(input));
  }
  sum.terms += fabs(sum.rest) > TOLERANCE;
  add_term(&words, sum.rest, "");
  /* A place that does not follow the scene comes from something that the sum has no name for. */
  return sum.weights[wrong][OLD_PLACE] + sum.weights[wrong][WALL_PLACE] != 1 ||
                 fabs(sum.rest) > TILE
             ? (Phrase){0}
             : phrase("In this scene and those like it, %c always ends at %s%s", "xy"[wrong],
                      words.text, gloss(lab, &trial, wrong, &sum));
}

/* For a box that goes the wrong distance with no wall near, by no simple sum. */
static Phrase distances_gone(const Lab *lab, const Trial *trial, Axis wrong) {
  static const double lengths[] = {1, 2, 5, 10};
  Phrase gone[COUNT_OF(lengths)];
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    Attempt attempt = {.trial = *trial};
    attempt.trial.move.on[wrong] = lengths[i];
    if (lab_call(lab, &attempt) == RESULT_NOT_TRIED || attempt.result.ending != ENDING_CAME_BACK) {
      return (Phrase){0};
    }
    gone[i] = phrase("%s", SHOWN(attempt.result.box.pos[wrong] - trial->box.pos[wrong]));
  }
  return phrase("Asked to move 1, 2, 5 and 10 px on %c, it moves %s, %s, %s and %s. Is the move "
                "scaled, or added more than once?",
                "xy"[wrong], gone[0].text, gone[1].text, gone[2].text, gone[3].text);
}

static void add_sentence(Phrase *hint, Phrase sentence) {
  phrase_add(hint, "%s%s", hint->text[0] != '\0' && sentence.text[0] != '\0' ? " " : "",
             sentence.text);
}

Phrase hint_for(Tester *tester, const Search *search, LawId law, LawSet laws) {
  const Finding *finding = &search->findings[law];
  const Lab lab = {tester, &search->world, law, laws};
  Attempt failed = {.trial = on_its_own(finding->last.trial)};
  Result alone = lab_call(&lab, &failed);
  if (alone == RESULT_FAILS && law == LAW_RUNS && !attempt_breaks(&failed, law, &(Finding){0})) {
    alone = RESULT_WORKS; /* The call came back. Any other mistake has its turn later. */
  }
  if (alone != RESULT_FAILS) {
    const bool remembers = finding->trial.frames > 1 || finding->earlier_calls > 0;
    return alone == RESULT_WORKS && remembers && finding->trial.game == NULL
               ? phrase(
                     "The same call works if it is the first. So something stays behind from the "
                     "calls before: a static or global variable, or memory that is not freed.")
               : (Phrase){0};
  }
  Phrase hint = first_cure(&lab, &failed.trial, &search->samples[law]);
  const Vec error = error_of(&failed);
  const Axis wrong = wrong_axis(&failed.trial, error);
  const bool has_cure = hint.text[0] != '\0';
  if (!has_cure) {
    hint = working_directions(&lab, &failed.trial, wrong);
  }
  /* A box that was pushed out on the other axis has rightly gone the whole way on this one. */
  const bool went_round = fabs(error.on[axis_other(wrong)]) > TOLERANCE &&
                          fabs(failed.result.box.pos[wrong] - failed.trial.box.pos[wrong] -
                               failed.trial.move.on[wrong]) <= TOLERANCE;
  if (!has_cure && law != LAW_RUNS && !went_round && failed.trial.wall_count <= 1) {
    const Phrase sum = sum_found(&lab, &failed, wrong);
    const bool measures =
        sum.text[0] == '\0' && failed.trial.wall_count == 0 && failed.trial.move.on[wrong] != 0;
    add_sentence(&hint, measures ? distances_gone(&lab, &failed.trial, wrong) : sum);
  }
  return hint;
}
