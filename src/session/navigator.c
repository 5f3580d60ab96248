#include "session/navigator.h"

#include "base/assets.h"
#include "base/number.h"
#include "sim/method_table.h"

#include <math.h>

/* Open files are checked for new contents this often. */
#define POLL_SECONDS 0.2
/* A running compiler is checked this often. */
#define COMPILER_POLL_SECONDS 0.03

/* At most this much work goes into checking that a frame has the step that --phase or a link asks
 * for. A frame that needs more is not checked. */
enum { CHECKING_WORK = 100000000 };

/* Returns what a message should call the control for that key. */
static Phrase control_name(const Navigator *navigator, const char *key) {
  return navigator->name_control != NULL ? navigator->name_control(key) : phrase("%s", key);
}

static Deck *given_deck(const Navigator *navigator) {
  return navigator->lecture >= 0 ? navigator->library.lectures[navigator->lecture] : NULL;
}

static Document *shown_document(const Navigator *navigator) {
  const Deck *deck = given_deck(navigator);
  return navigator->on_slide ? &deck->documents[deck->stops[deck->stop].slide]
                             : &navigator->library.scenes[navigator->scene]->document;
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

/* Returns a new moment for the current scene or slide, with its changes and choices, and with any
 * of the user's files that came along. The caller owns it. */
static Moment current_moment(Navigator *navigator) {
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

/* Has the slide on screen, if there is one, remember its frame. Call it before going elsewhere. */
static void note_place(Navigator *navigator) {
  if (navigator->on_slide) {
    const Deck *deck = given_deck(navigator);
    document_set_place(shown_document(navigator),
                       (Place){true, deck->stops[deck->stop].press,
                               player_playhead(navigator->transport->player)});
  }
}

/* Shows the stop with that index in the lecture that is being given. */
static void show_stop(Navigator *navigator, int stop) {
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

/* Shows the moment, and takes ownership of it. It plays from frame 0 unless it names a frame or a
 * step, or is a question, a chart or a slide of text. */
static void start_moment(Navigator *navigator, Moment moment) {
  Playhead *playhead = &moment.playhead;
  const bool plays = playhead->frame == NO_FRAME && playhead->step_number == 0 &&
                     !playhead->predict && moment.look.view != VIEW_CHART &&
                     moment.look.line_count == 0;
  if (plays) {
    playhead->frame = 0;
  }
  transport_open(navigator->transport, moment, plays ? START_PLAYING : START_STILL);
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

void navigator_resume_lecture(Navigator *navigator, int lecture) {
  note_place(navigator);
  navigator->lecture = lecture;
  show_stop(navigator, given_deck(navigator)->stop);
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
                                                    control_name(navigator, "Q").text)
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
                     control_name(navigator, "J").text, deck->stops[deck->stop].slide + 1)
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
  notice_tell(navigator->notice, was_changed ? phrase("As written. %s brings your change back.",
                                                      control_name(navigator, "Ctrl+Z").text)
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

/* Warns that the new contents of the file `name` have replaced a change, and says how to get it
 * back. */
static void tell_of_replaced_change(Navigator *navigator, const char *name) {
  Text text = {0};
  Text names = {0};
  library_name_documents(&navigator->library, document_hides_unsaved, NULL, &names);
  const bool here = names.length == 0 || document_hides_unsaved(shown_document(navigator));
  const Phrase undo = control_name(navigator, "Ctrl+Z");
  text_addf(&text, "Reloaded %s, which replaced your change",
            link_fragment(name) != NULL ? "the link" : name);
  if (here) {
    text_addf(&text, ". %s brings it back.", undo.text);
  } else {
    text_addf(&text, " to %s. %s there brings it back.", names.data, undo.text);
  }
  notice_warn(navigator->notice, text.data);
  text_free(&text);
  text_free(&names);
}

/* Tells the user the most serious thing that happened while the file `name` was read. `error` is
 * NULL if there was no error. */
static void tell_of_reading(Navigator *navigator, const char *name, Opened opened,
                            const Error *error) {
  const Library *library = &navigator->library;
  const Moment *last = &library->scenes[library->scene_count - 1]->source.moment;
  Text warning = library_take_warning(&navigator->library);
  if (error != NULL) {
    notice_warn(navigator->notice, error->text);
  } else if (opened.rescued_change) {
    notice_warn(
        navigator->notice,
        path_of("A slide that you changed is gone from %s. The gallery keeps it as the scene %s, "
                "with the title '%s'.",
                name, last->name.text, moment_title(last))
            .text);
  } else if (opened.replaced_change) {
    tell_of_replaced_change(navigator, name);
  } else if (warning.length > 0 && !navigator->notice->is_error) {
    notice_caution(navigator->notice, warning.data);
  }
  text_free(&warning);
}

/* Shows the stop that the lecture's link names, or else its first, with any changes that the link
 * makes to that slide. */
static void follow_link_to_slide(Navigator *navigator) {
  const char *here = given_deck(navigator)->source.link.here;
  Moment moment;
  Error error;
  show_stop(navigator, deck_linked_stop(given_deck(navigator)));
  if (here == NULL) {
    return;
  }
  document_written(shown_document(navigator), &moment, &error);
  if (link_follow_changes(here, &moment, &error)) {
    navigator_show_moment(navigator, moment);
  } else {
    fail(&error, "the link's changes to this slide are left out: %s", error.text);
    notice_warn(navigator->notice, error.text);
    moment_free(&moment);
  }
}

/* Shows what the library has just opened. Warns if it is a PNG whose student's file is missing. */
static void show_opened(Navigator *navigator, Opened opened) {
  if (opened.lecture >= 0) {
    navigator->lecture = opened.lecture;
    follow_link_to_slide(navigator);
  } else {
    navigator_show_scene(navigator, opened.scene);
  }
  Error error;
  if (!document_check_code_exists(shown_document(navigator), transport_scene(navigator->transport),
                                  &error)) {
    notice_warn(navigator->notice, error.text);
  }
}

/* Fails if a setting does not fit the document's scene, or its frame lacks the named step. */
static bool check_options(const Document *document, Error *error) {
  Moment moment;
  bool fit = document_written(document, &moment, error);
  Player *player = player_new(moment);
  if (fit && moment.playhead.step_number > 0 && player_work(player, &(Budget){CHECKING_WORK})) {
    fit = player_check_step(player, moment.playhead.step_number, error) || blame_usage(error);
  }
  player_free(player);
  return fit;
}

/* Shows the compiler's first warning about the method's file, unless an error is showing. */
static void tell_of_warning(Navigator *navigator, const Method *method) {
  const Phrase warning = method_files_warning(&navigator->library.method_files, method);
  if (warning.text[0] != '\0' && !navigator->notice->is_error) {
    notice_caution(navigator->notice, warning.text);
  }
}

bool navigator_start(Navigator *navigator, const char *name, const Assignments *options,
                     Consent consent, Error *error) {
  Library *library = &navigator->library;
  Opened opened;
  navigator->lecture = -1;
  library_start(library, options, consent);
  library->method_files.is_page = navigator->is_page;
  for (int i = 0; i < asset_scene_count(); i++) {
    library_open(library, ASSETS[i].name, &opened, error);
  }
  if (!library_open(library, name, &opened, error) ||
      (opened.scene >= 0 && !check_options(library_give_options(library, opened.scene), error))) {
    return false;
  }
  show_opened(navigator, opened);
  tell_of_reading(navigator, name, opened, NULL);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Method *method = transport_scene(navigator->transport)->methods[pane];
    const bool given = assignments_find(options, pane_name(pane)) != NULL;
    navigator->own_files[pane].method = given && method->student != NULL ? method : NULL;
    tell_of_warning(navigator, method);
  }
  library->method_files.in_background = true;
  return true;
}

void navigator_stop(Navigator *navigator) {
  library_free(&navigator->library);
}

/* Brings the screen in line with the files that have just been read. A slide that was edited starts
 * afresh. Anything else keeps its playhead. */
static void follow_files(Navigator *navigator, Opened opened) {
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

bool navigator_open(Navigator *navigator, const char *name) {
  Opened opened;
  Error error;
  note_place(navigator);
  const bool read = library_open(&navigator->library, name, &opened, &error) &&
                    (link_fragment(name) == NULL || opened.scene < 0 ||
                     check_options(&navigator->library.scenes[opened.scene]->document, &error));
  if (read) {
    show_opened(navigator, opened);
  } else {
    /* A faulty lecture may have brought a newer version of the scene on screen. */
    follow_files(navigator, opened);
  }
  tell_of_reading(navigator, name, opened, read ? NULL : &error);
  return read;
}

static void tell_of_compiling(Navigator *navigator) {
  const Method *method = method_files_compiling(&navigator->library.method_files);
  if (method != NULL && !navigator->library.method_files.is_page) {
    notice_clear(navigator->notice);
    notice_tell(navigator->notice, path_of("Compiling %s…", method->name).text);
  }
}

void navigator_open_code(Navigator *navigator, const char *path) {
  const Moment *shown = player_moment(navigator->transport->player);
  const Method *method = method_files_load(&navigator->library.method_files, path);
  const bool on_right = shown->look.panes == PANES_BOTH ? shown->scene->methods[1] == method
                                                        : shown->look.panes == PANES_RIGHT;
  const int pane = on_right ? 1 : 0;
  navigator->own_files[pane].method = method;
  navigator_choose_method(navigator, pane, method);
  tell_of_compiling(navigator);
}

void navigator_forget_code(Navigator *navigator) {
  method_files_unload(&navigator->library.method_files);
  transport_change(navigator->transport, scene_copy(transport_scene(navigator->transport)),
                   CHANGE_IN_PLACE);
}

const char *navigator_poll(Navigator *navigator, double now, double *wait) {
  Inputs *inputs = &navigator->library.inputs;
  if (inputs->count == 0) {
    return NULL;
  }
  if (now >= navigator->next_poll_at) {
    navigator->next_poll_at = now + POLL_SECONDS;
    inputs_poll(inputs);
  }
  *wait = fmin(*wait, navigator->next_poll_at - now);
  return inputs_take_saved(inputs);
}

bool navigator_has_compiled(Navigator *navigator, double *wait) {
  MethodFiles *files = &navigator->library.method_files;
  if (method_files_compiling(files) != NULL) {
    *wait = fmin(*wait, COMPILER_POLL_SECONDS);
  }
  return method_files_has_compiled(files);
}

void navigator_run_compiled(Navigator *navigator) {
  const Method *method = method_files_take_compiled(&navigator->library.method_files);
  /* The web page says all this in the lab, under the student's code. */
  if (!navigator->library.method_files.is_page) {
    notice_clear(navigator->notice);
    notice_tell(
        navigator->notice,
        path_of(method->student->problem == NULL ? "Compiled %s" : "%s cannot run", method->name)
            .text);
    tell_of_warning(navigator, method);
  }
  const Scene *shown = transport_scene(navigator->transport);
  if (shown->methods[0] == method || shown->methods[1] == method) {
    transport_change(navigator->transport, scene_copy(shown), CHANGE_METHOD);
  }
}

void navigator_reload(Navigator *navigator, const char *path) {
  if (method_files_reload(&navigator->library.method_files, path)) {
    tell_of_compiling(navigator);
    return;
  }
  Opened opened;
  Error error;
  const bool read = library_reload(&navigator->library, path, &opened, &error);
  if (opened.scene >= 0 || opened.lecture >= 0) {
    notice_clear(navigator->notice);
    notice_tell(navigator->notice, path_of("Reloaded %s", path).text);
  }
  follow_files(navigator, opened);
  tell_of_reading(navigator, path, opened, read ? NULL : &error);
}
