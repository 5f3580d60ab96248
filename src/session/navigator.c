#include "session/navigator.h"

#include "base/number.h"
#include "session/choices.h"
#include "sim/method_table.h"

#include <math.h>
#include <string.h>

#define POLL_SECONDS 0.2

/* How much to simulate before the window opens, to check that the frame has the --phase given. */
enum { CHECKING_WORK = 100000000 };

const Deck *navigator_deck(const Navigator *navigator) {
  return navigator->lecture >= 0 ? navigator->library.lectures[navigator->lecture] : NULL;
}

Document *navigator_document(const Navigator *navigator) {
  const Deck *deck = navigator_deck(navigator);
  return navigator->on_slide ? &deck->documents[deck->stops[navigator->stop].slide]
                             : &navigator->library.shelf.scenes[navigator->scene]->document;
}

/* Its settings fitted at the start, but the scene's file may have changed since. */
static Moment current_moment(Navigator *navigator) {
  Moment moment;
  Error error;
  if (!document_show(navigator_document(navigator), &moment, &error)) {
    notice_warn(navigator->notice, error.text);
  }
  return moment;
}

void navigator_show_stop(Navigator *navigator, int stop) {
  const Deck *deck = navigator_deck(navigator);
  navigator->stop = stop;
  navigator->on_slide = true;
  navigator->scene = 0;
  while (&navigator->library.shelf.scenes[navigator->scene]->original !=
         navigator_document(navigator)->original) {
    navigator->scene++;
  }
  Moment moment = current_moment(navigator);
  moment.look.dark ^= navigator->theme_switched;
  const bool answers = deck_place(deck, stop, false, &moment.place);
  const bool plays = deck_slide(deck, stop)->mode == SLIDE_PLAYS;
  transport_open(navigator->transport, moment,
                 answers ? START_AT_ANSWER
                 : plays ? START_PLAYING
                         : START_STILL);
}

/* What the teacher chose for the room stays when the scene changes. */
static void carry_over(const Transport *transport, Moment *to) {
  const Moment *from = player_moment(transport->player);
  to->look.dark = from->look.dark;
  to->look.hidden = from->look.hidden;
  to->look.panes = from->look.panes;
  to->look.size = from->look.size;
  to->place = (Place){.frame = NO_FRAME, .predict = transport->predicting};
  to->look.view = to->scene->view == VIEW_SCENE && from->look.view != from->scene->view
                      ? from->look.view
                      : to->scene->view;
}

/* The user's own function goes along, to be tried in one scene after another. */
static void carry_own_methods(const Navigator *navigator, Scene *to) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Method *shown = transport_scene(navigator->transport)->methods[pane];
    if (shown == navigator->own_methods[pane] && to->methods[pane]->student == NULL) {
      to->methods[pane] = shown;
    }
  }
}

void navigator_show_scene(Navigator *navigator, int scene) {
  navigator->scene = scene;
  navigator->on_slide = false;
  Moment moment = current_moment(navigator);
  if (navigator->transport->player != NULL &&
      navigator_document(navigator)->original->source.kind != SOURCE_PICTURE) {
    carry_over(navigator->transport, &moment);
    carry_own_methods(navigator, moment.scene);
  }
  /* A moment that names no place in its run plays from the start. */
  Place *place = &moment.place;
  const bool plays = place->frame == NO_FRAME && place->step_number == 0 && !place->predict &&
                     moment.look.view != VIEW_CHART;
  place->frame = plays ? 0 : place->frame;
  transport_open(navigator->transport, moment, plays ? START_PLAYING : START_STILL);
}

/* Shows the first warning about the files just read. An error goes before it. */
static void show_warnings(Navigator *navigator) {
  Text *warnings = &navigator->library.shelf.warnings;
  if (warnings->length > 0 && !navigator->notice->is_error) {
    warnings->data[strcspn(warnings->data, "\n")] = '\0';
    notice_caution(navigator->notice, warnings->data);
  }
  text_free(warnings);
}

static void show_opened(Navigator *navigator, Opened opened) {
  if (opened.lecture >= 0) {
    navigator->lecture = opened.lecture;
    const Deck *deck = navigator_deck(navigator);
    navigator_show_stop(navigator,
                        deck_find_stop(deck, (Stop){int_max(0, deck->source.link.slide - 1), 0}));
  } else {
    navigator_show_scene(navigator, opened.scene);
  }
  show_warnings(navigator);
}

