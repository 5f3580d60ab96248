#include "playback/player.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

/* player_look_ahead gives up on a run after this much work, which takes about a second. */
enum { LOOKAHEAD_WORK = 400000000 };

struct Player {
  Moment moment; /* The moment's playhead is that of the snapshot, not that of the goal. */
  Scene *scene; /* `scene` is the moment's own. It is not const here, because driving changes it. */
  Snapshot snapshot;
  PlayerVersion version;
  Timeline *timeline;
  Chart *chart;     /* The chart is NULL until it is first shown. */
  bool busy;        /* The goal has not been reached yet. */
  bool keeps_whole; /* No pane moves in, except on a question. */
  bool holds_panes; /* Each snapshot shows the panes that the one before it showed. */
  bool restyled;    /* The scene or the look has changed since the latest snapshot. */
  Goal goal;
  Playhead sought;  /* The goal starts from this playhead. find_frame makes it the destination. */
  int highlight;    /* `highlight` keeps the result of scene_highlight, which is costly. */
  int extended_to;  /* GOAL_ANY_FRAME has asked for this frame at most, even past the run's end. */
  Budget lookahead; /* player_look_ahead may still do this much work on this run. */
};

static int horizon(const Player *player) {
  return timeline_known(player->timeline).horizon;
}

int player_last_frame(const Player *player) {
  const int end = timeline_known(player->timeline).end;
  return end == NO_FRAME ? MAX_FRAMES : int_max(end, player->extended_to);
}

int player_holding_frame(const Player *player) {
  const int holding = timeline_known(player->timeline).holding_frame;
  const bool extended = player->extended_to > timeline_known(player->timeline).end;
  return holding == NO_FRAME || extended ? player_last_frame(player) : holding;
}

/* Sets the sought frame to the first event after frame `after` and up to frame `limit`, or to
 * `otherwise` if there is none. Returns false if the budget ran out first. */
static bool find_event(Player *player, int after, int limit, int otherwise, Budget *budget) {
  int event = NO_FRAME;
  if (!timeline_next_event(player->timeline, after, limit, budget, &event)) {
    return false;
  }
  player->sought.frame = event != NO_FRAME ? event : otherwise;
  return true;
}

/* Returns the first frame, from `frame` on, in which both panes make a frame of their own. If only
 * one pane is shown, it returns `frame`. */
static int next_common_frame(const Player *player, int frame) {
  return player->moment.look.panes == PANES_BOTH
             ? panes_next_common_frame(player->moment.scene, frame)
             : frame;
}

/* Finds the frame for GOAL_FIRST_EVENT. */
static bool find_first(Player *player, Budget *budget) {
  if (!find_event(player, next_common_frame(player, 1) - 1, horizon(player), NO_FRAME, budget)) {
    return false;
  }
  const int first = player->sought.frame;
  if (first != NO_FRAME) {
    const int common = next_common_frame(player, first);
    return find_event(player, common - 1, int_min(common, horizon(player)), first, budget);
  }
  const Survey known = timeline_known(player->timeline);
  if (known.events.count > 0 && known.events.items[0].frame <= horizon(player)) {
    player->sought.frame = known.events.items[0].frame;
  } else {
    player->sought.frame = known.first_rest != NO_FRAME ? known.first_rest : horizon(player);
  }
  return true;
}

/* Finds the playhead for GOAL_QUESTION, GOAL_THIS_QUESTION or GOAL_ANSWER. */
static bool find_question(Player *player, Budget *budget) {
  const int after = int_max(0, player->sought.frame);
  if (!find_event(player, after, int_min(player_last_frame(player), after + horizon(player)),
                  NO_FRAME, budget)) {
    return false;
  }
  const Events events = timeline_known(player->timeline).events;
  int event = player->sought.frame;
  if (player->goal != GOAL_QUESTION && event != after + 1 && events_include(events, after)) {
    event = after;
  } else if (event == NO_FRAME) {
    event = events.count > 0 ? events.items[0].frame : 1;
  }
  if (player->goal == GOAL_ANSWER) {
    player->sought = (Playhead){.frame = event};
  } else {
    player->sought = (Playhead){.frame = event - 1, .predict = true};
  }
  return true;
}

/* Finds the playhead for GOAL_TO_QUESTION. A question comes one frame before its event, so the
 * search goes one frame past the sought one. */
static bool stop_at_question(Player *player, Budget *budget) {
  const int limit = int_min(player->sought.frame + 1, player_last_frame(player));
  int event = NO_FRAME;
  if (!timeline_next_event(player->timeline, player->snapshot.frame, limit, budget, &event)) {
    return false;
  }
  player->sought.predict = event != NO_FRAME;
  if (event != NO_FRAME) {
    player->sought.frame = event - 1;
  }
  return true;
}

