#include "app/session/session.h"

#include "app/session/driving.h"
#include "app/session/pictures.h"
#include "app/session/pointer.h"
#include "app/session/presenter.h"
#include "app/session/reloading.h"
#include "app/session/scenes.h"
#include "app/session/transport.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>

enum { SLICE_WORK = 2000000 };
#define MESSAGE_SECONDS 5.0
#define NEVER INFINITY

Status session_start(Session *session, const Options *options, Error *error) {
  *session = (Session){.options = options,
                       .size = {1920, 1080},
                       .redraw = REDRAW_ALL,
                       .fullscreen = options->values[OPTION_FULLSCREEN] != NULL};
  static const char *const clickers[] = {"arrows"};
  const char *clicker = options->values[OPTION_CLICKER];
  int kind = 0;
  if (clicker != NULL &&
      !words_choose(WORDS_OF(clickers), clicker, "a kind of clicker", &kind, error)) {
    return STATUS_WRONG_CALL;
  }
  library_start(&session->library);
  const Status status = scenes_open_first(session, error);
  if (status != STATUS_OK) {
    return status;
  }
  session->fonts = fonts_open(error);
  session_settle(session);
  return session->fonts != NULL ? STATUS_OK : STATUS_UNUSABLE;
}

void session_stop(Session *session) {
  pictures_finish(session);
  presenter_close(session);
  moment_free(&session->before_edit);
  watch_free(&session->scene_watch);
  watch_free(&session->lecture_watch);
  player_free(session->player);
  library_free(&session->library);
  fonts_close(session->fonts);
}

void session_let_go(Session *session) {
  pointer_release(session);
  driving_stop(session);
}

void session_redraw(Session *session, Redraw redraw) {
  session->redraw = redraw > session->redraw ? redraw : session->redraw;
}

void session_tell(Session *session, const char *message) {
  /* Good news must not cover an error that nobody has had time to read. */
  if (!session->notice.is_error) {
    session->notice = (Notice){phrase("%s", message), false, session->now + MESSAGE_SECONDS};
    session_redraw(session, REDRAW_MOVING);
  }
}

void session_warn(Session *session, const char *error) {
  fprintf(stderr, "hitstep: %s\n", error);
  session->notice = (Notice){phrase("%s", error), true, NEVER};
  session->quit_asked = false;
  session_redraw(session, REDRAW_MOVING);
}

void session_report_save(Session *session, bool saved, const char *path_or_error) {
  if (saved) {
    session_tell(session, phrase("Saved %s", path_or_error).text);
  } else {
    session_warn(session, phrase("Not saved: %s", path_or_error).text);
  }
}

void session_settle(Session *session) {
  Player *player = session->player;
  if (player->goal != GOAL_NONE) {
    const Look before = player->snapshot.look;
    const ChartData *chart = player->snapshot.chart;
    player_work(player, &(Budget){SLICE_WORK});
    session->furthest_frame = int_max(session->furthest_frame, player->snapshot.frame);
    const bool still_holds =
        look_equal(&before, &player->snapshot.look) && chart == player->snapshot.chart;
    session_redraw(session, still_holds ? REDRAW_MOVING : REDRAW_ALL);
  }
}

Layout session_layout(const Session *session) {
  return layout_of(&session->player->snapshot, session->size, FOR_WINDOW);
}

int session_timeline_end(const Session *session) {
  const Player *player = session->player;
  if (timeline_end(player->timeline) != NO_FRAME && !session->steering.started) {
    return player_last_frame(player);
  }
  /* An endless run's timeline grows in leaps, so that it mostly stands still. */
  const int leaps = int_max(0, session->furthest_frame - 1) / ENDLESS_AFTER + 1;
  return int_min(MAX_FRAMES, leaps * ENDLESS_AFTER);
}

/* Finds the events that the timeline marks. Returns whether there is more to do. */
static bool survey(Session *session) {
  Timeline *timeline = session->player->timeline;
  const int reached = timeline_reached(timeline);
  const bool done =
      player_look_ahead(session->player, session_timeline_end(session), (Budget){SLICE_WORK});
  if (done && timeline_reached(timeline) != reached) {
    session_redraw(session, REDRAW_MOVING);
  }
  return !done;
}

static double update_notice(Session *session) {
  Phrase warning;
  if (faces_take_warning(fonts_faces(session->fonts), &warning)) {
    session_warn(session, warning.text);
  }
  if (session->notice.text.text[0] == '\0') {
    return NEVER;
  }
  if (session->now >= session->notice.until) {
    session->notice = (Notice){0};
    session_redraw(session, REDRAW_MOVING);
    return NEVER;
  }
  return session->notice.until - session->now;
}

double session_update(Session *session, double now) {
  session->now = now;
  double wait = reloading_update(session);
  wait = fmin(wait, transport_update(session));
  wait = fmin(wait, driving_update(session));
  wait = fmin(wait, pointer_update(session));
  session_settle(session);
  if (session->player->goal != GOAL_NONE || (!session->steering.started && survey(session))) {
    wait = 0;
  }
  wait = fmin(wait, pictures_update(session));
  wait = fmin(wait, update_notice(session));
  return isinf(wait) ? -1 : fmax(0, wait);
}
