/* This file shows scenes and slides, and records what the user does to them. */
#include "session/navigator.h"

#include "session/navigator_parts.h"
#include "sim/method_table.h"

Phrase navigator_control_name(const Navigator *navigator, const char *key) {
  return navigator->name_control != NULL ? navigator->name_control(key) : phrase("%s", key);
}

const Deck *navigator_deck(const Navigator *navigator) {
  return given_deck(navigator);
}

const Document *navigator_document(const Navigator *navigator) {
  return shown_document(navigator);
}

const Method *navigator_own_method(const Navigator *navigator, int pane) {
  if (navigator->own_files[pane].method != NULL) {
    return navigator->own_files[pane].method;
  }
  const Method *written = document_written_scene(navigator_document(navigator))->methods[pane];
  return written->student != NULL ? written : NULL;
}

/* Copies the teacher's way of showing things, such as the theme, from the screen to the next
 * scene's moment. What a slide hides, and its choice of panes, belong to that slide, so they are
 * copied only if the command line set them. A slide's question and its view are never copied. */
static void carry_over(const Navigator *navigator, bool from_slide, Moment *to) {
  const Moment *from = player_moment(navigator->transport->player);
  const Assignments *options = navigator->library.method_files.options;
  if (!from_slide || assignments_find(options, "hide") != NULL) {
    to->look.hidden = from->look.hidden;
  }
  if (!from_slide || assignments_find(options, "pane") != NULL) {
    to->look.panes = from->look.panes;
  }
  to->look.dark = from->look.dark;
  to->look.size = from->look.size;
  to->look.line = from->look.line;
  to->playhead =
      (Playhead){.frame = NO_FRAME, .predict = !from_slide && navigator->transport->predicting};
  /* A view that the teacher chose stays too, unless the next scene asks for a special one. */
  const bool is_chosen = !from_slide && from->look.view != from->scene->view;
  to->look.view = is_chosen && to->scene->view == VIEW_SCENE ? from->look.view : to->scene->view;
}

/* Returns whether the user's own file may follow into this pane of the document. It may not replace
 * a built-in method that was chosen there, nor a file that the scene itself names. */
static bool has_room_for_own(const Document *document, int pane) {
  const Method *chosen = document_chosen_method(document, pane);
  return chosen != NULL ? chosen->student != NULL
                        : document->source->moment.scene->methods[pane]->student == NULL;
}

/* Returns whether the scene to be shown inherits from what is on screen. The first scene has
 * nothing to inherit, and a saved picture or a link says itself how it is shown. */
static bool inherits_from_screen(const Navigator *navigator) {
  return navigator->transport->player != NULL &&
         shown_document(navigator)->source->kind != SOURCE_PICTURE;
}

static void start_scene(Navigator *navigator, bool from_slide) {
  Moment moment = current_moment(navigator);
  if (inherits_from_screen(navigator)) {
    carry_over(navigator, from_slide, &moment);
  }
  start_moment(navigator, moment);
}

void navigator_show_moment(Navigator *navigator, Moment moment) {
  const Moment *shown = player_moment(navigator->transport->player);
  method_files_bind(&navigator->library.method_files, &moment, ".", NULL, 0);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (moment.scene->methods[pane] != shown->scene->methods[pane]) {
      navigator->own_files[pane].came_along = false;
      document_choose_method(shown_document(navigator), pane, moment.scene->methods[pane]);
    }
  }
  document_record_edit(shown_document(navigator), moment.scene);
  if (moment.look.dark != shown->look.dark) {
    navigator->theme_switched = !navigator->theme_switched;
  }
  start_moment(navigator, moment);
}

void navigator_show_scene(Navigator *navigator, int scene) {
  const bool from_slide = navigator->on_slide;
  note_place(navigator);
  navigator->scene = scene;
  navigator->on_slide = false;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    OwnFile *own = &navigator->own_files[pane];
    if (own->method != NULL &&
        transport_scene(navigator->transport)->methods[pane] == own->method) {
      own->goes_along = true;
    }
    own->came_along = own->goes_along && inherits_from_screen(navigator) &&
                      has_room_for_own(shown_document(navigator), pane);
  }
  start_scene(navigator, from_slide);
}

void navigator_cycle_scene(Navigator *navigator, int way) {
  const int count = navigator->library.scene_count;
  navigator_show_scene(navigator, (navigator->scene + way + count) % count);
}

void navigator_switch_theme(Navigator *navigator) {
  Look look = player_moment(navigator->transport->player)->look;
  look.dark = !look.dark;
  navigator->theme_switched = !navigator->theme_switched;
  transport_set_look(navigator->transport, &look);
}

/* Returns the stop at which a lecture that was ended goes on. One that was given to its end starts
 * afresh. */
static int stop_to_resume(const Deck *deck) {
  return deck->stop + 1 < deck->stop_count ? deck->stop : 0;
}

void navigator_resume_lecture(Navigator *navigator, int lecture) {
  const Deck *deck = navigator->library.lectures[lecture];
  const int stop = lecture == navigator->lecture ? deck->stop : stop_to_resume(deck);
  note_place(navigator);
  navigator->lecture = lecture;
  show_stop(navigator, stop);
}

