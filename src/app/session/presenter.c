#include "app/session/presenter.h"

#include "app/session/driving.h"
#include "app/session/pointer.h"
#include "app/session/scenes.h"

#include <stdlib.h>

static void show_stop(Session *session, int stop) {
  const Deck *deck = session->deck;
  Player *player = deck_player(deck, stop, false);
  /* A theme that was switched for the room stays switched. */
  player->moment.look.dark ^= session->theme_switched;
  session->stop = stop;
  scenes_show(session, deck->documents[deck->stops[stop].slide], player,
              deck_slide(deck, stop)->mode == SLIDE_PLAYS);
}

Status presenter_open(Session *session, Source *source, Stop place, Error *error) {
  Deck deck;
  pointer_release(session);
  driving_stop(session);
  const Status status = deck_load(&deck, source, &session->library, session->options, error);
  if (status != STATUS_OK) {
    deck_free(&deck);
    return status;
  }
  presenter_close(session);
  session->deck = memory_copy(&deck, 1, sizeof deck);
  int stop = deck.stop_count - 1;
  while (deck.stops[stop].slide > place.slide ||
         (deck.stops[stop].slide == place.slide && deck.stops[stop].press > place.press)) {
    stop--;
  }
  show_stop(session, stop);
  return STATUS_OK;
}

void presenter_step(Session *session, int way) {
  const int stop = session->stop + way;
  if (stop >= 0 && stop < session->deck->stop_count) {
    show_stop(session, stop);
  } else {
    session_tell(session, way > 0 ? "That was the last slide." : "This is the first slide.");
  }
}

void presenter_close(Session *session) {
  if (session->deck != NULL) {
    deck_free(session->deck);
    free(session->deck);
    session->deck = NULL;
  }
}
