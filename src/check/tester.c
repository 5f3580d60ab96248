#include "check/tester.h"

#include "student/inference.h"

#include <limits.h>

enum {
  RESTART_COST = 20,
  HANG_COST = 300,
  /* A call is given up after this long at first, and sooner once one has been. Only a hang that
   * lasts for STUDENT_MILLISECONDS is reported. */
  FIRST_MILLISECONDS = 50,
  HASTY_MILLISECONDS = 2,
};

Tester tester_of(Candidate *candidate) {
  return (Tester){candidate, .milliseconds = FIRST_MILLISECONDS};
}

void tester_restart(Tester *tester) {
  tester->work += RESTART_COST;
  tester->calls = 0;
}

static bool attempt_within(Tester *tester, int milliseconds, Attempt *attempt) {
  attempt->fresh = tester->calls == 0;
  attempt->milliseconds = milliseconds;
  if (!candidate_try(tester->candidate, attempt)) {
    tester->is_out_of_time = true;
    tester->work = INT_MAX / 2;
    return false;
  }
  Outcome *outcome = &attempt->outcome;
  tester->work += outcome->came_back                  ? 1
                  : outcome->hung || outcome->ran_out ? HANG_COST
                                                      : RESTART_COST;
  tester->calls = outcome->came_back ? tester->calls + 1 : 0;
  if (outcome->hung) {
    tester->milliseconds = HASTY_MILLISECONDS;
    tester->hang = milliseconds == STUDENT_MILLISECONDS ? outcome->fault : tester->hang;
    outcome->fault = tester->hang;
  }
  return true;
}

bool tester_attempt(Tester *tester, Attempt *attempt) {
  return attempt_within(tester, tester->milliseconds, attempt);
}

bool attempt_breaks(const Attempt *attempt, LawId law, Finding *finding) {
  const Outcome *outcome = &attempt->outcome;
  Phrase how;
  if (outcome->came_back ? !LAWS[law].is_broken(&attempt->trial, outcome->box, &how)
                         : law != LAW_RUNS) {
    return false;
  }
  *finding =
      (Finding){true, attempt->trial, *attempt, .how = outcome->came_back ? how : outcome->fault};
  return true;
}

bool attempt_go_on(Attempt *attempt, const World *world) {
  Trial *trial = &attempt->trial;
  const Outcome *outcome = &attempt->outcome;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double moved = outcome->box.pos[axis] - trial->box.pos[axis];
    const bool turns = trial->bounces && fabs(moved) < fabs(trial->move.on[axis]) - TOLERANCE;
    trial->box.pos[axis] = outcome->box.pos[axis];
    trial->move.on[axis] = turns ? -trial->move.on[axis] : outcome->move.on[axis];
  }
  return outcome->came_back && world_admits(world, trial);
}

static bool replay_within(Tester *tester, int milliseconds, const World *world, const Trial *trial,
                          LawId law, Finding *finding) {
  Attempt attempt = {.trial = *trial};
  for (int frame = 1; frame <= trial->frames; frame++) {
    if ((frame > 1 && !attempt_go_on(&attempt, world)) ||
        !attempt_within(tester, milliseconds, &attempt)) {
      return false;
    }
  }
  if (!attempt_breaks(&attempt, law, finding)) {
    return false;
  }
  finding->trial = *trial;
  return true;
}

bool tester_replay(Tester *tester, const World *world, const Trial *trial, LawId law,
                   Finding *finding) {
  return replay_within(tester, tester->milliseconds, world, trial, law, finding);
}

bool tester_confirm(Tester *tester, const World *world, const Trial *trial, LawId law,
                    Finding *finding) {
  tester_restart(tester);
  return replay_within(tester,
                       tester->hang.text[0] != '\0' ? FIRST_MILLISECONDS : STUDENT_MILLISECONDS,
                       world, trial, law, finding);
}