void navigator_show_stop(Navigator *navigator, Stop stop) {
  note_place(navigator);
  show_stop(navigator, deck_find_stop(given_deck(navigator), stop));
}

/* Returns whether the lecture's stop is a question, whose answer is the next stop. */
static bool is_at_question(const Deck *deck) {
  return deck_slide(deck, deck->stop)->mode == SLIDE_STILL && deck->stop + 1 < deck->stop_count &&
         deck->stops[deck->stop + 1].press == 1;
}

void navigator_turn_page(Navigator *navigator, int way) {
  Deck *deck = given_deck(navigator);
  if (deck != NULL && !navigator->on_slide) {
    show_stop(navigator, deck->stop);
    return;
  }
  note_place(navigator);
  const bool answers = way > 0 && player_playhead(navigator->transport->player).predict;
  const bool answered = way > 0 && navigator->transport->open_question == NO_FRAME;
  /* The user may have changed the question, so PageDown answers the one on screen. The lecture then
   * passes over its written answer, as it does if the answer has already been shown. */
  if (deck != NULL && (answers || answered) && is_at_question(deck)) {
    deck_go_to(deck, deck->stop + 1);
  }
  if (deck == NULL || answers) {
    transport_go_by_frame(navigator->transport, way);
  } else if (deck->stop + way >= 0 && deck->stop + way < deck->stop_count) {
    show_stop(navigator, deck->stop + way);
  } else {
    notice_tell(navigator->notice, way > 0 ? phrase("That was the last slide. %s ends the lecture.",
                                                    navigator_control_name(navigator, "Q").text)
                                                 .text
                                           : "This is the first slide.");
  }
}

void navigator_end_lecture(Navigator *navigator) {
  const Deck *deck = given_deck(navigator);
  if (deck == NULL) {
    notice_tell(navigator->notice, "There is no lecture to end.");
    return;
  }
  if (navigator->on_slide) {
    navigator_show_scene(navigator, navigator->scene);
  }
  navigator->lecture = -1;
  notice_tell(navigator->notice,
              phrase("The lecture has ended. Its card in the gallery (%s) leads back to slide %d.",
                     navigator_control_name(navigator, "J").text,
                     deck->stops[stop_to_resume(deck)].slide + 1)
                  .text);
}

void navigator_choose_method(Navigator *navigator, int pane, const Method *method) {
  Scene *scene = scene_copy(transport_scene(navigator->transport));
  scene->methods[pane] = method;
  navigator->own_files[pane].goes_along = navigator->own_files[pane].came_along = false;
  document_choose_method(shown_document(navigator), pane, method);
  transport_change(navigator->transport, scene, CHANGE_METHOD);
}

void navigator_record_edit(Navigator *navigator) {
  document_record_edit(shown_document(navigator), transport_scene(navigator->transport));
}

void navigator_run_edit(Navigator *navigator, Scene *scene) {
  document_record_edit(shown_document(navigator), scene);
  /* Each change of frame rate rounds the speed on screen. The document converts it only once. */
  scene->speed = document_speed(shown_document(navigator));
  transport_change(navigator->transport, scene, CHANGE_SETTING);
}

void navigator_mark_saved(Navigator *navigator) {
  document_mark_saved(shown_document(navigator), transport_scene(navigator->transport));
}

void navigator_undo(Navigator *navigator) {
  const bool undone = document_undo(shown_document(navigator));
  if (undone) {
    Moment moment = current_moment(navigator);
    transport_change(navigator->transport, moment_take_scene(&moment), CHANGE_BY_HAND);
  }
  notice_tell(navigator->notice, undone ? "Undone." : "Nothing to undo here.");
}

void navigator_revert(Navigator *navigator) {
  const bool was_changed = document_is_changed(shown_document(navigator));
  document_revert(shown_document(navigator));
  if (navigator->on_slide) {
    show_stop(navigator, given_deck(navigator)->stop);
  } else {
    start_scene(navigator, false);
  }
  notice_tell(navigator->notice, was_changed
                                     ? phrase("As written. %s brings your change back.",
                                              navigator_control_name(navigator, "Ctrl+Z").text)
                                           .text
                                     : "As written.");
}

void navigator_list_unsaved(const Navigator *navigator, Text *names) {
  const Document *shown = shown_document(navigator);
  /* A drag or a drive that has not ended is on screen, but not yet in the document. */
  const bool under_way =
      document_has_unrecorded_change(shown, transport_scene(navigator->transport));
  library_name_documents(&navigator->library, document_has_unsaved, under_way ? shown : NULL,
                         names);
}

bool navigator_has_unsaved_off_screen(const Navigator *navigator) {
  const Document *document;
  for (int i = 0; (document = library_document(&navigator->library, i)) != NULL; i++) {
    if (document == shown_document(navigator) ? document_hides_unsaved(document)
                                              : document_has_unsaved(document)) {
      return true;
    }
  }
  return false;
}
