#include "check/tester.h"

#include "student/tolerance.h"

enum {
  RESTART_EFFORT = 20,
  HANG_EFFORT = 300,
  /* After the first endless loop, a call is given up at this much work, and a call that confirms a
   * finding at the second. Either gets more if calls that came back have needed nearly as much. */
  HASTY_WORK = 50000,
  CONFIRMING_WORK = MOST_WORK / 20,
  HEADROOM = 8,
};

void tester_restart(Tester *tester) {
  tester->effort += RESTART_EFFORT;
  tester->calls = 0;
}

static int effort_of(Ending ending) {
  switch (ending) {
  case ENDING_CAME_BACK: return 1;
  case ENDING_FAILED: return RESTART_EFFORT;
  default: return HANG_EFFORT;
  }
}

/* `hasty_work` limits each call only if an endless loop has been seen. */
static int attempt_within(Tester *tester, int hasty_work, Freshness fresh, Attempt *attempts,
                          int count) {
  const double needed = fmax(hasty_work, (double)HEADROOM * tester->candidate->costliest);
  const int most_work = tester->has_hung ? (int)fmin(needed, MOST_WORK) : MOST_WORK;
  if (fresh == FRESH_FOR_NO_CALL && tester->calls == 0) {
    fresh = FRESH_FOR_FIRST_CALL;
  }
  const int made = candidate_try(tester->candidate, fresh, most_work, attempts, count);
  for (int i = 0; i < made; i++) {
    if (fresh == FRESH_FOR_EACH_CALL) {
      tester_restart(tester);
    }
    const Ending ending = attempts[i].result.ending;
    attempts[i].earlier_calls = tester->calls;
    attempts[i].is_hasty = most_work < MOST_WORK;
    tester->effort += effort_of(ending);
    tester->calls = ending == ENDING_CAME_BACK ? tester->calls + 1 : 0;
    tester->has_hung |= ending == ENDING_LOOPED;
  }
  return made;
}

int tester_attempt(Tester *tester, Attempt *attempts, int count) {
  return attempt_within(tester, HASTY_WORK, FRESH_FOR_NO_CALL, attempts, count);
}

int tester_attempt_afresh(Tester *tester, Attempt *attempts, int count) {
  return attempt_within(tester, HASTY_WORK, FRESH_FOR_EACH_CALL, attempts, count);
}

bool attempt_breaks(const Attempt *attempt, LawId law, Finding *finding) {
  const CallResult *result = &attempt->result;
  const bool came_back = result->ending == ENDING_CAME_BACK;
  Phrase how;
  if (came_back ? !LAWS[law].is_broken(&attempt->trial, result->box, &how) : law != LAW_RUNS) {
    return false;
  }
  *finding = (Finding){true, attempt->trial, *attempt, .how = came_back ? how : result->fault};
  return true;
}

bool attempt_go_on(Attempt *attempt, const World *world) {
  Trial *trial = &attempt->trial;
  const CallResult *result = &attempt->result;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double moved = result->box.pos[axis] - trial->box.pos[axis];
    const bool turns = trial->bounces && fabs(moved) < fabs(trial->move.on[axis]) - TOLERANCE;
    trial->box.pos[axis] = result->box.pos[axis];
    trial->move.on[axis] = turns ? -trial->move.on[axis] : result->move.on[axis];
  }
  return result->ending == ENDING_CAME_BACK && world_admits(world, trial);
}

static bool replay_within(Tester *tester, int hasty_work, const World *world, const Trial *trial,
                          LawId law, Finding *finding) {
  Attempt attempt = {.trial = *trial};
  for (int frame = 1; frame <= trial->frames; frame++) {
    if ((frame > 1 && !attempt_go_on(&attempt, world)) ||
        attempt_within(tester, hasty_work, FRESH_FOR_NO_CALL, &attempt, 1) == 0) {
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
  return replay_within(tester, HASTY_WORK, world, trial, law, finding);
}

bool tester_confirm(Tester *tester, const World *world, const Trial *trial, LawId law,
                    Finding *finding) {
  tester_restart(tester);
  return replay_within(tester, CONFIRMING_WORK, world, trial, law, finding);
}
