#include "app/session/scenes.h"

#include "playback/pace.h"

void scenes_show(Session *session, Moment moment, bool playing) {
  if (playing && moment.frame == NO_FRAME) {
    moment.frame = 0;
  }
  player_free(session->player);
  session->player = player_new(moment);
  session->play = playing ? PLAY_PLAYING : PLAY_PAUSED;
  session->predicting = moment.predict;
  session->slowdown = pace_for_scene(moment.scene);
  session->next_frame_at = 0;
  session->furthest_frame = 0;
  session_redraw(session, REDRAW_ALL);
}

static bool opens_playing(const Moment *moment) {
  return moment->frame == NO_FRAME && moment->phase == 0 && !moment->predict &&
         moment->look.view != VIEW_CHART;
}

Status scenes_open_first(Session *session, Error *error) {
  const Options *options = session->options;
  Source source;
  if (!source_open(&source, options->source ? options->source : DEFAULT_SCENE, ".", error)) {
    return STATUS_UNUSABLE;
  }
  session->library.current = library_add(&session->library, &source, error);
  if (session->library.current < 0) {
    return STATUS_UNUSABLE;
  }
  Moment moment = moment_copy(&library_current(&session->library)->opening);
  if (!options_apply(options, &moment, error)) {
    moment_free(&moment);
    return STATUS_WRONG_CALL;
  }
  scenes_show(session, moment, opens_playing(&moment));
  return STATUS_OK;
}

/* What the teacher chose for the room stays when the scene changes. */
static void carry_over(const Moment *from, Moment *to) {
  to->look.dark = from->look.dark;
  to->look.hidden = from->look.hidden;
  to->look.panes = from->look.panes;
  to->size = from->size;
  if (to->look.view == VIEW_SCENE && from->look.view != from->scene->view) {
    to->look.view = from->look.view;
  }
}

void scenes_step(Session *session, int way) {
  Library *library = &session->library;
  library->current = (library->current + way + library->count) % library->count;
  Moment moment = moment_copy(&library_current(library)->opening);
  carry_over(&session->player->moment, &moment);
  moment.predict = session->predicting;
  scenes_show(session, moment, opens_playing(&moment));
}
