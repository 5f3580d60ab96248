#include "check/finding.h"

#include "base/number.h"
#include "check/velocity.h"
#include "student/tolerance.h"

/* A description gives the numbers of up to this many walls. More are only counted. */
enum { MOST_WALLS_NAMED = 4 };

bool attempt_breaks(const Attempt *attempt, LawId law, Finding *finding) {
  const CallResult *result = &attempt->result;
  Phrase how;
  if (result->ending == ENDING_RETURNED) {
    const bool is_broken = law == RULE_VELOCITY
                               ? velocity_is_wrong(&attempt->trial, result->box, result->move, &how)
                               : LAWS[law].is_broken(&attempt->trial, result->box, &how);
    if (!is_broken) {
      return false;
    }
  } else if (law == LAW_RUNS) {
    how = result->fault;
  } else {
    return false;
  }
  *finding = (Finding){true, attempt->trial, *attempt, .how = how};
  return true;
}

LawSet attempt_broken_laws(const Attempt *attempt, LawSet laws) {
  LawSet broken = 0;
  for (LawId law = LAW_RUNS; law <= RULE_VELOCITY; law++) {
    Finding unconfirmed;
    if ((laws & LAW_BIT(law)) && attempt_breaks(attempt, law, &unconfirmed)) {
      broken |= LAW_BIT(law);
    }
  }
  return broken;
}

bool attempt_advance(Attempt *attempt, const TrialSet *set) {
  Trial *trial = &attempt->trial;
  const CallResult *result = &attempt->result;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double moved = result->box.pos[axis] - trial->box.pos[axis];
    const bool turns = trial->bounces && fabs(moved) < fabs(trial->move.on[axis]) - TOLERANCE;
    trial->box.pos[axis] = result->box.pos[axis];
    trial->move.on[axis] = turns ? -trial->move.on[axis] : result->move.on[axis];
  }
  return result->ending == ENDING_RETURNED && trial_set_admits(set, trial);
}

/* Makes the call of one frame, and returns whether it was made. */
static bool play_frame(Candidate *candidate, bool is_patient, Attempt *attempt) {
  if (is_patient) {
    return candidate_attempt_patiently(candidate, attempt, 1) == 1;
  }
  return candidate_attempt(candidate, attempt, 1) == 1;
}

static bool replay(Candidate *candidate, bool is_patient, const TrialSet *set, const Trial *trial,
                   LawId law, Finding *finding) {
  Attempt attempt = {.trial = *trial};
  for (int frame = 1; frame <= trial->frames; frame++) {
    if (frame > 1 && !attempt_advance(&attempt, set)) {
      return false;
    }
    if (!play_frame(candidate, is_patient, &attempt)) {
      return false;
    }
  }
  if (!attempt_breaks(&attempt, law, finding)) {
    return false;
  }
  finding->trial = *trial;
  return true;
}

bool finding_replay(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                    Finding *finding) {
  return replay(candidate, false, set, trial, law, finding);
}

bool finding_confirm(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                     Finding *finding) {
  candidate_restart(candidate);
  return replay(candidate, true, set, trial, law, finding);
}

int finding_frame(const Finding *finding) {
  return finding->earlier_calls > 0 ? finding->earlier_calls + 1 : finding->trial.frames;
}

static Phrase size_and_position(Rect box) {
  return phrase("%sx%s at (%s, %s)", SHOWN(box.w), SHOWN(box.h), SHOWN(box.x), SHOWN(box.y));
}

/* Describes a wall of the user's scene. An edge gets only its name, which has no quotes. No student
 * has placed it, so its numbers would only puzzle. */
static Phrase game_wall(const Trial *trial, Rect wall) {
  const Phrase name = trial_wall_name(trial, wall);
  return name.text[0] == '\'' ? phrase("%s %s", name.text, size_and_position(wall).text) : name;
}

static void describe_walls(const Trial *trial, Text *text) {
  const Game *game = trial->game;
  if (trial->wall_count == 0) {
    text_add(text, "no walls");
  } else if (trial->wall_count > MOST_WALLS_NAMED) {
    text_addf(text, "%s walls", EXACT(trial->wall_count));
  } else {
    if (game == NULL) {
      text_add(text, trial->wall_count == 1 ? "a wall " : "walls ");
    }
    for (int i = 0; i < trial->wall_count; i++) {
      const Rect wall = trial->walls[i];
      const Phrase words = game != NULL ? game_wall(trial, wall) : size_and_position(wall);
      text_addf(text, "%s%s", i == 0 ? "" : " and ", words.text);
    }
  }
  if (game != NULL) {
    text_add(text, " near");
  }
}

void finding_describe(const Finding *finding, Text *text) {
  const Trial *trial = &finding->last.trial;
  const CallResult *result = &finding->last.result;
  if (finding->earlier_calls > 0) {
    text_addf(text, "After %d other calls: ", finding->earlier_calls);
  } else if (finding->trial.frames > 1) {
    text_addf(text, "In frame %d: ", finding->trial.frames);
  }
  text_addf(text, "A box %s is to move by (%s, %s), with ", size_and_position(trial->box).text,
            SHOWN(trial->move.x), SHOWN(trial->move.y));
  describe_walls(trial, text);
  if (result->ending == ENDING_RETURNED) {
    text_addf(text, ". It ends at (%s, %s)", SHOWN(result->box.x), SHOWN(result->box.y));
  }
  text_addf(text, ": %s.", finding->how.text);
}