/* Turns the goal into a frame. Returns false if the budget ran out first. */
static bool find_frame(Player *player, Budget *budget) {
  const int frame = player->sought.frame;
  switch (player->goal) {
  case GOAL_FRAME: return true;
  case GOAL_ANY_FRAME: player->extended_to = int_max(player->extended_to, frame); return true;
  case GOAL_TO_QUESTION: return stop_at_question(player, budget);
  case GOAL_FIRST_EVENT: return find_first(player, budget);
  case GOAL_NEXT_EVENT: return find_event(player, frame, player_last_frame(player), frame, budget);
  default: return find_question(player, budget);
  }
}

/* Returns the look in which the playhead is shown. */
static Look look_at(const Player *player, Playhead playhead) {
  Look look = player->moment.look;
  if (player->keeps_whole && !playhead.predict) {
    look.hidden |= HIDE_CLOSEUP;
  }
  if (player->holds_panes) {
    look.panes = player->snapshot.look.panes;
    look.merges = false;
  }
  return look;
}

/* Makes the snapshot for `playhead`. `start` is the state of the frame before the playhead's,
 * and `next_event` is as for snapshot_take. Returns false, and changes nothing, if a call of a
 * student's function has not come back yet. */
static bool take_snapshot(Player *player, Playhead playhead, const State *start, int next_event,
                          const ChartData *chart, Budget *budget) {
  const View view = player->snapshot.look.view;
  const bool merged = player->snapshot.merged;
  const bool other_chart = player->snapshot.chart != chart;
  Moment moment = player->moment;
  moment.playhead = playhead;
  moment.look = look_at(player, playhead);
  if (!snapshot_take(&player->snapshot, &moment, timeline_runs(player->timeline), start, next_event,
                     budget)) {
    return false;
  }
  player->moment.playhead = playhead;
  player->snapshot.chart = chart;
  player->snapshot.may_follow = look_wants_closeup(&player->moment.look) && !moment.look.axes;
  player->moment.playhead.step_number = player->snapshot.step_number;
  player->version.any++;
  if (player->restyled || other_chart || view != player->snapshot.look.view ||
      merged != player->snapshot.merged) {
    player->version.still++;
  }
  player->restyled = false;
  return true;
}

/* Simulates as far as the sought playhead, completes the chart if that is shown, and takes the
 * snapshot. Returns false if there is more to do. */
static bool show_frame(Player *player, Budget *budget) {
  Playhead playhead = player->sought;
  if (!timeline_survey(player->timeline, playhead.frame, budget)) {
    return false;
  }
  playhead.frame = int_clamp(playhead.frame, 0, player_last_frame(player));
  const Look look = look_at(player, playhead);
  int next_event = NO_FRAME;
  if (look_moves_in(&look) && playhead.frame > 0 && !playhead.predict &&
      !timeline_next_event(player->timeline, playhead.frame, playhead.frame + NEAR_FRAMES, budget,
                           &next_event)) {
    return false;
  }
  const State *start = timeline_state(player->timeline, int_max(0, playhead.frame - 1), budget);
  const bool charted = player->moment.look.view == VIEW_CHART && !playhead.predict;
  const ChartData *chart = NULL;
  if (start != NULL && charted) {
    player->chart = chart_for(player->chart, timeline_runs(player->timeline));
    chart = chart_work(player->chart, budget);
    /* chart_for may have freed the data that the old snapshot points to. */
    if (player->snapshot.chart != chart) {
      player->snapshot.chart = NULL;
    }
  }
  return start != NULL && (!charted || chart != NULL) &&
         take_snapshot(player, playhead, start, next_event, chart, budget);
}

bool player_work(Player *player, Budget *budget) {
  while (player->busy && find_frame(player, budget)) {
    player->goal = GOAL_FRAME;
    player->busy = !show_frame(player, budget);
    if (budget_spent(budget)) {
      break;
    }
  }
  return !player->busy;
}

void player_seek(Player *player, Goal goal, Playhead playhead) {
  player->goal = goal;
  player->sought = playhead;
  player->sought.frame = int_min(playhead.frame, MAX_FRAMES);
  player->busy = true;
}

void player_set_scene(Player *player, Scene *scene, Goal goal, Playhead playhead) {
  timeline_free(player->timeline);
  player->scene = scene;
  moment_replace_scene(&player->moment, scene);
  player->timeline = timeline_new(scene);
  player->extended_to = 0;
  player->highlight = scene_highlight(scene);
  player->lookahead = (Budget){LOOKAHEAD_WORK};
  player->restyled = true;
  /* The old snapshot points into the old scene, so it is replaced at once by one of frame 0, which
   * costs next to nothing. Only a question about frame 1 may have to wait for a student's function.
   * Frame 0 is then shown without the question. */
  const State *first = timeline_state(player->timeline, 0, BUDGET_UNLIMITED);
  if (!take_snapshot(player, (Playhead){.predict = playhead.predict}, first, NO_FRAME, NULL,
                     BUDGET_UNLIMITED)) {
    take_snapshot(player, (Playhead){0}, first, NO_FRAME, NULL, BUDGET_UNLIMITED);
  }
  player_seek(player, goal, playhead);
}

