#include "session/transport.h"

#include "base/number.h"
#include "formats/link.h"
#include "playback/pace.h"
#include "playback/player.h"
#include "view/panels/listing.h"

#include <math.h>

/* The transport does about this much work before keys and clicks get their turn. A million takes a
 * few milliseconds, so this fits within one 16 ms frame of the display, and is still enough for
 * most requests to finish in one slice. It must stay below WAITING_WORK, so that a slice ends as
 * soon as a student's function keeps it waiting. */
enum { WORK_BETWEEN_INPUTS = 2000000 };

/* After a stall, no more than this many seconds are caught up. */
#define LONGEST_CATCH_UP 0.1
/* Frames that are due less than this many seconds apart come faster than a display can show them,
 * so they are played in batches. */
#define SHORTEST_WAIT (1.0 / 64)

const Scene *transport_scene(const Transport *transport) {
  return player_moment(transport->player)->scene;
}

bool transport_keeps_waiting(const Transport *transport) {
  return player_is_busy(transport->player) && transport->play != PLAY_PLAYING;
}

bool transport_awaits_answer(const Transport *transport) {
  return transport->predicting && transport->open_question != NO_FRAME;
}

void transport_open(Transport *transport, Moment moment, Start start) {
  Player *player = transport->player;
  const int slowdown = pace_of_moment(&moment);
  if (transport->reduced_motion && start == START_PLAYING) {
    moment.playhead.frame = HIGHLIGHT_FRAME;
    start = START_STILL;
  }
  if (player != NULL) {
    player_open(player, moment);
  }
  *transport = (Transport){.player = player != NULL ? player : player_new(moment),
                           .play = start == START_PLAYING ? PLAY_PLAYING : PLAY_PAUSED,
                           .predicting = moment.playhead.predict,
                           .reduced_motion = transport->reduced_motion,
                           .slowdown = slowdown,
                           .open_question = NO_FRAME};
  if (start == START_AT_ANSWER) {
    player_seek(transport->player, GOAL_ANSWER, moment.playhead);
  }
}

void transport_store(const Transport *transport, Text *records) {
  Moment moment = *player_moment(transport->player);
  Text look = {0};
  moment.playhead = player_playhead(transport->player);
  link_write_look(&moment, &look);
  records_add_text(records, "look", &look);
  records_add_number(records, "play", transport->play);
  records_add_number(records, "predicting", transport->predicting);
  records_add_number(records, "slowdown", transport->slowdown);
  records_add_number(records, "furthest", transport->furthest_frame);
  records_add_number(records, "after-question", transport->open_question + 1);
  text_free(&look);
}

void transport_restore(Transport *transport, RecordReader *reader, bool switches_theme) {
  const Moment *shown = player_moment(transport->player);
  Moment moment = moment_of_scene(scene_copy(shown->scene), shown->name.text);
  Text look = {0};
  Error error;
  if (records_take_text(reader, "look", &look) && link_follow_changes(look.data, &moment, &error)) {
    moment.look.dark = moment.look.dark != switches_theme;
    transport_open(transport, moment, START_STILL);
    transport->play = (PlayState)records_take_count(reader, "play", PLAY_ENDED);
    transport->predicting = records_take_flag(reader, "predicting");
    transport->slowdown = int_max(1, records_take_count(reader, "slowdown", SLOWEST_PACE));
    transport->furthest_frame = records_take_count(reader, "furthest", MAX_FRAMES);
    transport->open_question = records_take_count(reader, "after-question", MAX_FRAMES) - 1;
  } else {
    moment_free(&moment);
  }
  text_free(&look);
}

