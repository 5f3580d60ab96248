#include "page/page_files.h"

#include "cli/commands.h"
#include "cli/exporter.h"
#include "formats/scene_file.h"
#include "session/input.h"
#include "sim/method_table.h"

#include <stdlib.h>
#include <string.h>

/* The files are opened in this order, because a scene may need a grid as its map, and a lecture its
 * scenes. A scene finds its map whether or not that has been opened. */
typedef enum { CHOSEN_SCENE, CHOSEN_GRID, CHOSEN_LECTURE, CHOSEN_KIND_COUNT } ChosenKind;

/* A Chosen is one of the user's files. */
typedef struct {
  const char *name;
  ChosenKind kind;
} Chosen;

static ChosenKind kind_of(const char *name) {
  Source source;
  Error error;
  if (!source_open_path(&source, name, &error)) {
    return CHOSEN_SCENE;
  }
  ChosenKind kind = source.kind == SOURCE_LECTURE ? CHOSEN_LECTURE : CHOSEN_SCENE;
  if (source.kind == SOURCE_SCENE && scene_is_grid(&source.bytes)) {
    kind = CHOSEN_GRID;
  }
  source_free(&source);
  return kind;
}

/* Opens one file, and moves any error or warning about it to a new line of `troubles`. */
static bool open_one(Session *session, const char *name, bool shows, Text *troubles) {
  /* "./" keeps a file apart from a built-in scene of the same name. */
  const FilePath path = path_of("%s%s", source_needs_no_file(name) ? "./" : "", name);
  Navigator *navigator = &session->navigator;
  notice_clear(&session->notice);
  const bool opened = (shows ? navigator_open : navigator_load)(navigator, path.text);
  const char *trouble = text_string(&session->notice.text);
  if (session->notice.is_error && strstr(text_string(troubles), trouble) == NULL) {
    text_addf(troubles, "%s%s", troubles->length > 0 ? "\n" : "", trouble);
  }
  return opened;
}

bool page_files_open(Session *session, char *names) {
  Chosen *files = NULL;
  int count = 0;
  int lecture_count = 0;
  int map_count = 0; /* This many files are the maps of scenes, and get no card of their own. */
  for (const char *name = strtok(names, "\n"); name != NULL; name = strtok(NULL, "\n")) {
    APPEND(files, count, (Chosen){name, kind_of(name)});
    lecture_count += files[count - 1].kind == CHOSEN_LECTURE;
  }
  input_interrupt(session);
  session_open_menu(session, MENU_NONE, 0);
  Text troubles = {0};
  int opened[CHOSEN_KIND_COUNT] = {0};
  for (ChosenKind kind = CHOSEN_SCENE; kind < CHOSEN_KIND_COUNT; kind++) {
    const bool shows = kind == CHOSEN_LECTURE || lecture_count == 0;
    for (const Chosen *file = files; file < files + count; file++) {
      if (file->kind == kind && open_one(session, file->name, shows, &troubles)) {
        opened[kind]++;
        map_count += library_uses_map(&session->navigator.library, file->name);
      }
    }
  }
  const int lectures = opened[CHOSEN_LECTURE];
  const int scenes = opened[CHOSEN_SCENE] + opened[CHOSEN_GRID];
  if (troubles.length > 0) {
    notice_caution(&session->notice, troubles.data);
  } else if ((lectures > 0 ? lectures : scenes - map_count) > 1) {
    notice_tell(&session->notice, phrase("Opened %d files. The gallery has them all.", count).text);
  }
  transport_work(&session->transport);
  text_free(&troubles);
  free(files);
  return scenes + lectures > 0;
}

/* Returns whether the picture shows a pane whose student's file has not been run, or cannot run. */
static bool lacks_code(const Moment *moment) {
  for (int pane = 0; pane < PANE_COUNT && moment->look.line_count == 0; pane++) {
    const StudentFile *file = moment->scene->methods[pane]->student;
    if (file != NULL && file->problem != NULL && look_shows_pane(&moment->look, pane)) {
      return true;
    }
  }
  return false;
}

/* Appends a line about a file whose latest version was refused, unless there is that line already.
 */
static void warn_if_outdated(const Source *source, Text *warnings) {
  const FilePath line =
      path_of("\nThe PDF has an earlier version of %s, because the latest has a mistake.",
              source->path.text);
  if (source->is_outdated && strstr(text_string(warnings), line.text) == NULL) {
    text_add(warnings, line.text);
  }
}

/* Appends a line for each reason why the lecture's PDF differs from what its author meant. */
static void add_deck_warnings(const Deck *deck, Text *warnings) {
  Text numbers = {0};
  int count = 0;
  warn_if_outdated(&deck->source, warnings);
  for (int i = 0; i < deck->lecture.count; i++) {
    Moment moment;
    Error error;
    warn_if_outdated(deck->documents[i].source, warnings);
    if (!document_written(&deck->documents[i], &moment, &error)) {
      text_addf(warnings, "\n%s", error.text);
    }
    if (lacks_code(&moment)) {
      text_addf(&numbers, "%s%d", count++ > 0 ? ", " : "", i + 1);
    }
    moment_free(&moment);
  }
  if (count > 0) {
    text_addf(warnings,
              "\nThe code on slide%s %s has not run. Run it in “Edit code”, and save again.",
              count > 1 ? "s" : "", numbers.data);
  }
  text_free(&numbers);
}

void page_files_save_deck(Session *session) {
  const Deck *deck = navigator_deck(&session->navigator);
  const FilePath name = path_of("%s-slides.pdf", path_stem(deck->source.path.text).text);
  Exporter exporter;
  Error error;
  const bool saved =
      exporter_start(&exporter, &error) && deck_write_pdf(&exporter, deck, name.text, &error);
  exporter_stop(&exporter);
  notice_tell_of_save(&session->notice, saved, saved ? name.text : error.text);
  Text warnings = {0};
  add_deck_warnings(deck, &warnings);
  if (saved && warnings.length > 0) {
    Text message = {0};
    text_addf(&message, "Saved %s%s", name.text, warnings.data);
    notice_caution(&session->notice, message.data);
    text_free(&message);
  }
  text_free(&warnings);
}
