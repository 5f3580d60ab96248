#include "session/address.h"

#include "formats/bookmark.h"
#include "playback/pace.h"
#include "playback/player.h"
#include "session/input.h"
#include "sim/method_table.h"
#include "view/prose/prose.h"

/* If reaching a slide's frame takes more work than this, the slide counts as changed. */
enum { SLIDE_WORK = 20000000 };

/* Returns the moment on screen, which borrows the player's scene and must not be freed. While the
 * run plays, the moment names no frame, so that its link plays too. */
static Moment shown_moment(const Session *session) {
  const Transport *transport = &session->transport;
  Moment moment = *player_moment(transport->player);
  if (transport->play == PLAY_PLAYING) {
    moment.playhead = (Playhead){.frame = NO_FRAME};
  }
  if (pace_of_moment(&moment) != transport->slowdown) {
    moment.look.slowdown = transport->slowdown;
  }
  return moment;
}

/* Returns whether showing the lecture's stop afresh would lead to the moment on screen. */
static bool is_as_written(const Session *session, const Deck *deck, const Moment *written) {
  const Transport *transport = &session->transport;
  const Moment shown = shown_moment(session);
  const bool plays = deck_slide(deck, deck->stop)->mode == SLIDE_PLAYS;
  Player *player = deck_player(deck, deck->stop, moment_copy(written));
  player_work(player, &(Budget){SLIDE_WORK});
  Moment fresh = *player_moment(player);
  const int point = player_key_frame(transport->player);
  const int stops_at = point != NO_FRAME ? point : player_holding_frame(transport->player);
  if (plays && (transport->play == PLAY_PLAYING ||
                (transport->play == PLAY_ENDED && shown.playhead.frame == stops_at))) {
    fresh.playhead = shown.playhead;
  } else if (plays && !transport->reduced_motion) {
    fresh.playhead.frame = NO_FRAME;
  }
  const bool same = bookmark_equal(&fresh, &shown);
  player_free(player);
  return same;
}

static void write_lecture(const Deck *deck, Assignments settings, Stop stop, bool second,
                          Text *text) {
  UserText name = user_text_of(deck->source.path.text);
  const Link link = {.scene = name.text,
                     .slide = stop.slide + 1,
                     .press = stop.press + 1,
                     .second = second,
                     .settings = settings};
  link_write_lecture(&link, text);
}

/* Returns a copy of the settings, in which each method is named as `scene` names it. */
static Assignments with_methods_of(const Assignments *settings, const Scene *scene) {
  Assignments copy = {0};
  Error error;
  for (int i = 0; i < settings->count; i++) {
    const Assignment *item = &settings->items[i];
    const char *value = item->value;
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      if (string_equal(item->setting->name, pane_name(pane))) {
        value = method_as_written(scene, pane);
      }
    }
    assignments_add(&copy, item->setting, value, item->line, &error);
  }
  return copy;
}

/* Writes the link to the slide on screen, with whatever the user has changed there. `shared` is the
 * moment on screen, as moment_as_shown gives it. */
static void write_slide(const Session *session, const Moment *shared, bool second, Text *link) {
  const Deck *deck = navigator_deck(&session->navigator);
  Moment written;
  Error error;
  document_written(navigator_document(&session->navigator), &written, &error);
  Moment slide = moment_as_shown(&written, session_snapshot(session));
  Assignments settings = with_methods_of(&deck->source.link.settings, slide.scene);
  write_lecture(deck, settings, deck->stops[deck->stop], second, link);
  if (!is_as_written(session, deck, &written)) {
    link_write_changes(shared, &slide, link);
  }
  assignments_free(&settings);
  moment_free(&slide);
  moment_free(&written);
}

void address_write(const Session *session, Text *link) {
  const Navigator *navigator = &session->navigator;
  const Moment shown = shown_moment(session);
  Moment shared = moment_as_shown(&shown, session_snapshot(session));
  const bool second =
      session->shows_second && (shown.look.view == VIEW_CODE || shown.look.view == VIEW_OVERLAP);
  if (navigator->on_slide && navigator_deck(navigator)->source.is_builtin) {
    write_slide(session, &shared, second, link);
  } else {
    link_write(&shared, link);
    if (second) {
      text_add(link, "&second");
    }
  }
  moment_free(&shared);
}

void address_write_picture(const Session *session, Text *link) {
  const Moment shown = shown_moment(session);
  link_write(&shown, link);
}

bool address_follow(Session *session, const char *link) {
  Link keys;
  Error error;
  session_let_go(session);
  navigator_end_lecture(&session->navigator);
  input_open(session, DEFAULT_SCENE);
  const bool opened = link[0] == '\0' || input_open(session, link);
  session_show_second(session, link_read(&keys, link, &error) && keys.second);
  link_free(&keys);
  return opened;
}
