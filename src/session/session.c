#include "session/session.h"

#include <math.h>

bool session_start(Session *session, const SessionOptions *options, Error *error) {
  Transport *transport = &session->transport;
  Notice *notice = &session->notice;
  *session = (Session){.options = *options,
                       .navigator = {.transport = transport, .notice = notice},
                       .editor = {&session->navigator, transport, notice, NULL},
                       .driver = {.editor = &session->editor},
                       .pointer = {.drag = {.editor = &session->editor}},
                       .wishes = {.fullscreen = options->fullscreen, .quit_question = -1},
                       .menu = {.editor = &session->editor},
                       .density = 1,
                       .size = {1920, 1080}};
  if (!navigator_start(&session->navigator, options->name, options->settings, options->run_code,
                       error)) {
    return false;
  }
  session->fonts = fonts_open(error);
  session->saver =
      (Saver){.notice = notice, .fonts = session->fonts, .folder = session->options.folder.text};
  transport_settle(transport);
  return session->fonts != NULL;
}

bool session_stop(Session *session, Error *error) {
  notice_clear(&session->notice);
  saver_finish(&session->saver);
  const bool saved = !session->notice.is_error ||
                     fail(error, "the last picture was lost. %s", session->notice.text.data);
  notice_clear(&session->notice);
  editor_end(&session->editor);
  player_free(session->transport.player);
  library_free(&session->navigator.library);
  fonts_close(session->fonts);
  return saved;
}

void session_let_go(Session *session) {
  pointer_release(&session->pointer);
  driver_stop(&session->driver);
}

const Snapshot *session_snapshot(const Session *session) {
  return player_snapshot(session->transport.player);
}

/* Returns whether there is more to do. */
static bool work(Session *session) {
  Transport *transport = &session->transport;
  transport_settle(transport);
  const int reached = timeline_known(player_timeline(transport->player)).reached;
  const bool more = player_is_busy(transport->player) ||
                    (!session->driver.started && transport_look_ahead(transport));
  session->survey_count +=
      !more && timeline_known(player_timeline(transport->player)).reached != reached;
  return more;
}

double session_update(Session *session, double now, bool minimised) {
  const Wishes *wishes = &session->wishes;
  double wait = INFINITY;
  session->now = now;
  for (const char *saved; (saved = navigator_poll(&session->navigator, now, &wait)) != NULL;) {
    session_let_go(session);
    navigator_reload(&session->navigator, saved);
    /* The gallery's items may be others now. */
    menu_open(&session->menu, session->menu.kind, session->menu.pane);
  }
  wait = fmin(wait,
              transport_update(&session->transport, now,
                               !(minimised || wishes->blank || session->menu.kind != MENU_NONE)));
  wait = fmin(wait, wishes->blank ? INFINITY : driver_update(&session->driver, now));
  wait = fmin(wait, pointer_update(&session->pointer, now, wishes->fullscreen));
  wait = work(session) ? 0 : wait;
  wait = fmin(wait, saver_update(&session->saver));
  Phrase warning;
  if (font_files_take_warning(fonts_files(session->fonts), &warning)) {
    notice_warn(&session->notice, warning.text);
  }
  return fmax(0, fmin(wait, notice_update(&session->notice, now)));
}

Regions session_regions(const Session *session) {
  const Navigator *navigator = &session->navigator;
  const Deck *deck = navigator_deck(navigator);
  const BarState state = {.playing = session->transport.play == PLAY_PLAYING,
                          .predicting = session->transport.predicting,
                          .changed = document_is_changed(navigator_document(navigator)),
                          .in_lecture = deck != NULL};
  const Bar bar = bar_of(session_snapshot(session), &state, session->size, session->density);
  return (Regions){layout_of(session_snapshot(session), session->size, bar.area.h * bar.scale),
                   bar};
}

void session_resize(Session *session, PixelSize size, double density) {
  session->size = size;
  session->density = density;
}

Redraw session_take_redraw(Session *session) {
  const Player *player = session->transport.player;
  const Pointer *pointer = &session->pointer;
  const Drawn before = session->drawn;
  const Drawn now = {.still = player_version(player).still + session->wishes.version,
                     .moving = player_version(player).any + session->notice.version +
                               session->survey_count,
                     .play = session->transport.play,
                     .busy = player_is_busy(player) || session->saver.gif != NULL,
                     .grips_at = pointer->over_pane ? pointer->pixel : vec(-1, -1),
                     .faded = pointer->faded,
                     .selected = session->menu.selected};
  session->drawn = now;
  if (now.still != before.still || now.play != before.play || now.faded != before.faded) {
    return REDRAW_ALL;
  }
  const bool moved = now.moving != before.moving || now.busy || before.busy ||
                     now.selected != before.selected ||
                     vec_length(vec_between(now.grips_at, before.grips_at)) > 0;
  return moved ? REDRAW_MOVING : REDRAW_NOTHING;
}

static bool would_be_lost(const Document *document) {
  return document_is_unsaved(document) || document_hides_unsaved(document);
}

void session_list_unsaved(const Session *session, Text *names) {
  library_list(&session->navigator.library, would_be_lost, names);
}
