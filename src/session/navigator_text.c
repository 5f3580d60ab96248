#include "session/navigator_text.h"

#include "formats/scene_patch.h"
#include "library/slide_patch.h"
#include "session/navigator.h"
#include "session/navigator_parts.h"

#include <string.h>

static const Source *shown_source(const Navigator *navigator) {
  return navigator->on_slide ? &given_deck(navigator)->source : shown_document(navigator)->source;
}

/* Returns whether typing changes the source's own file. A grid's file is left alone, because a
 * scene may name it as its map, and it must then have no sections. */
static bool is_edited_in_place(const Source *source) {
  return !source->is_builtin && source->kind != SOURCE_PICTURE &&
         (!source->is_grid || utf8_equal_folded(path_ending(source->path.text), "ini"));
}

static FilePath name_for_text(const Navigator *navigator) {
  const Source *source = shown_source(navigator);
  if (is_edited_in_place(source)) {
    return source->path;
  }
  if (navigator->on_slide) {
    return library_new_name(&navigator->library, source->path.text, "lecture");
  }
  return library_new_name(&navigator->library, path_safe_name(source->moment.name.text).text,
                          "ini");
}

/* Returns the text of a scene as it is written, without the user's change. */
static Text written_text(const Document *document, GridOptions grid) {
  const Source *source = document->source;
  Text text = {0};
  if (source->kind != SOURCE_PICTURE) {
    text = line_edits_text_of(&source->bytes);
  } else {
    Error error;
    Scene *scene = scene_of_run(&source->moment, &error);
    scene_write(scene != NULL ? scene : source->moment.scene, &text);
    scene_free(scene);
  }
  if (source->is_grid) {
    scene_patch_grid(&text, source->moment.scene, grid.solid);
  }
  return text;
}

/* Writes the document's change into its text. Returns false if it has one that does not go in. */
static bool add_change(const Document *document, Text *text) {
  const Source *source = document->source;
  if (!document_is_changed(document)) {
    return true;
  }
  Moment moment = source->moment;
  Error error;
  moment.scene = document_changed_scene(document);
  Scene *wanted = scene_of_run(&moment, &error);
  if (wanted != NULL && source->kind != SOURCE_PICTURE) {
    /* A scene with no title of its own is to keep none. */
    wanted->title = moment.scene->title;
  }
  const MapSupply supply = source_map_supply(source);
  const bool is_added = wanted != NULL && scene_patch(text, wanted, &supply);
  scene_free(wanted);
  return is_added;
}

ShownText navigator_text(const Navigator *navigator) {
  const Document *document = shown_document(navigator);
  ShownText shown = {name_for_text(navigator),
                     .version = text_hash(&shown_source(navigator)->bytes),
                     .is_lecture = navigator->on_slide, .line = 1};
  if (navigator->on_slide) {
    const Deck *deck = given_deck(navigator);
    shown.text = slide_patch_lecture(deck);
    shown.line = deck_slide(deck, deck->stop)->line;
    shown.lacks_change = document_is_changed(document) &&
                         !slide_patch_is_possible(deck, deck->stops[deck->stop].slide);
  } else {
    shown.text = written_text(document, navigator->library.grid);
    shown.lacks_change = !add_change(document, &shown.text);
  }
  return shown;
}

/* Calls `visit` with each document whose change is in the text: the scene on screen, or slides of
 * the lecture on screen. */
static void visit_changes_in_text(Navigator *navigator, void (*visit)(Document *)) {
  Deck *deck = given_deck(navigator);
  for (int i = 0; navigator->on_slide && i < deck->lecture.count; i++) {
    if (slide_patch_is_possible(deck, i)) {
      visit(&deck->documents[i]);
    }
  }
  if (!navigator->on_slide && document_is_changed(shown_document(navigator))) {
    ShownText shown = navigator_text(navigator);
    if (!shown.lacks_change) {
      visit(shown_document(navigator));
    }
    text_free(&shown.text);
  }
}

