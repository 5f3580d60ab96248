#include "check/observations.h"

#include "base/memory.h"
#include "base/number.h"
#include "check/formula.h"
#include "check/velocity.h"
#include "student/tolerance.h"

#include <math.h>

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

/* Returns the axis on which to look for the mistake. A wrong answer to a hit may spoil the other
 * axis too, so the axis of the hit comes first, unless the box simply went its whole move there. */
static Axis wrong_axis(const Attempt *failed) {
  const Vec error = error_of(failed);
  const Meeting meeting = first_meeting(&failed->trial);
  const Axis first = meeting.wall != NULL ? meeting.axis : vec_main_axis(error);
  const Axis other = axis_other(first);
  const bool is_unremarkable =
      fabs(error.on[first]) <= TOLERANCE || !misses_move(&failed->trial, failed->result.box, first);
  return is_unremarkable && fabs(error.on[other]) > TOLERANCE ? other : first;
}

/* Returns the clue with the sentence on the trial's directions before it, if there is one. */
static Clue with_directions(const ExperimentSetup *setup, const Trial *trial, Clue clue) {
  const Phrase directions = experiment_directions(setup, trial);
  if (directions.text[0] != '\0') {
    clue.fact = clue_is_found(&clue) ? phrase("%.200s %.310s", directions.text, clue.fact.text)
                                     : directions;
  }
  return clue;
}

/* Returns whether the call ends in another way, or at another place in the scene, if the scene is
 * shifted. */
static bool minds_shift(const ExperimentSetup *setup, const Attempt *failed, Vec shift) {
  const Trial sideways = trial_shifted(&failed->trial, AXIS_X, shift.x);
  const Trial shifted = trial_shifted(&sideways, AXIS_Y, shift.y);
  CallResult result;
  const bool comes_back = experiment_measure(setup, &shifted, &result);
  if (!comes_back || failed->result.ending != ENDING_RETURNED) {
    return comes_back != (failed->result.ending == ENDING_RETURNED);
  }
  const Rect expected = rect_moved(failed->result.box, shift);
  return vec_larger_component(vec_between(rect_corner(expected), rect_corner(result.box))) > 1;
}

/* A function that mixes up x and y minds a shift of the scene on one axis, but not the same shift
 * on both. One with a grid, a map or a screen of its own minds both kinds. */
static bool minds_only_uneven_shifts(const ExperimentSetup *setup, const Attempt *failed) {
  static const double shifts[] = {7, 37, 64, 128, 256, -20, -64, -128};
  const Rect bounds = trial_bounds(&failed->trial);
  bool minds_uneven = false;
  for (int i = 0; i < COUNT_OF(shifts); i++) {
    const double by = shifts[i];
    if (fmin(bounds.x, bounds.y) + by < 0) {
      continue;
    }
    if (minds_shift(setup, failed, vec(by, by))) {
      return false;
    }
    minds_uneven = minds_uneven || minds_shift(setup, failed, vec(by, 0)) ||
                   minds_shift(setup, failed, vec(0, by));
  }
  return minds_uneven;
}

Clue observe_mixed_axes(const ExperimentSetup *setup, const Attempt *failed) {
  if (!minds_only_uneven_shifts(setup, failed)) {
    return (Clue){0};
  }
  const Axis wrong = wrong_axis(failed);
  Clue clue = {0};
  if (failed->trial.wall_count <= 1 && setup->law != LAW_RUNS) {
    clue = formula_clue(setup, failed, wrong);
  }
  /* The whole move or none of it is no sum that shows the mistake, which then lies in a test. */
  if (!clue_is_found(&clue) || !misses_move(&failed->trial, failed->result.box, wrong) ||
      equals(failed->result.box.pos[wrong], failed->trial.box.pos[wrong])) {
    return (Clue){
        phrase("Moving the whole scene along one axis changes what move_box does, but "
               "moving it as far along both does not."),
        phrase("So an x is compared or added where a y belongs, or a y where an x belongs.")};
  }
  phrase_add(&clue.cause, " An x stands where a y belongs, or the other way round.");
  return with_directions(setup, &failed->trial, clue);
}

/* Returns a clue if the box has run into one face of a wall, was not stopped there, and was put
 * against a face round the corner. */
static Clue wrong_face_clue(const Attempt *failed) {
  static const char *const faces[WAY_COUNT] = {"right side", "left side", "bottom", "top"};
  static const char *const outcomes[WAY_COUNT] = {"put against its right side",
                                                  "put against its left side", "put under it",
                                                  "lifted on top of it, as if it had landed there"};
  const Meeting meeting = first_meeting(&failed->trial);
  const Axis across = axis_other(meeting.axis);
  if (meeting.wall == NULL || !rect_overlaps_on(failed->trial.box, *meeting.wall, across) ||
      misses_move(&failed->trial, failed->result.box, meeting.axis) ||
      !misses_move(&failed->trial, failed->result.box, across)) {
    return (Clue){0};
  }
  for (int sign = -1; sign <= 1; sign += 2) {
    const Direction direction = direction_of(sign);
    if (fabs(rect_depth(failed->result.box, *meeting.wall, across, direction)) <= TOLERANCE) {
      return (Clue){
          phrase("The box runs into the wall's %s, but is %s.",
                 faces[way_of(meeting.axis, meeting.direction)],
                 outcomes[way_of(across, direction)]),
          phrase("How does it tell a hit on x from a hit on y? Move, test and push on one "
                 "axis, and only then on the other.")};
    }
  }
  return (Clue){0};
}

/* Returns a clue on how far the box goes for a few lengths of move. It is for a box that goes the
 * wrong distance with no wall near, by no simple sum. */