static bool check_options(const Document *document, Error *error) {
  Moment moment;
  bool fit = document_written(document, &moment, error);
  Player *player = player_new(moment);
  if (fit && moment.place.step_number > 0 && player_work(player, &(Budget){CHECKING_WORK})) {
    fit = player_check_step(player, moment.place.step_number, error) || blame_call(error);
  }
  player_free(player);
  return fit;
}

bool navigator_start(Navigator *navigator, const char *name, const Assignments *options,
                     bool run_code, Error *error) {
  Opened opened;
  navigator->lecture = -1;
  library_start(&navigator->library, options, run_code);
  if (!library_open(&navigator->library, name, &opened, error)) {
    return false;
  }
  if (opened.scene >= 0) {
    Document *document = &navigator->library.shelf.scenes[opened.scene]->document;
    document->layers[0] = options;
    if (!check_options(document, error)) {
      return false;
    }
  }
  show_opened(navigator, opened);
  for (int pane = 0; pane < PANE_COUNT && options != NULL; pane++) {
    const Method *method = transport_scene(navigator->transport)->methods[pane];
    const bool given = assignments_find(options, pane_name(pane)) != NULL;
    navigator->own_methods[pane] = given && method->student != NULL ? method : NULL;
  }
  return true;
}

static void tell_of_replaced_change(Navigator *navigator, const char *path) {
  const Document *shown = navigator_document(navigator);
  Text text = {0};
  Text names = {0};
  library_list(&navigator->library, document_hides_unsaved, &names);
  const bool here = names.length == 0 || document_hides_unsaved(shown);
  text_addf(&text, "Reloaded %s, which replaced your change%s%s. Ctrl+Z %sbrings it back.", path,
            here ? "" : " to ", here ? "" : names.data, here ? "" : "there ");
  notice_warn(navigator->notice, text.data);
  text_free(&text);
  text_free(&names);
}

void navigator_open(Navigator *navigator, const char *name) {
  Opened opened;
  Error error;
  if (!library_open(&navigator->library, name, &opened, &error) ||
      (link_fragment(name) != NULL && opened.scene >= 0 &&
       !check_options(&navigator->library.shelf.scenes[opened.scene]->document, &error))) {
    notice_warn(navigator->notice, error.text);
    show_warnings(navigator);
    return;
  }
  show_opened(navigator, opened);
  if (opened.replaced_change) {
    tell_of_replaced_change(navigator, name);
  }
}

/* Compiles the file. Returns its method. */
static const Method *load_code(Navigator *navigator, const char *path) {
  const Method *method = method_files_load(&navigator->library.shelf.method_files, path);
  notice_tell(
      navigator->notice,
      path_of(method->student->problem == NULL ? "Compiled %s" : "%s cannot run", method->name)
          .text);
  return method;
}

void navigator_open_code(Navigator *navigator, const char *path) {
  const Moment *shown = player_moment(navigator->transport->player);
  const Method *method = load_code(navigator, path);
  const int pane = shown->look.panes == PANES_BOTH ? shown->scene->methods[1] == method
                                                   : shown->look.panes == PANES_RIGHT;
  navigator->own_methods[pane] = method;
  choose_method(navigator->transport, pane, method);
}

const Method *navigator_own_method(const Navigator *navigator, int pane) {
  const Method *written = navigator_document(navigator)->changes.written->methods[pane];
  return navigator->own_methods[pane] != NULL ? navigator->own_methods[pane]
         : written->student != NULL           ? written
                                              : NULL;
}

void navigator_step_scene(Navigator *navigator, int way) {
  const int count = navigator->library.shelf.count;
  navigator_show_scene(navigator, (navigator->scene + way + count) % count);
}

void navigator_show_again(Navigator *navigator) {
  if (navigator->on_slide) {
    navigator_show_stop(navigator, navigator->stop);
  } else {
    navigator_show_scene(navigator, navigator->scene);
  }
}

static bool is_question(const Deck *deck, int stop) {
  return deck_slide(deck, stop)->mode == SLIDE_STILL && stop + 1 < deck->stop_count &&
         deck->stops[stop + 1].press == 1;
}

