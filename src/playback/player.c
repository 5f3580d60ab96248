#include "playback/player.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

/* About a second. */
enum { LOOKAHEAD_WORK = 400000000 };

static int horizon(const Player *player) {
  return run_horizon(timeline_run(player->timeline));
}

int player_last_frame(const Player *player) {
  const int end = timeline_end(player->timeline);
  return end == NO_FRAME ? MAX_FRAMES : int_max(end, player->extended_to);
}

int player_holding_frame(const Player *player) {
  const int holding = timeline_holding_frame(player->timeline);
  const bool extended = player->extended_to > timeline_end(player->timeline);
  return holding == NO_FRAME || extended ? player_last_frame(player) : holding;
}

static bool find_first_event(Player *player, Budget *budget) {
  int event = NO_FRAME;
  if (!timeline_next_event(player->timeline, 0, horizon(player), budget, &event)) {
    return false;
  }
  const int last = int_min(player_last_frame(player), horizon(player));
  player->moment.frame = event != NO_FRAME ? event : last;
  return true;
}

static bool find_next_event(Player *player, Budget *budget) {
  int event = NO_FRAME;
  if (!timeline_next_event(player->timeline, player->moment.frame, player_last_frame(player),
                           budget, &event)) {
    return false;
  }
  player->moment.frame = event != NO_FRAME ? event : player->moment.frame;
  return true;
}

static bool find_question(Player *player, Budget *budget) {
  Moment *moment = &player->moment;
  const int after = int_max(0, moment->frame);
  const int limit = int_min(player_last_frame(player), after + horizon(player));
  int event = NO_FRAME;
  if (!timeline_next_event(player->timeline, after, limit, budget, &event)) {
    return false;
  }
  if (player->goal != GOAL_QUESTION && event != after + 1 &&
      timeline_is_event(player->timeline, after)) {
    event = after;
  }
  const Events events = timeline_events(player->timeline);
  if (event == NO_FRAME) {
    event = events.count > 0 ? events.items[0].frame : 1;
  }
  moment->predict = player->goal != GOAL_ANSWER;
  moment->frame = event - moment->predict;
  moment->phase = 0;
  return true;
}

static bool find_frame(Player *player, Budget *budget) {
  switch (player->goal) {
  case GOAL_QUESTION:
  case GOAL_THIS_QUESTION:
  case GOAL_ANSWER:
    return find_question(player, budget);
  case GOAL_FIRST_EVENT:
    return find_first_event(player, budget);
  case GOAL_NEXT_EVENT:
    return find_next_event(player, budget);
  case GOAL_ANY_FRAME:
    player->extended_to = int_max(player->extended_to, player->moment.frame);
    return true;
  default:
    return true;
  }
}

static const ChartData *work_on_chart(Player *player, Budget *budget) {
  const Run *run = timeline_run(player->timeline);
  player->snapshot.chart = NULL;
  player->chart = chart_for(player->chart, run, &player->moment.run);
  return chart_work(player->chart, budget);
}

static bool show_frame(Player *player, Budget *budget) {
  Moment *moment = &player->moment;
  if (!timeline_survey(player->timeline, moment->frame, budget)) {
    return false;
  }
  moment->frame = int_clamp(moment->frame, 0, player_last_frame(player));
  const State *start = timeline_state(player->timeline, int_max(0, moment->frame - 1), budget);
  const ChartData *chart =
      start != NULL && moment_shows_chart(moment) ? work_on_chart(player, budget) : NULL;
  if (start == NULL || (moment_shows_chart(moment) && chart == NULL)) {
    return false;
  }
  budget->work -= snapshot_take(&player->snapshot, moment, timeline_run(player->timeline), start);
  player->snapshot.chart = chart;
  moment->phase = player->snapshot.phase;
  return true;
}

bool player_work(Player *player, Budget *budget) {
  if (player->goal != GOAL_NONE && find_frame(player, budget)) {
    player->goal = show_frame(player, budget) ? GOAL_NONE : GOAL_FRAME;
  }
  return player->goal == GOAL_NONE;
}

void player_rerun(Player *player, Goal goal) {
  timeline_free(player->timeline);
  player->timeline = timeline_new(player->moment.scene, &player->moment.run);
  player->extended_to = 0;
  player->lookahead = (Budget){LOOKAHEAD_WORK};
  player->goal = goal;
  /* The old snapshot may point into a scene that is gone. Frame 0 costs next to nothing. */
  Moment first = player->moment;
  first.frame = first.phase = 0;
  snapshot_take(&player->snapshot, &first, timeline_run(player->timeline),
                timeline_state(player->timeline, 0, BUDGET_UNLIMITED));
}

Player *player_new(Moment moment) {
  Player *player = memory_alloc(1, sizeof *player);
  player->moment = moment;
  player_rerun(player, moment.predict             ? GOAL_THIS_QUESTION
                       : moment.frame == NO_FRAME ? GOAL_FIRST_EVENT
                                                  : GOAL_ANY_FRAME);
  return player;
}

void player_free(Player *player) {
  if (player != NULL) {
    timeline_free(player->timeline);
    chart_free(player->chart);
    moment_free(&player->moment);
    free(player);
  }
}

void player_go(Player *player, int frame) {
  player->moment.frame = int_clamp(frame, 0, MAX_FRAMES);
  player->moment.phase = 0;
  player->moment.predict = player->moment.has_probe = false;
  player->goal = GOAL_FRAME;
}

void player_refresh(Player *player) {
  if (player->goal == GOAL_NONE) {
    player->goal = GOAL_FRAME;
  }
}

bool player_look_ahead(Player *player, int frame, Budget slice) {
  if (budget_spent(&player->lookahead)) {
    return true;
  }
  const long long granted = slice.work;
  const bool done = timeline_survey(player->timeline, frame, &slice);
  player->lookahead.work -= granted - slice.work;
  return done || budget_spent(&player->lookahead);
}

void player_cancel(Player *player) {
  player->moment.frame = player->snapshot.frame;
  player->moment.phase = player->snapshot.phase;
  player->moment.predict = player->snapshot.predict;
  if (moment_shows_chart(&player->moment) && player->snapshot.chart == NULL) {
    player->moment.look.view = player->snapshot.look.view = VIEW_SCENE;
    player->snapshot.caption = label_of(moment_caption(&player->moment));
  }
  player->extended_to = int_min(player->extended_to, player->moment.frame);
  player->goal = GOAL_NONE;
}

bool player_check_phase(const Player *player, int phase, Error *error) {
  const Snapshot *snapshot = &player->snapshot;
  if (phase > 0 && snapshot->predict) {
    return fail(error, "predict shows a whole frame, so it takes no phase");
  }
  return phase <= snapshot->phase_count ||
         fail(error, "there is no phase %d: frame %d has %d steps", phase, snapshot->frame,
              snapshot->phase_count);
}

double player_progress(const Player *player) {
  if (player->goal == GOAL_FRAME && moment_shows_chart(&player->moment) && player->chart != NULL) {
    return chart_progress(player->chart);
  }
  const int target = player->goal == GOAL_NEXT_EVENT ? player_last_frame(player)
                     : player->goal == GOAL_FRAME    ? player->moment.frame
                                                     : horizon(player);
  return number_clamp((double)timeline_reached(player->timeline) / int_max(1, target), 0, 1);
}
