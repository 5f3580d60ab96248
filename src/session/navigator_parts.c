#include "session/navigator_parts.h"

Deck *given_deck(const Navigator *navigator) {
  return navigator->lecture >= 0 ? navigator->library.lectures[navigator->lecture] : NULL;
}

Document *shown_document(const Navigator *navigator) {
  const Deck *deck = given_deck(navigator);
  return navigator->on_slide ? &deck->documents[deck->stops[deck->stop].slide]
                             : &navigator->library.scenes[navigator->scene]->document;
}

Moment current_moment(Navigator *navigator) {
  Moment moment;
  Error error;
  /* The document's settings fitted when it was opened, but its file may have changed since. */
  if (!document_show(shown_document(navigator), &moment, &error)) {
    notice_warn(navigator->notice, error.text);
  }
  Scene *scene = moment_take_scene(&moment);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (navigator->own_files[pane].came_along) {
      scene->methods[pane] = navigator->own_files[pane].method;
    }
  }
  moment_replace_scene(&moment, scene);
  return moment;
}

void note_place(Navigator *navigator) {
  if (navigator->on_slide) {
    const Deck *deck = given_deck(navigator);
    document_set_place(shown_document(navigator),
                       (Place){true, deck->stops[deck->stop].press,
                               player_playhead(navigator->transport->player)});
  }
}

void show_stop(Navigator *navigator, int stop) {
  Deck *deck = given_deck(navigator);
  deck_go_to(deck, stop);
  navigator->own_files[0].came_along = navigator->own_files[1].came_along = false;
  navigator->on_slide = true;
  /* Find the scene that the slide is made from. */
  navigator->scene = 0;
  while (&navigator->library.scenes[navigator->scene]->source !=
         shown_document(navigator)->source) {
    navigator->scene++;
  }
  Moment moment = current_moment(navigator);
  if (navigator->theme_switched) {
    moment.look.dark = !moment.look.dark;
  }
  const bool is_answer = deck_playhead(deck, stop, false, &moment.playhead);
  deck_resume_playhead(deck, stop, &moment.playhead);
  Start start = START_STILL;
  if (is_answer) {
    start = START_AT_ANSWER;
  } else if (deck_slide(deck, stop)->mode == SLIDE_PLAYS) {
    start = START_PLAYING;
  }
  transport_open(navigator->transport, moment, start);
}

void start_moment(Navigator *navigator, Moment moment) {
  Playhead *playhead = &moment.playhead;
  const bool plays = playhead->frame == NO_FRAME && playhead->step_number == 0 &&
                     !playhead->predict && moment.look.view != VIEW_CHART &&
                     moment.look.line_count == 0;
  if (plays) {
    playhead->frame = 0;
  }
  transport_open(navigator->transport, moment, plays ? START_PLAYING : START_STILL);
}

void follow_files(Navigator *navigator, Opened opened) {
  const Moment *shown = player_moment(navigator->transport->player);
  Moment current = current_moment(navigator);
  if (navigator->on_slide && opened.edited == given_deck(navigator)) {
    document_set_place(shown_document(navigator), (Place){0});
    show_stop(navigator, given_deck(navigator)->stop);
  } else if (!scene_equal(current.scene, shown->scene)) {
    Look look = shown->look;
    if (current.scene->view != shown->scene->view) {
      look.view = current.look.view;
    }
    transport_change(navigator->transport, moment_take_scene(&current), CHANGE_IN_PLACE);
    transport_set_look(navigator->transport, &look);
  }
  moment_free(&current);
}
