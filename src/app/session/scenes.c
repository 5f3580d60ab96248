#include "app/session/scenes.h"

#include "app/session/presenter.h"
#include "playback/pace.h"

void scenes_show(Session *session, int document, Player *player, bool playing) {
  player_free(session->player);
  session->player = player;
  session->library.current = document;
  session->play = playing ? PLAY_PLAYING : PLAY_PAUSED;
  session->predicting = player->moment.predict;
  session->slowdown = pace_of_moment(&player->moment);
  session->next_frame_at = 0;
  session->furthest_frame = 0;
  session_redraw(session, REDRAW_ALL);
}

/* A moment that names no place in its run plays from the start. */
static void show_moment(Session *session, int document, Moment moment) {
  const bool playing = moment.frame == NO_FRAME && moment.phase == 0 && !moment.predict &&
                       moment.look.view != VIEW_CHART;
  moment.frame = playing ? 0 : moment.frame;
  scenes_show(session, document, player_new(moment), playing);
}

Status scenes_open_first(Session *session, Error *error) {
  const Options *options = session->options;
  Source source;
  if (!source_open(&source, options->source ? options->source : DEFAULT_SCENE, ".", error)) {
    return STATUS_UNUSABLE;
  }
  if (source.kind == SOURCE_LECTURE) {
    return presenter_open(session, &source, (Stop){0}, error);
  }
  const int document = library_add(&session->library, &source, error);
  if (document < 0) {
    return STATUS_UNUSABLE;
  }
  Moment moment = moment_copy(&session->library.documents[document]->opening);
  if (!options_apply(options, &moment, error)) {
    moment_free(&moment);
    return STATUS_WRONG_CALL;
  }
  show_moment(session, document, moment);
  const bool has_phase = moment.phase == 0 || !player_work(session->player, &(Budget){100000000}) ||
                         player_check_phase(session->player, moment.phase, error);
  return has_phase ? STATUS_OK : STATUS_WRONG_CALL;
}

/* What the teacher chose for the room stays when the scene changes. */
static void carry_over(const Session *session, Moment *to) {
  const Moment *from = &session->player->moment;
  to->look.dark = from->look.dark;
  to->look.hidden = from->look.hidden;
  to->look.panes = from->look.panes;
  to->size = from->size;
  to->predict = session->predicting;
  if (to->look.view == VIEW_SCENE && from->look.view != from->scene->view) {
    to->look.view = from->look.view;
  }
}

static void show_document(Session *session, int index) {
  const Document *document = session->library.documents[index];
  Moment moment = moment_copy(&document->opening);
  if (document->source.kind != SOURCE_PICTURE) {
    carry_over(session, &moment);
  }
  show_moment(session, index, moment);
}

void scenes_step(Session *session, int way) {
  const Library *library = &session->library;
  show_document(session, (library->current + way + library->count) % library->count);
}

static bool open_dropped(Session *session, const char *path, Error *error) {
  Source source;
  if (!source_open(&source, path, ".", error)) {
    return false;
  }
  if (source.kind == SOURCE_LECTURE) {
    return presenter_open(session, &source, (Stop){0}, error) == STATUS_OK;
  }
  const int document = library_add(&session->library, &source, error);
  if (document >= 0) {
    show_document(session, document);
  }
  return document >= 0;
}

void scenes_open_dropped(Session *session, const char *path) {
  Error error;
  session_let_go(session);
  session->help = session->blank = false;
  session->notice = (Notice){0};
  if (!open_dropped(session, path, &error)) {
    session_warn(session, error.text);
  }
  session_settle(session);
  session_redraw(session, REDRAW_ALL);
}
