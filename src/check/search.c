#include "check/search.h"

#include "check/generate.h"
#include "check/shrink.h"

enum { SINGLE_MOVES = 6000, WALKS = 60, WALK_FRAMES = 12 };

/* Work is counted in calls, not seconds, so that a busy machine finds the same. */
enum {
  RESTART_COST = 20,
  HANG_COST = 300,
  SHRINK_BUDGET = 4000,
  SEARCH_BUDGET = SINGLE_MOVES + 6000,
  /* A call is given up after this long at first, and sooner once one has been. Only a hang that
   * lasts for STUDENT_MILLISECONDS is reported. */
  FIRST_MILLISECONDS = 50,
  HASTY_MILLISECONDS = 2,
};

typedef struct {
  const Subject *subject;
  Verdict *verdict;
  int work;
  int calls; /* Since the static variables were fresh. */
  int milliseconds;
} Search;

/* One frame, and what came of it. */
typedef struct {
  Trial trial;
  Rect end;
  bool came_back;
  bool given_up_early;
  Error fault;
} Call;

static void restart(Search *search) {
  subject_restart(search->subject);
  search->work += RESTART_COST;
  search->calls = 0;
}

static void limit_time(Search *search, int milliseconds) {
  search->milliseconds = milliseconds;
  subject_limit_time(search->subject, milliseconds);
}

static void make_call(Search *search, Call *call) {
  call->came_back = subject_move(search->subject, &call->trial, &call->end, &call->fault);
  search->work += call->came_back ? 1 : subject_hung(search->subject) ? HANG_COST : RESTART_COST;
  search->calls = call->came_back ? search->calls + 1 : 0;
  call->given_up_early =
      subject_hung(search->subject) && search->milliseconds < STUDENT_MILLISECONDS;
  if (subject_hung(search->subject)) {
    limit_time(search, HASTY_MILLISECONDS);
  }
}

static bool breaks(const Call *call, LawId law, Finding *finding) {
  Phrase how;
  if (call->came_back ? !LAWS[law].is_broken(&call->trial, call->end, &how) : law != LAW_RUNS) {
    return false;
  }
  *finding = (Finding){.found = true,
                       .trial = call->trial,
                       .start = call->trial.box,
                       .end = call->end,
                       .came_back = call->came_back,
                       .how = call->came_back ? how : phrase("%.400s", call->fault.text)};
  return true;
}

/* Whether the next frame can be judged: the laws hold for free starts only. */
static bool go_on(Call *call) {
  call->trial.box.x = call->end.x;
  call->trial.box.y = call->end.y;
  return call->came_back && trial_starts_free(&call->trial);
}

/* Sets the finding only if the trial's last frame breaks the law. */
static bool replay_breaks(Search *search, const Trial *trial, LawId law, Finding *finding) {
  Call call = {.trial = *trial};
  make_call(search, &call);
  for (int frame = 2; frame <= trial->frames; frame++) {
    if (!go_on(&call)) {
      return false;
    }
    make_call(search, &call);
  }
  if (!breaks(&call, law, finding)) {
    return false;
  }
  finding->trial = *trial;
  return true;
}

/* As a pane would run it: with fresh static variables and the whole time limit. */
static bool confirm(Search *search, const Trial *trial, LawId law) {
  restart(search);
  subject_limit_time(search->subject, STUDENT_MILLISECONDS);
  const bool broken = replay_breaks(search, trial, law, &search->verdict->findings[law]);
  subject_limit_time(search->subject, search->milliseconds);
  return broken;
}

typedef struct {
  Search search; /* A copy, with a budget of its own. */
  LawId law;
} Shrinking;

static bool still_fails(const Trial *trial, void *context) {
  Shrinking *shrinking = context;
  Finding finding;
  if (shrinking->search.work >= SHRINK_BUDGET) {
    return false;
  }
  if (trial->frames > 1) {
    restart(&shrinking->search);
  }
  return replay_breaks(&shrinking->search, trial, shrinking->law, &finding);
}

static bool confirm_smallest(Search *search, const Trial *trial, LawId law) {
  Shrinking shrinking = {*search, law};
  shrinking.search.work = 0;
  Trial smallest = *trial;
  trial_shrink(&smallest, still_fails, &shrinking);
  return confirm(search, &smallest, law);
}

/* A crash or a hang counts even if it needs the calls before it. */
static void pursue_fault(Search *search, const Trial *trial, const Call *call, int earlier_calls) {
  Finding *finding = &search->verdict->findings[LAW_RUNS];
  if (confirm_smallest(search, trial, LAW_RUNS) || confirm(search, trial, LAW_RUNS)) {
    return;
  }
  if (call->given_up_early) {
    limit_time(search, STUDENT_MILLISECONDS);
  } else {
    breaks(call, LAW_RUNS, finding);
    finding->earlier_calls = earlier_calls;
  }
}

/* Any other failure counts only from a fresh start: a function may rightly remember the box.
 * Returns whether other calls were made. */
static bool pursue(Search *search, const Trial *trial, const Call *call, int earlier_calls) {
  bool disturbed = false;
  for (LawId law = LAW_RUNS; law <= NOTE_TUNNELS; law++) {
    Finding unconfirmed;
    if (search->verdict->findings[law].found || !breaks(call, law, &unconfirmed)) {
      continue;
    }
    disturbed = true;
    if (!call->came_back) {
      pursue_fault(search, trial, call, earlier_calls);
    } else if (confirm(search, trial, law)) {
      confirm_smallest(search, trial, law);
    }
  }
  return disturbed;
}

/* Repeats the move as a game would, and judges each frame. */
static void walk(Search *search, int seed, int frames) {
  Trial trial = trial_generate(seed, subject_uses_ints(search->subject));
  Call call = {.trial = trial};
  for (; trial.frames <= frames; trial.frames++) {
    const int earlier_calls = search->calls;
    make_call(search, &call);
    if (pursue(search, &trial, &call, earlier_calls) || !go_on(&call)) {
      return;
    }
  }
}

void search_for_failures(const Subject *subject, Verdict *verdict) {
  Search search = {.subject = subject, .verdict = verdict};
  limit_time(&search, FIRST_MILLISECONDS);
  *verdict = (Verdict){0};
  int seed = 0;
  for (; seed < SINGLE_MOVES && search.work < SEARCH_BUDGET; seed++) {
    walk(&search, seed, 1);
  }
  verdict->cut_short = seed < SINGLE_MOVES && verdict->findings[LAW_RUNS].found;
  for (int i = 0; i < WALKS && !verdict->cut_short; i++) {
    restart(&search);
    walk(&search, SINGLE_MOVES + i, WALK_FRAMES);
  }
}

bool verdict_passes(const Verdict *verdict) {
  for (int law = 0; law < LAW_COUNT; law++) {
    if (verdict->findings[law].found) {
      return false;
    }
  }
  return true;
}
