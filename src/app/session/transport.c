#include "app/session/transport.h"

#include <math.h>

/* After a stall, no more than this is caught up. */
#define LONGEST_CATCH_UP 0.1
/* Frames come faster than a display shows them only in batches. */
#define SHORTEST_WAIT (1.0 / 64)

static double frame_seconds(const Session *session) {
  return session->slowdown / timeline_run(session->player->timeline)->fps;
}

double transport_update(Session *session) {
  Player *player = session->player;
  if (session->play != PLAY_PLAYING || session->blank || session->help || session->minimised) {
    session->next_frame_at = 0;
    return INFINITY;
  }
  const double interval = frame_seconds(session);
  if (session->next_frame_at == 0 || session->next_frame_at > session->now + interval) {
    session->next_frame_at = session->now + interval;
  }
  if (player->goal != GOAL_NONE) {
    return 0;
  }
  const int room = player_holding_frame(player) - player->moment.frame;
  if (room > 0 && session->now >= session->next_frame_at) {
    const double late = fmin(session->now - session->next_frame_at, LONGEST_CATCH_UP);
    const int due = (int)fmin(room, 1 + floor(late / interval));
    session->next_frame_at = session->now - late + due * interval;
    player_go(player, player->moment.frame + due);
  }
  if (player->moment.frame >= player_holding_frame(player)) {
    session->play = PLAY_ENDED;
    session_redraw(session, REDRAW_MOVING);
    return INFINITY;
  }
  return fmax(session->next_frame_at - session->now, interval < SHORTEST_WAIT ? SHORTEST_WAIT : 0);
}

void transport_play(Session *session) {
  Player *player = session->player;
  const int frame = player->snapshot.frame;
  player_go(player, frame >= player_holding_frame(player) ? 0 : frame);
  session->play = PLAY_PLAYING;
  session->next_frame_at = 0;
}

void transport_toggle(Session *session) {
  if (session->play == PLAY_PLAYING) {
    session->play = PLAY_PAUSED;
  } else {
    transport_play(session);
  }
}

void transport_go(Session *session, int frame) {
  session->play = PLAY_PAUSED;
  player_go(session->player, frame);
}

/* The frame that keys count from: the one being sought, if that is known. */
static int current_frame(const Player *player) {
  return player->moment.frame != NO_FRAME ? player->moment.frame : player->snapshot.frame;
}

void transport_step(Session *session, int distance) {
  Player *player = session->player;
  /* From inside a frame, a step on finishes that frame. */
  const bool finishes = distance > 0 && player->moment.phase > 0;
  const int frame = current_frame(player) + (finishes ? 0 : distance);
  const bool reveals = distance > 0 && timeline_is_event(player->timeline, frame);
  transport_go(session, frame);
  player->moment.predict =
      session->predicting && !reveals && timeline_is_event(player->timeline, frame + 1);
}

void transport_step_phase(Session *session, int way) {
  Player *player = session->player;
  const Snapshot *shown = &player->snapshot;
  int frame = shown->frame;
  int phase = shown->phase + way;
  if (way > 0 && (shown->phase == 0 || phase > shown->phase_count)) {
    const bool has_next = frame < player_last_frame(player);
    frame += has_next;
    phase = has_next;
  } else if (way < 0 && phase <= 0) {
    /* The player cuts this down to the frame's last step. */
    frame -= shown->phase == 1 || shown->phase_count == 0;
    phase = INT_MAX;
  }
  transport_go(session, frame);
  player->moment.phase = phase;
}

void transport_next_event(Session *session) {
  Player *player = session->player;
  transport_go(session, current_frame(player) + player->moment.predict);
  player->goal = session->predicting ? GOAL_QUESTION : GOAL_NEXT_EVENT;
}

void transport_toggle_predict(Session *session) {
  session->predicting = !session->predicting;
  transport_go(session, current_frame(session->player));
  session->player->goal = session->predicting ? GOAL_QUESTION : GOAL_FRAME;
}

void transport_previous_event(Session *session) {
  const Player *player = session->player;
  const int event = timeline_previous_event(player->timeline, current_frame(player));
  if (event != NO_FRAME) {
    transport_go(session, event - session->predicting);
    session->player->moment.predict = session->predicting;
  } else if (session->play == PLAY_PLAYING) {
    session->play = PLAY_PAUSED;
  }
}

void transport_rewind(Session *session) {
  player_go(session->player, 0);
  session->play = session->play == PLAY_PLAYING ? PLAY_PLAYING : PLAY_PAUSED;
  session->next_frame_at = 0;
}

void transport_rerun(Session *session, Goal paused_goal) {
  Player *player = session->player;
  session->furthest_frame = 0;
  if (session->predicting) {
    transport_go(session, 0);
    player->moment.predict = true;
    player_rerun(player, GOAL_QUESTION);
    return;
  }
  if (session->play != PLAY_PAUSED) {
    player_go(player, 0);
    player_rerun(player, GOAL_FRAME);
    transport_play(session);
    return;
  }
  player->moment.frame = current_frame(player);
  player_rerun(player, player->moment.frame == 0 ? GOAL_FRAME : paused_goal);
}