void transport_change(Transport *transport, Scene *scene, ChangeKind kind) {
  Playhead playhead = player_playhead(transport->player);
  Goal goal = GOAL_FRAME;
  PlayState play = PLAY_PAUSED;
  if (kind == CHANGE_IN_PLACE) {
    goal = playhead.predict ? GOAL_THIS_QUESTION : GOAL_ANY_FRAME;
    play = transport->play;
  } else if (kind == CHANGE_BY_HAND && transport->play == PLAY_PLAYING && !transport->predicting) {
    play = PLAY_PLAYING;
  } else if (transport->predicting) {
    playhead = (Playhead){.predict = true};
    goal = GOAL_QUESTION;
  } else if (kind != CHANGE_BY_HAND && transport->play != PLAY_PAUSED &&
             !transport->reduced_motion) {
    playhead = (Playhead){0};
    play = PLAY_PLAYING;
    transport->next_frame_at = 0;
  } else if (kind == CHANGE_BY_HAND || (kind == CHANGE_SETTING && playhead.frame > 0)) {
    playhead = (Playhead){.frame = NO_FRAME};
    goal = GOAL_FIRST_EVENT;
  }
  transport->play = play;
  transport->furthest_frame = 0;
  player_set_scene(transport->player, scene, goal, playhead);
}

void transport_set_look(Transport *transport, const Look *look) {
  player_set_look(transport->player, look);
}

void transport_set_camera(Transport *transport, Rect camera) {
  Look look = player_moment(transport->player)->look;
  look.camera = rect(number_clamp(camera.x, -MAX_CAMERA, MAX_CAMERA),
                     number_clamp(camera.y, -MAX_CAMERA, MAX_CAMERA), camera.w, camera.h);
  transport_set_look(transport, &look);
}

void transport_toggle_closeup(Transport *transport) {
  Look look = player_moment(transport->player)->look;
  if (look_wants_closeup(&look)) {
    look.hidden |= HIDE_CLOSEUP;
  } else {
    look.hidden &= ~(unsigned)HIDE_CLOSEUP;
    look.camera = rect(0, 0, 0, 0);
  }
  transport_set_look(transport, &look);
}

void transport_hold_panes(Transport *transport, bool held) {
  player_hold_panes(transport->player, held);
}

/* Returns the last event at or before `frame`. Returns `frame` itself if there is no such event, or
 * if it is the frame that makes the run's point. */
static int event_up_to(const Transport *transport, int frame) {
  const int event = events_last_before(player_survey(transport->player).events, frame + 1);
  return event != NO_FRAME && frame != player_key_frame(transport->player) ? event : frame;
}

void transport_toggle_view(Transport *transport, View view) {
  Look look = player_moment(transport->player)->look;
  look.view = look.view == view ? VIEW_SCENE : view;
  /* After the last event, the code has nothing left to show. */
  if (look.view == VIEW_CODE && transport->play == PLAY_ENDED) {
    player_seek(
        transport->player, GOAL_FRAME,
        (Playhead){.frame = event_up_to(transport, player_playhead(transport->player).frame)});
  }
  if (look.view == VIEW_CHART && transport_awaits_answer(transport) &&
      !player_playhead(transport->player).predict) {
    transport_go(transport, (Playhead){.frame = transport->open_question, .predict = true});
  }
  player_set_look(transport->player, &look);
}

static void leave_chart(Transport *transport) {
  Look look = player_moment(transport->player)->look;
  if (look.view == VIEW_CHART) {
    look.view = VIEW_SCENE;
    player_set_look(transport->player, &look);
  }
}

bool transport_scroll_code(Transport *transport, int pane, int lines) {
  Look look = player_moment(transport->player)->look;
  const StudentFile *file = transport_scene(transport)->methods[pane]->student;
  if (file == NULL || look.view != VIEW_CODE || !look_shows_pane(&look, pane)) {
    return false;
  }
  look.line = listing_top_line(file, look.line, lines);
  player_set_look(transport->player, &look);
  return true;
}

void transport_set_pace(Transport *transport, int slowdown) {
  Look look = player_moment(transport->player)->look;
  transport->slowdown = look.slowdown = slowdown;
  player_set_look(transport->player, &look);
}

void transport_set_reduced_motion(Transport *transport, bool reduced_motion) {
  transport->reduced_motion = reduced_motion;
}

void transport_set_predicting(Transport *transport, bool predicting) {
  transport->predicting = predicting;
}

