/* This file writes the navigator's state as records, and restores it from them. */
#include "formats/bookmark.h"
#include "formats/scene_file.h"
#include "library/changes_records.h"
#include "library/library_records.h"
#include "session/navigator.h"
#include "session/navigator_parts.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* Returns a hash of all that the scene or slide on screen says, with its change and its choices. A
 * frame that was stored under another hash belongs to another run. */
static Phrase fingerprint(const Navigator *navigator) {
  Moment moment;
  Error error;
  Text text = {0};
  document_current(shown_document(navigator), &moment, &error);
  /* A whole bookmark would state its format, and so change with each release. */
  bookmark_write_options(&moment, &text);
  scene_write(moment.scene, &text);
  const Phrase hash = phrase("%" PRIx64, text_hash(&text));
  text_free(&text);
  moment_free(&moment);
  return hash;
}

void navigator_store_standing(const Navigator *navigator, Text *records) {
  const Deck *deck = given_deck(navigator);
  if (deck != NULL) {
    library_store_name(&deck->source, "in-lecture", records);
    records_add_number(records, "slide-id", deck->ids[deck->stops[deck->stop].slide]);
    records_add_number(records, "press", deck->stops[deck->stop].press);
  }
  if (navigator->on_slide) {
    records_add_number(records, "on-slide", true);
  } else {
    library_store_name(shown_document(navigator)->source, "in-scene", records);
  }
  records_add_string(records, "fingerprint", fingerprint(navigator).text);
  records_add_number(records, "theme-switched", navigator->theme_switched);
  transport_store(navigator->transport, records);
}

/* Shows the scene or slide that a standing names, as if the user had chosen it. Returns false, and
 * stays, if that is not open. */
static bool go_to_standing(Navigator *navigator, RecordReader *reader) {
  const Library *library = &navigator->library;
  const int lecture = library_take_lecture(library, reader, "in-lecture");
  const int id = records_take_count(reader, "slide-id", INT_MAX);
  const int press = records_take_count(reader, "press", INT_MAX);
  const bool on_slide = records_take_flag(reader, "on-slide");
  const int scene = library_take_scene(library, reader, "in-scene");
  if ((on_slide ? lecture : scene) < 0) {
    return false;
  }
  /* navigator_show_scene reads the slide that is being left, so it comes before `lecture` changes.
   */
  if (on_slide) {
    note_place(navigator);
  } else {
    navigator_show_scene(navigator, scene);
  }
  navigator->lecture = lecture;
  Deck *deck = given_deck(navigator);
  if (deck != NULL && deck_find_slide(deck, id) >= 0) {
    deck_go_to(deck, deck_find_stop(deck, (Stop){deck_find_slide(deck, id), press}));
  }
  if (deck != NULL && on_slide) {
    show_stop(navigator, deck->stop);
  }
  return true;
}

/* Goes to the standing's frame and view, unless its scene or slide has changed since. */
static void restore_picture(Navigator *navigator, RecordReader *reader) {
  Text stored = {0};
  records_take_text(reader, "fingerprint", &stored);
  if (string_equal(text_string(&stored), fingerprint(navigator).text)) {
    const bool switched = records_take_flag(reader, "theme-switched");
    transport_restore(navigator->transport, reader, switched != navigator->theme_switched);
  }
  text_free(&stored);
}

bool navigator_return(Navigator *navigator, RecordReader *reader) {
  const bool found = go_to_standing(navigator, reader);
  if (found) {
    restore_picture(navigator, reader);
  }
  return found;
}

void navigator_store(const Navigator *navigator, Text *records) {
  library_store(&navigator->library, records);
  records_add_number(records, "switched", navigator->theme_switched);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const OwnFile *own = &navigator->own_files[pane];
    records_add_string(records, "pane", pane_name(pane));
    changes_store_method(own->method, "own-file", records);
    records_add_number(records, "goes-along", own->goes_along);
    records_add_number(records, "came-along", own->came_along);
  }
  navigator_store_standing(navigator, records);
}

static OwnFile take_own_file(Navigator *navigator, RecordReader *reader) {
  /* The record "pane" only separates one pane's records from the other's, so its value is dropped.
   */
  records_take_flag(reader, "pane");
  OwnFile own = {.method =
                     changes_take_method(&navigator->library.method_files, reader, "own-file")};
  own.goes_along = records_take_flag(reader, "goes-along") && own.method != NULL;
  own.came_along = records_take_flag(reader, "came-along") && own.method != NULL;
  return own;
}

bool navigator_restore(Navigator *navigator, RecordReader *reader, Error *error) {
  const bool whole = library_restore(&navigator->library, reader, error);
  start_moment(navigator, current_moment(navigator));
  if (!whole) {
    return false;
  }
  navigator->theme_switched = records_take_flag(reader, "switched");
  OwnFile own_files[PANE_COUNT];
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    own_files[pane] = take_own_file(navigator, reader);
  }
  if (!go_to_standing(navigator, reader)) {
    return fail(error, "what was on screen is missing");
  }
  /* Going to a scene decides anew which files come along, so they are put back only now. */
  memcpy(navigator->own_files, own_files, sizeof own_files);
  Moment moment = current_moment(navigator);
  transport_change(navigator->transport, moment_take_scene(&moment), CHANGE_IN_PLACE);
  restore_picture(navigator, reader);
  return true;
}
