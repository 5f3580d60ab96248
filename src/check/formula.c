#include "check/formula.h"

#include "base/number.h"
#include "student/tolerance.h"

#include <math.h>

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

static Phrase name_of(const ExperimentSetup *setup, Variable variable) {
  const Axis axis = variable.axis;
  switch (variable.kind) {
  case OLD_POSITION: return phrase("the old %s", clue_box_field(setup, "xy"[axis]).text);
  case WALL_POSITION: return clue_wall_field(setup, "xy"[axis]);
  case WALL_SIZE: return clue_wall_field(setup, "wh"[axis]);
  case BOX_SIZE: return clue_box_field(setup, "wh"[axis]);
  default: return phrase("%s", setup->names->move[axis].text);
  }
}

/* To start moving on an axis is no small change. So a move of 0 has a weight only if there is no
 * wall, and moves of 1 px each way agree on it. */
static double weight_of_zero_move(const ExperimentSetup *setup, const Attempt *failed, Axis wrong,
                                  Axis axis) {
  double weights[2];
  for (int i = 0; i < 2; i++) {
    Trial moving = failed->trial;
    moving.move.on[axis] = i == 0 ? -1 : 1;
    CallResult result;
    if (axis == wrong || moving.wall_count > 0 || !experiment_measure(setup, &moving, &result)) {
      return 0;
    }
    weights[i] = (result.box.pos[wrong] - failed->result.box.pos[wrong]) / moving.move.on[axis];
  }
  return fabs(weights[0] - weights[1]) <= TOLERANCE ? weights[0] : 0;
}

/* Returns how many px the box's end moves on the `wrong` axis for each px that the variable is
 * changed. Returns NAN if no change of 1 px leaves the trial failing in the same way. */
static double weight_of(const ExperimentSetup *setup, const Attempt *failed, Axis wrong,
                        Variable variable) {
  const bool is_of_wall = variable.kind == WALL_POSITION || variable.kind == WALL_SIZE;
  if (is_of_wall && failed->trial.wall_count == 0) {
    return 0;
  }
  if (variable.kind == MOVE && failed->trial.move.on[variable.axis] == 0) {
    return weight_of_zero_move(setup, failed, wrong, variable.axis);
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
    phrase_add(sum, "minus ");
  }
  if (*name == '\0') {
    phrase_add(sum, "%s", SHOWN(fabs(weight)));
  } else if (fabs(weight) == 1) {
    phrase_add(sum, "%s", name);
  } else {
    phrase_add(sum, "%s * %s", SHOWN(fabs(weight)), name);
  }
}

/* Returns the question for a sum that has a number of the other axis, or else an empty phrase. */
static Phrase about_other_axis(const ExperimentSetup *setup, Axis wrong, const Sum *sum) {
  const Axis other = axis_other(wrong);
  for (VariableKind kind = OLD_POSITION; kind < VARIABLE_KINDS; kind++) {
    if (sum->weights[other][kind] != 0) {
      return phrase("That mixes the axes: %s belongs to %c, and %s to %c.",
                    name_of(setup, (Variable){kind, other}).text, "xy"[other],
                    clue_box_field(setup, "xy"[wrong]).text, "xy"[wrong]);
    }
  }
  return (Phrase){0};
}

/* Returns the question for a sum that starts from the wall's position. */
static Phrase about_push(const ExperimentSetup *setup, const Trial *trial, Axis wrong,
                         const Sum *sum) {
  static const char *const sides[AXIS_COUNT][2] = {{"left side", "right side"}, {"top", "bottom"}};
  const double *weights = sum->weights[wrong];
  const bool goes_plus = trial->move.on[wrong] > 0;
  const Phrase position = clue_box_field(setup, "xy"[wrong]);
  if (trial->move.on[wrong] == 0) {
    return phrase("Is the box pushed on %c, although it has no move on %c?", "xy"[wrong],
                  "xy"[wrong]);
  }
  if (sum->terms == 2 && (goes_plus ? weights[WALL_SIZE] == 1 : weights[BOX_SIZE] == -1)) {
    return phrase(
        "That is the wall's other side: how does your code know where the box came from? The "
        "sign of %s tells.",
        setup->names->move[wrong].text);
  }
  if (goes_plus && weights[BOX_SIZE] == 0 && weights[WALL_SIZE] == 0) {
    return phrase("That ignores the box's size: %s is the box's %s, but its %s, at %s + %s, should "
                  "touch the wall.",
                  position.text, sides[wrong][0], sides[wrong][1], position.text,
                  clue_box_field(setup, "wh"[wrong]).text);
  }
  if (fabs(sum->rest) > TOLERANCE) {
    return phrase("Where does that fixed number come from%s?",
                  fabs(sum->rest) == 1 ? ": your code, or a loop with a step too many or too few"
                                       : "");
  }
  return phrase("Here the box's %s should touch the wall's %s, and %s is the box's %s.",
                sides[wrong][goes_plus], sides[wrong][!goes_plus], position.text, sides[wrong][0]);
}