double transport_update(Transport *transport, double now, bool in_sight) {
  Player *player = transport->player;
  if (transport->play != PLAY_PLAYING || !in_sight) {
    transport->next_frame_at = 0;
    return INFINITY;
  }
  const double interval = transport->slowdown / timeline_fps(transport_scene(transport));
  if (transport->next_frame_at == 0 || transport->next_frame_at > now + interval) {
    transport->next_frame_at = now + interval;
  }
  if (player_is_busy(player)) {
    return 0;
  }
  const int frame = player_playhead(player).frame;
  /* Playing stops at the run's point if that is still ahead, or else when nothing more happens. */
  const int stop_frame =
      player_key_frame(player) > frame ? player_key_frame(player) : player_holding_frame(player);
  const int frames_left = stop_frame - frame;
  int due = 0;
  if (frames_left > 0 && now >= transport->next_frame_at) {
    const double late = fmin(now - transport->next_frame_at, LONGEST_CATCH_UP);
    due = (int)fmin(frames_left, 1 + floor(late / interval));
    transport->next_frame_at = now - late + due * interval;
    player_seek(player, transport->predicting ? GOAL_TO_QUESTION : GOAL_FRAME,
                (Playhead){.frame = frame + due});
  }
  if (due >= frames_left) {
    transport->play = PLAY_ENDED;
    return INFINITY;
  }
  return fmax(transport->next_frame_at - now, interval < SHORTEST_WAIT ? SHORTEST_WAIT : 0);
}

void transport_work(Transport *transport) {
  /* A frame just before an event is framed for that event, which would hint at an open question's
   * answer. */
  const bool precedes_answer = transport_awaits_answer(transport) &&
                               player_playhead(transport->player).frame <= transport->open_question;
  player_keep_whole(transport->player,
                    transport->play == PLAY_PLAYING || transport->driving || precedes_answer);
  player_work(transport->player, &(Budget){WORK_BETWEEN_INPUTS});
  const Snapshot *shown = player_snapshot(transport->player);
  transport->furthest_frame = int_max(transport->furthest_frame, shown->frame);
  if (player_playhead(transport->player).predict) {
    transport->play = PLAY_PAUSED;
  }
  if (shown->predict) {
    transport->open_question = shown->frame;
  } else if (shown->frame > transport->open_question) {
    transport->open_question = NO_FRAME;
  }
}

int transport_timeline_end(const Transport *transport, bool growing) {
  if (player_survey(transport->player).end != NO_FRAME && !growing) {
    return player_last_frame(transport->player);
  }
  /* An endless run's timeline grows in leaps, so that it mostly stands still. */
  const int leaps = int_max(0, transport->furthest_frame - 1) / ENDLESS_AFTER + 1;
  return int_min(MAX_FRAMES, leaps * ENDLESS_AFTER);
}

bool transport_look_ahead(Transport *transport) {
  return !player_look_ahead(transport->player, transport_timeline_end(transport, false),
                            (Budget){WORK_BETWEEN_INPUTS});
}

void transport_toggle(Transport *transport) {
  const Snapshot *shown = player_snapshot(transport->player);
  if (transport->play == PLAY_PLAYING) {
    transport->play = PLAY_PAUSED;
    return;
  }
  if (shown->predict) {
    transport_go(transport, (Playhead){.frame = shown->frame + 1});
    return;
  }
  const bool again = shown->frame >= player_holding_frame(transport->player);
  transport_go(transport, (Playhead){.frame = again ? 0 : shown->frame});
  transport->play = PLAY_PLAYING;
}

void transport_rewind(Transport *transport) {
  const bool playing = transport->play == PLAY_PLAYING;
  transport_go(transport, (Playhead){0});
  transport->play = playing ? PLAY_PLAYING : PLAY_PAUSED;
}

void transport_go(Transport *transport, Playhead playhead) {
  transport->play = PLAY_PAUSED;
  transport->next_frame_at = 0;
  playhead.frame = int_max(0, playhead.frame);
  player_seek(transport->player, GOAL_FRAME, playhead);
  /* The chart tells the outcome at every frame, and only a question's own picture hides it. */
  if (transport_awaits_answer(transport) && !playhead.predict &&
      playhead.frame <= transport->open_question) {
    leave_chart(transport);
  }
}