void navigator_turn_page(Navigator *navigator, int way) {
  const Deck *deck = navigator_deck(navigator);
  /* The teacher may have changed the question, or shown its answer already. */
  if (navigator->on_slide && way > 0 && is_question(deck, navigator->stop)) {
    navigator->stop++;
  }
  if (deck == NULL || (way > 0 && player_place(navigator->transport->player).predict)) {
    transport_step_frame(navigator->transport, way);
  } else if (navigator->stop + way >= 0 && navigator->stop + way < deck->stop_count) {
    navigator_show_stop(navigator, navigator->stop + way);
  } else {
    notice_tell(navigator->notice,
                way > 0 ? "That was the last slide." : "This is the first slide.");
  }
}

void navigator_switch_theme(Navigator *navigator) {
  Look look = player_moment(navigator->transport->player)->look;
  look.dark = !look.dark;
  navigator->theme_switched = !navigator->theme_switched;
  transport_set_look(navigator->transport, &look);
}

const char *navigator_poll(Navigator *navigator, double now, double *wait) {
  Watcher *scenes = &navigator->library.shelf.watcher;
  Watcher *code = &navigator->library.shelf.method_files.watcher;
  const bool watching = scenes->count + code->count > 0;
  if (watching && now >= navigator->next_poll_at) {
    navigator->next_poll_at = now + POLL_SECONDS;
    watcher_poll(scenes);
    watcher_poll(code);
  }
  *wait = watching ? fmin(*wait, navigator->next_poll_at - now) : *wait;
  const char *saved = watcher_take_saved(scenes);
  return saved != NULL ? saved : watcher_take_saved(code);
}

static void reload_code(Navigator *navigator, const char *path) {
  const Scene *shown = transport_scene(navigator->transport);
  const Method *method = load_code(navigator, path);
  if (shown->methods[0] == method || shown->methods[1] == method) {
    transport_change(navigator->transport, scene_copy(shown), CHANGE_METHOD);
  }
}

/* Shows the scene as it is now written, with the speed and methods that were chosen by key. */
static void show_rewritten(Navigator *navigator, const Scene *was) {
  const Scene *shown = transport_scene(navigator->transport);
  Look look = player_moment(navigator->transport->player)->look;
  const Moment moment = current_moment(navigator);
  Scene *scene = moment.scene;
  if (fabs(shown->speed * shown->fps - was->speed * was->fps) > EPSILON) {
    scene->speed = fmin(MAX_MOVE, shown->speed * (shown->fps / scene->fps));
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    scene->methods[pane] =
        (shown->methods[pane] != was->methods[pane] ? shown : scene)->methods[pane];
  }
  look.view = scene->view != was->view ? moment.look.view : look.view;
  transport_change(navigator->transport, scene, CHANGE_IN_PLACE);
  transport_set_look(navigator->transport, &look);
}

static void reload_text(Navigator *navigator, const char *path) {
  const Deck *deck = navigator_deck(navigator);
  const Stop stop = deck != NULL ? deck->stops[navigator->stop] : (Stop){0};
  Scene *was = scene_copy(navigator_document(navigator)->changes.written);
  Opened opened;
  Error error;
  const bool read = library_reload(&navigator->library, path, &opened, &error);
  if (opened.scene >= 0 || opened.lecture >= 0) {
    notice_clear(navigator->notice);
    notice_tell(navigator->notice, path_of("Reloaded %s", path).text);
  }
  navigator->stop = deck != NULL ? deck_find_stop(navigator_deck(navigator), stop) : 0;
  if (navigator->on_slide && navigator_deck(navigator) != deck) {
    navigator_show_stop(navigator, navigator->stop);
  } else if (!scene_equal(was, navigator_document(navigator)->changes.written)) {
    show_rewritten(navigator, was);
  }
  scene_free(was);
  if (!read) {
    notice_warn(navigator->notice, error.text);
  } else if (opened.replaced_change) {
    tell_of_replaced_change(navigator, path);
  }
  show_warnings(navigator);
}

void navigator_reload(Navigator *navigator, const char *path) {
  if (method_files_has(&navigator->library.shelf.method_files, path)) {
    reload_code(navigator, path);
  } else {
    reload_text(navigator, path);
  }
}