/* Returns the goal that leads to the moment's playhead. `frame` is the moment's moment_frame. */
static Goal goal_of_moment(const Moment *moment, int frame) {
  if (moment->playhead.predict) {
    return GOAL_THIS_QUESTION;
  }
  return frame != NO_FRAME ? GOAL_ANY_FRAME : GOAL_FIRST_EVENT;
}

void player_open(Player *player, Moment moment) {
  const int frame = moment_frame(&moment);
  const Goal goal = goal_of_moment(&moment, frame);
  moment.playhead.frame = frame;
  player->moment.name = moment.name;
  player->moment.look = moment.look;
  player_set_scene(player, moment_take_scene(&moment), goal, moment.playhead);
}

Player *player_new(Moment moment) {
  Player *player = memory_alloc(1, sizeof *player);
  player_open(player, moment);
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

void player_set_look(Player *player, const Look *look) {
  player->moment.look = *look;
  player->restyled = true;
  if (!player->busy) {
    player_seek(player, GOAL_FRAME, player->moment.playhead);
    return;
  }
  /* The theme and the top line need no new snapshot, so they do not wait for the goal. */
  player->snapshot.look.dark = look->dark;
  player->snapshot.look.line = look->line;
  player->version.any++;
  player->version.still++;
}

void player_hold_keys(Player *player, HeldKeys keys) {
  if (drive_record(player->scene, keys)) {
    timeline_forget_after(player->timeline, keys.frame - 1);
    player->highlight = NO_FRAME;
    player->extended_to = int_min(player->extended_to, keys.frame - 1);
  }
}

/* Asks for the snapshot to be taken again. A busy player will do that anyway. */
static void renew_snapshot(Player *player) {
  if (!player->busy) {
    player_seek(player, GOAL_FRAME, player->moment.playhead);
  }
}

void player_keep_whole(Player *player, bool whole) {
  if (whole != player->keeps_whole) {
    renew_snapshot(player);
  }
  player->keeps_whole = whole;
}

void player_hold_panes(Player *player, bool held) {
  player->holds_panes = held;
  player->restyled = true;
  renew_snapshot(player);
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
  if (moment_shows_chart(&player->moment) && player->snapshot.chart == NULL) {
    player->moment.look.view = VIEW_SCENE;
    player->restyled = true;
  }
  player->extended_to = int_min(player->extended_to, player->snapshot.frame);
  player_seek(player, GOAL_FRAME, player->moment.playhead);
  player_work(player, BUDGET_UNLIMITED);
}

bool player_is_busy(const Player *player) {
  return player->busy;
}

/* Estimates how far the run may have to be simulated for the goal. */
static int furthest_needed(const Player *player) {
  switch (player->goal) {
  case GOAL_NEXT_EVENT: return player_last_frame(player);
  case GOAL_FRAME: return player->sought.frame;
  default: return horizon(player);
  }
}

double player_progress(const Player *player) {
  if (player->goal == GOAL_FRAME && moment_shows_chart(&player->moment) && player->chart != NULL) {
    return chart_progress(player->chart);
  }
  const int target = furthest_needed(player);
  return number_clamp((double)timeline_known(player->timeline).reached / int_max(1, target), 0, 1);
}

const Snapshot *player_snapshot(const Player *player) {
  return &player->snapshot;
}

const Moment *player_moment(const Player *player) {
  return &player->moment;
}

Survey player_survey(const Player *player) {
  return timeline_known(player->timeline);
}

PlayerVersion player_version(const Player *player) {
  return player->version;
}

Playhead player_playhead(const Player *player) {
  return player->busy && player->sought.frame != NO_FRAME ? player->sought
                                                          : player->moment.playhead;
}

bool player_check_step(const Player *player, int step_number, Error *error) {
  const Snapshot *snapshot = &player->snapshot;
  if (step_number > 0 && snapshot->predict) {
    return fail(error, "predict shows a whole frame, so it takes no phase");
  }
  return step_number <= snapshot->step_count ||
         fail(error, "there is no phase %d: frame %d has %d steps", step_number, snapshot->frame,
              snapshot->step_count);
}

int player_key_frame(const Player *player) {
  const int highlight = player->highlight;
  if (highlight != NO_FRAME && highlight <= player_last_frame(player)) {
    return highlight;
  }
  const Survey known = timeline_known(player->timeline);
  return known.holding_frame != NO_FRAME ? events_last_before(known.events, known.end + 1)
                                         : NO_FRAME;
}