void transport_go_by_frame(Transport *transport, int way) {
  const Events events = player_survey(transport->player).events;
  const Playhead playhead = player_playhead(transport->player);
  /* From a step inside a frame, going forward finishes that frame. */
  const int frame = playhead.frame + (way > 0 && playhead.step_number > 0 ? 0 : way);
  /* An answer is shown as it is, even if the frame after it is an event too. */
  const bool reveals = way > 0 && events_include(events, frame);
  const bool asks = transport->predicting && !reveals && events_include(events, frame + 1);
  transport_go(transport, (Playhead){.frame = frame, .predict = asks});
}

/* Returns whether the frame on screen is one that the run stops at: an event, the run's point, or a
 * frame after which nothing more happens. A question is about the next frame, so it is none. */
static bool is_stopping_place(const Transport *transport, const Snapshot *shown) {
  const Player *player = transport->player;
  return !shown->predict &&
         (events_include(player_survey(player).events, shown->frame) ||
          shown->frame == player_key_frame(player) || shown->frame >= player_holding_frame(player));
}

void transport_go_by_step(Transport *transport, int way) {
  const Snapshot *shown = player_snapshot(transport->player);
  Playhead playhead = {.frame = shown->frame, .step_number = shown->step_number + way};
  if (way > 0 && shown->step_number == 0 && is_stopping_place(transport, shown)) {
    playhead.frame = event_up_to(transport, shown->frame);
  } else if (way > 0 && (shown->step_number == 0 || playhead.step_number > shown->step_count)) {
    if (shown->frame < player_last_frame(transport->player)) {
      playhead.frame++;
      playhead.step_number = 1;
    } else {
      /* No frame follows, so the last one is shown whole. */
      playhead.step_number = 0;
    }
  } else if (way < 0 && playhead.step_number <= 0) {
    if (shown->step_number == 1 || shown->step_count == 0) {
      playhead.frame--;
    }
    /* The player cuts this down to the frame's last step. */
    playhead.step_number = INT_MAX;
  }
  transport_go(transport, playhead);
}

void transport_go_by_event(Transport *transport, int way) {
  const Playhead playhead = player_playhead(transport->player);
  const int before = events_last_before(player_survey(transport->player).events, playhead.frame);
  if (way > 0 || transport->play == PLAY_PLAYING) {
    transport->play = PLAY_PAUSED;
  }
  if (way > 0) {
    /* A question stands one frame before its event, which the search must pass over. */
    const int after = playhead.predict ? playhead.frame + 1 : playhead.frame;
    player_seek(transport->player, transport->predicting ? GOAL_QUESTION : GOAL_NEXT_EVENT,
                (Playhead){.frame = after});
  } else if (before != NO_FRAME) {
    transport_go(transport, (Playhead){.frame = transport->predicting ? before - 1 : before,
                                       .predict = transport->predicting});
  }
}

void transport_toggle_predict(Transport *transport) {
  transport->predicting = !transport->predicting;
  transport->play = PLAY_PAUSED;
  player_seek(transport->player, transport->predicting ? GOAL_QUESTION : GOAL_FRAME,
              (Playhead){.frame = player_playhead(transport->player).frame});
}

void transport_cancel_seek(Transport *transport) {
  transport->play = PLAY_PAUSED;
  player_cancel(transport->player);
}

void transport_ready_to_drive(Transport *transport, int frame) {
  transport->predicting = false;
  transport->driving = true;
  transport_go(transport, (Playhead){.frame = frame});
  leave_chart(transport);
}

void transport_stop_driving(Transport *transport) {
  transport->driving = false;
}

void transport_hold_keys(Transport *transport, HeldKeys keys, bool goes_on) {
  player_hold_keys(transport->player, keys);
  transport->slowdown = pace_of_driving(timeline_fps(transport_scene(transport)));
  if (goes_on) {
    player_seek(transport->player, GOAL_ANY_FRAME, (Playhead){.frame = keys.frame});
  }
}