/* Returns the question for a sum that starts from the box's old position. */
static Phrase about_move(const ExperimentSetup *setup, const Trial *trial, Axis wrong,
                         const Sum *sum) {
  const double *weights = sum->weights[wrong];
  const bool is_blocked = first_in_the_way(trial) != NULL && setup->law != LAW_SLIDES;
  if (weights[BOX_SIZE] != 0 || weights[WALL_SIZE] != 0) {
    return phrase("That does not depend on where the wall is, but the right place does.");
  }
  if (fabs(sum->rest) > TOLERANCE) {
    return is_blocked
               ? phrase("That is a fixed step, but the right place depends on where the wall is.")
               : phrase("Does it add something of its own to the move, or set a limit to it?");
  }
  if (weights[MOVE] == 0 && !is_blocked) {
    return phrase("So that move is dropped, or never made.");
  }
  /* To speak of walls[0] here would lead a beginner to write just that. */
  if (weights[MOVE] == 0) {
    const Phrase wall =
        setup->names->keeps_wall
            ? code_names_face(setup->names, 0, wrong, direction_of(trial->move.on[wrong]))
            : phrase("the wall that was hit");
    return phrase("So the whole move is dropped, wherever the wall is. Work out from %s where the "
                  "box would just touch it.",
                  wall.text);
  }
  if (weights[MOVE] != 1) {
    return phrase("How often, and with which sign, is the move added?");
  }
  return phrase(
      "That is the whole move, wherever the wall is. Is the overlap found after the move, "
      "and is the box itself then moved out?");
}

/* Returns the sentence that says what the sum means, which a beginner may not see. */
static Phrase meaning_of(const ExperimentSetup *setup, const Trial *trial, Axis wrong,
                         const Sum *sum) {
  const Phrase mixed = about_other_axis(setup, wrong, sum);
  if (mixed.text[0] != '\0') {
    return mixed;
  }
  if (sum->weights[wrong][OLD_POSITION] == 1) {
    return about_move(setup, trial, wrong, sum);
  }
  if (sum->weights[wrong][OLD_POSITION] == -1) {
    return phrase("So the rest of the move is made backwards, away from the wall. The box should "
                  "stay at the wall.");
  }
  return sum->weights[wrong][OLD_POSITION] == 0 ? about_push(setup, trial, wrong, sum)
                                                : (Phrase){0};
}

/* Changes each variable by 1 px in turn, and finds no sum unless every weight is a multiple of 0.5
 * from -2 to 2. */
Clue formula_clue(const ExperimentSetup *setup, const Attempt *failed, Axis wrong) {
  Trial trial = failed->trial;
  Sum sum = {.rest = failed->result.box.pos[wrong]};
  Phrase words = {0};
  for (int i = 0; i < AXIS_COUNT * VARIABLE_KINDS; i++) {
    const Variable variable = {(VariableKind)(i / AXIS_COUNT),
                               i % AXIS_COUNT == 0 ? wrong : axis_other(wrong)};
    const double found = weight_of(setup, failed, wrong, variable);
    const double weight = round(found * 2) / 2;
    sum.weights[variable.axis][variable.kind] = weight;
    /* The test is written so that NAN fails it. */
    if (!(fabs(found - weight) <= TOLERANCE && fabs(weight) <= 2)) {
      return (Clue){0};
    }
    sum.rest -= weight * *number_of(&trial, variable);
    if (weight != 0) {
      sum.terms++;
    }
    add_term(&words, weight, name_of(setup, variable).text);
  }
  if (fabs(sum.rest) > TOLERANCE) {
    sum.terms++;
  }
  add_term(&words, sum.rest, "");
  /* If the box's end does not move along with the whole scene, or the fixed number is large, the
   * end comes from something that the sum has no name for. */
  double places = 0;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    places += sum.weights[axis][OLD_POSITION] + sum.weights[axis][WALL_POSITION];
  }
  if (places != 1 || fabs(sum.rest) > TILE) {
    return (Clue){0};
  }
  return (Clue){phrase("In this scene and those like it, %s always ends at %s.",
                       clue_box_field(setup, "xy"[wrong]).text, words.text),
                meaning_of(setup, &trial, wrong, &sum)};
}