static Clue distances_gone(const ExperimentSetup *setup, const Trial *trial, Axis wrong) {
  static const double lengths[] = {1, 2, 5, 10};
  const double sign = copysign(1, trial->move.on[wrong]);
  Phrase asked = {0};
  Phrase gone = {0};
  double first_share = 0;
  bool is_scaled = true;
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    const char *joint = i + 1 == COUNT_OF(lengths) ? " and " : ", ";
    Trial changed = *trial;
    changed.move.on[wrong] = sign * lengths[i];
    CallResult result;
    if (!experiment_measure(setup, &changed, &result)) {
      return (Clue){0};
    }
    const double share = (result.box.pos[wrong] - trial->box.pos[wrong]) / changed.move.on[wrong];
    if (i == 0) {
      first_share = share;
    }
    is_scaled = is_scaled && share != 0 && fabs(share - first_share) <= TOLERANCE;
    phrase_add(&asked, "%s%s", i > 0 ? joint : "", SHOWN(changed.move.on[wrong]));
    phrase_add(&gone, "%s%s", i > 0 ? joint : "",
               SHOWN(result.box.pos[wrong] - trial->box.pos[wrong]));
  }
  if (is_scaled && fabs(first_share - 1) <= TOLERANCE) {
    return (Clue){0};
  }
  return (Clue){
      phrase("Asked to move %.100s px on %c, it moves %.200s.", asked.text, "xy"[wrong], gone.text),
      phrase("%s", is_scaled ? "Is the move scaled, or added more than once?" : "")};
}

Clue observe_end(const ExperimentSetup *setup, const Attempt *failed) {
  const Trial *trial = &failed->trial;
  if (setup->law == LAW_RUNS) {
    return with_directions(setup, trial, (Clue){0});
  }
  Clue clue = wrong_face_clue(failed);
  if (clue_is_found(&clue)) {
    return clue;
  }
  const Axis wrong = wrong_axis(failed);
  if (trial->wall_count <= 1) {
    clue = formula_clue(setup, failed, wrong);
  }
  if (!clue_is_found(&clue) && trial->wall_count == 0 && trial->move.on[wrong] != 0) {
    clue = distances_gone(setup, trial, wrong);
  }
  return with_directions(setup, trial, clue);
}

/* Tries a hit on the trial's face with a move along the wall too. Returns a clue if that move's
 * velocity is stopped or turned round. */
static Clue wrong_axis_clue(const ExperimentSetup *setup, const Trial *trial) {
  enum { SLANT = 2 };
  const Meeting meeting = first_meeting(trial);
  if (meeting.wall == NULL) {
    return (Clue){0};
  }
  const Axis hit = meeting.axis;
  const Axis along = axis_other(hit);
  Trial slanted = {trial->box, trial->move, {*meeting.wall}, 1, .frames = 1};
  slanted.box.pos[along] = floor(rect_centre(*meeting.wall).on[along] - trial->box.size[along] / 2);
  slanted.move.on[along] = SLANT;
  CallResult result;
  if (!experiment_measure(setup, &slanted, &result) ||
      velocity_fault_on(&slanted, result.box, result.move, along) == VELOCITY_RIGHT) {
    return (Clue){0};
  }
  const char *of_hit = setup->names->move[hit].text;
  const char *of_other = setup->names->move[along].text;
  if (velocity_fault_on(&slanted, result.box, result.move, hit) == VELOCITY_GOES_ON) {
    return (Clue){
        phrase("After a hit on %c, %s is changed, and %s is not.", "xy"[hit], of_other, of_hit),
        phrase("Is there %s belongs?", hit == AXIS_X ? "a y where an x" : "an x where a y")};
  }
  return (Clue){
      phrase("After a hit on %c alone, %s is changed too.", "xy"[hit], of_other),
      phrase("Change only the part of the velocity that points into the wall, which is %s here.",
             of_hit)};
}

Clue observe_velocity(const ExperimentSetup *setup, const Attempt *failed) {
  const Trial *trial = &failed->trial;
  const CallResult *result = &failed->result;
  const Axis axis = velocity_fault_on(trial, result->box, result->move, AXIS_X) != VELOCITY_RIGHT
                        ? AXIS_X
                        : AXIS_Y;
  const VelocityFault fault = velocity_fault_on(trial, result->box, result->move, axis);
  const char *name = setup->names->move[axis].text;
  const Phrase change = phrase("%s goes from %s to %s", name, SHOWN(trial->move.on[axis]),
                               SHOWN(result->move.on[axis]));
  if (trial->wall_count == 0) {
    return (Clue){
        phrase("With no wall at all, %.200s.", change.text),
        phrase("Only a hit should stop it or turn it round, and the scene adds gravity itself.")};
  }
  Clue clue = wrong_axis_clue(setup, trial);
  if (clue_is_found(&clue)) {
    return clue;
  }
  if (fault == VELOCITY_GROWS) {
    clue = (Clue){phrase("Here %.200s.", change.text),
                  phrase("A bounce may keep the speed or lose some, but never gains any.")};
  } else if (fault == VELOCITY_CHANGES) {
    clue = (Clue){phrase("Here %.200s, with no hit on %c.", change.text, "xy"[axis]),
                  phrase("Is it changed only where a wall has been hit on %c?", "xy"[axis])};
  } else if (trial->wall_count == 1) {
    clue = (Clue){phrase("After the hit, %s still points into the wall.", name),
                  phrase("%s = -%s; bounces, and %s = 0; stops.", name, name, name)};
  }
  return with_directions(setup, trial, clue);
}