static void mark_saved(Document *document) {
  document_mark_saved(document, document_changed_scene(document));
}

/* Puts the library's new scene in the place of the one on screen. It takes over that one's choices
 * and undo list, and its frame. */
static void hand_over(Navigator *navigator, int scene) {
  Document *heir = &navigator->library.scenes[scene]->document;
  const Moment *shown = player_moment(navigator->transport->player);
  document_move_changes(shown_document(navigator), heir);
  document_follow_files(heir);
  navigator->scene = scene;
  Moment moment = current_moment(navigator);
  moment.look = shown->look;
  moment.look.has_title = moment.look.has_caption = false;
  moment.playhead = player_playhead(navigator->transport->player);
  transport_open(navigator->transport, moment,
                 navigator->transport->play == PLAY_PLAYING ? START_PLAYING : START_STILL);
}

/* Shows the slide of the lecture that has this line. On a line before its first slide, the lecture
 * stays at the slide with the index `otherwise`. */
static void show_slide_at(Navigator *navigator, int lecture, int line, int otherwise) {
  const Deck *deck = navigator->library.lectures[lecture];
  int slide = deck->lecture.count - 1;
  while (slide >= 0 && deck->lecture.slides[slide].line > line) {
    slide--;
  }
  const Stop stop = {slide >= 0 ? slide : otherwise, 0};
  if (!navigator->on_slide || navigator->lecture != lecture ||
      deck->stops[deck->stop].slide != stop.slide) {
    navigator->lecture = lecture;
    show_stop(navigator, deck_find_stop(deck, stop));
  }
}

/* Brings the screen in line with a text that the library has just taken. `is_shown` says that it is
 * the text of what was on screen. */
static void show_text(Navigator *navigator, TypedText typed, Opened opened, bool is_shown) {
  if (is_shown && opened.scene >= 0 && opened.scene != navigator->scene) {
    hand_over(navigator, opened.scene);
  }
  /* If the user has typed a change away again, the file is as it was, but the change must go. */
  if (is_shown) {
    visit_changes_in_text(navigator, document_drop_saved_change);
  }
  follow_files(navigator, opened);
  if (opened.lecture >= 0) {
    const Deck *deck = given_deck(navigator);
    show_slide_at(navigator, opened.lecture, typed.line,
                  is_shown ? deck->stops[deck->stop].slide : 0);
  } else if (!is_shown) {
    navigator_show_scene(navigator, opened.scene);
  }
}

bool navigator_take_text(Navigator *navigator, TypedText typed, Text *warnings, Error *error) {
  const bool is_shown = string_equal(typed.name, name_for_text(navigator).text);
  Opened opened = {.scene = -1, .lecture = -1};
  Source source;
  note_place(navigator);
  if (is_shown && typed.has_changes) {
    visit_changes_in_text(navigator, mark_saved);
  }
  const bool had_unsaved = document_has_unsaved(shown_document(navigator));
  if (!source_of_text(&source, typed.name, typed.text, error)) {
    return false;
  }
  if (is_shown) {
    source.kind = navigator->on_slide ? SOURCE_LECTURE : SOURCE_SCENE;
  }
  const bool read = library_add(&navigator->library, &source, &opened, error);
  library_take_warnings(&navigator->library, warnings);
  if (!read) {
    return false;
  }
  const bool was_changed = document_is_changed(shown_document(navigator));
  show_text(navigator, typed, opened, is_shown);
  const bool has_replaced = is_shown && had_unsaved && (opened.replaced_change || was_changed) &&
                            document_hides_unsaved(shown_document(navigator));
  if (has_replaced || opened.rescued_change) {
    notice_caution(navigator->notice,
                   opened.rescued_change
                       ? "A slide that you changed is gone. The gallery keeps it as a scene."
                       : phrase("The text has replaced a change that it did not have. %s brings it "
                                "back.",
                                navigator_control_name(navigator, "Ctrl+Z").text)
                             .text);
  }
  return true;
}
