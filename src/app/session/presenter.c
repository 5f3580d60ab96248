#include "app/session/presenter.h"

#include "app/session/scenes.h"
#include "app/session/transport.h"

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
  const Status status = deck_load(&deck, source, &session->library, session->options, error);
  if (status != STATUS_OK) {
    deck_free(&deck);
    return status;
  }
  session_let_go(session);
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

static bool is_question(const Deck *deck, int stop) {
  return deck_slide(deck, stop)->mode == SLIDE_STILL && stop + 1 < deck->stop_count &&
         deck->stops[stop + 1].press == 1;
}

void presenter_step(Session *session, int way) {
  /* The teacher may have changed the question, or shown its answer already. */
  if (way > 0 && is_question(session->deck, session->stop)) {
    session->stop++;
  }
  if (way > 0 && session->player->moment.predict) {
    transport_step(session, 1);
    return;
  }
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
