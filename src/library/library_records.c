#include "library/library_records.h"

#include "library/changes_records.h"

#include <limits.h>

void library_store_name(const Source *source, const char *key, Text *records) {
  records_add_string(records, key, source->path.text);
  records_add_number(records, "built-in", source->is_builtin);
}

/* Sets the source's path and `is_builtin`, and zeroes the rest. Returns false, with an empty path,
 * unless library_store_name's records come next. */
static bool take_name(RecordReader *reader, const char *key, Source *source) {
  Text path = {0};
  const bool taken = records_take_text(reader, key, &path);
  *source = (Source){.is_builtin = taken && records_take_flag(reader, "built-in"),
                     .path = path_of("%s", text_string(&path))};
  text_free(&path);
  return taken;
}

int library_take_scene(const Library *library, RecordReader *reader, const char *key) {
  Source name;
  return take_name(reader, key, &name) ? library_find_scene(library, &name) : -1;
}

int library_take_lecture(const Library *library, RecordReader *reader, const char *key) {
  Source name;
  return take_name(reader, key, &name) ? library_find_lecture(library, &name) : -1;
}

static void store_scene(const OpenScene *scene, Text *records) {
  const Source *source = &scene->source;
  library_store_name(source, "scene", records);
  records_add_number(records, "outdated", source->is_outdated);
  if (source->kind == SOURCE_PICTURE) {
    records_add_text(records, "picture", &source->bytes);
  } else if (!source->is_builtin) {
    records_add_text(records, "file", &source->bytes);
  }
  if (source->map_path.text[0] != '\0') {
    records_add_string(records, "map-path", source->map_path.text);
    records_add_text(records, "map", &source->map_bytes);
  }
  changes_store(&scene->document, records);
}

/* Reads the rest of a scene's records. `source` has its name so far. */
static bool restore_scene(Library *library, RecordReader *reader, Source *source, Error *error) {
  Opened opened = {.scene = library_find_scene(library, source)};
  source->is_outdated = records_take_flag(reader, "outdated");
  if (records_take_text(reader, "picture", &source->bytes)) {
    source->kind = SOURCE_PICTURE;
  } else if (!records_take_text(reader, "file", &source->bytes) && opened.scene < 0) {
    return fail(error, "there is no scene '%s'", source->path.text);
  }
  Text map_path = {0};
  if (source->bytes.data != NULL && records_take_text(reader, "map-path", &map_path)) {
    source->map_path = path_of("%s", map_path.data);
    records_take_text(reader, "map", &source->map_bytes);
  }
  text_free(&map_path);
  return (source->bytes.data == NULL || library_add(library, source, &opened, error)) &&
         changes_restore(&library->scenes[opened.scene]->document, reader, error);
}

/* A built-in lecture is stored as a link, which has the settings that it was opened with. */
static void store_lecture(const Deck *deck, Text *records) {
  const Source *source = &deck->source;
  library_store_name(source, "lecture", records);
  records_add_number(records, "outdated", source->is_outdated);
  if (source->is_builtin) {
    UserText name = user_text_of(source->path.text);
    Text link = {0};
    link_write_lecture(&(Link){.scene = name.text, .settings = source->link.settings}, &link);
    records_add_text(records, "link", &link);
    text_free(&link);
  } else {
    records_add_text(records, "file", &source->bytes);
    records_add_number(records, "next-id", deck->next_id);
    for (int i = 0; i < deck->lecture.count; i++) {
      library_store_name(deck->documents[i].source, "made-from", records);
      records_add_number(records, "id", deck->ids[i]);
    }
  }
  records_add_number(records, "at-slide", deck->stops[deck->stop].slide);
  records_add_number(records, "at-press", deck->stops[deck->stop].press);
  for (int i = 0; i < deck->lecture.count; i++) {
    if (document_written_scene(&deck->documents[i]) != NULL) {
      records_add_number(records, "slide", i + 1);
      changes_store(&deck->documents[i], records);
    }
  }
}

/* Opens a lecture of the user's, and takes ownership of the source. Its slides are not checked,
 * because a lecture stays open even if one of its scenes has since been edited so as not to fit. */
static Deck *restore_own_lecture(Library *library, RecordReader *reader, Source *source,
                                 Error *error) {
  Deck *deck = deck_read(source, error);
  if (deck == NULL) {
    return NULL;
  }
  deck->next_id = records_take_count(reader, "next-id", INT_MAX - MAX_SLIDES);
  for (int i = 0; i < deck->lecture.count; i++) {
    const int scene = library_take_scene(library, reader, "made-from");
    if (scene < 0) {
      fail(error, "slide %d of %s has no scene", i + 1, deck->source.path.text);
      deck_free(deck);
      return NULL;
    }
    deck_set_scene(deck, i, &library->scenes[scene]->source, &library->method_files);
    deck->ids[i] = records_take_count(reader, "id", INT_MAX);
  }
  deck_count_stops(deck);
  library_append_lecture(library, deck);
  return deck;
}

/* Reads the rest of a lecture's records. `source` has its name so far. */
static bool restore_lecture(Library *library, RecordReader *reader, Source *source, Error *error) {
  Deck *deck = NULL;
  Text link = {0};
  Opened opened;
  source->is_outdated = records_take_flag(reader, "outdated");
  if (records_take_text(reader, "file", &source->bytes)) {
    source->kind = SOURCE_LECTURE;
    deck = restore_own_lecture(library, reader, source, error);
  } else if (!records_take_text(reader, "link", &link) || link_fragment(link.data) == NULL) {
    fail(error, "%s has no slides", source->path.text);
  } else if (library_open(library, link.data, &opened, error) &&
             (opened.lecture >= 0 || fail(error, "%s is no lecture", source->path.text))) {
    deck = library->lectures[opened.lecture];
  }
  text_free(&link);
  if (deck == NULL) {
    return false;
  }
  Stop stop = {.slide = records_take_count(reader, "at-slide", MAX_SLIDES)};
  stop.press = records_take_count(reader, "at-press", INT_MAX);
  deck_go_to(deck, deck_find_stop(deck, stop));
  for (int number; (number = records_take_count(reader, "slide", deck->lecture.count)) > 0;) {
    if (!changes_restore(&deck->documents[number - 1], reader, error)) {
      return false;
    }
  }
  return true;
}

void library_store(const Library *library, Text *records) {
  for (int i = 0; i < library->scene_count; i++) {
    store_scene(library->scenes[i], records);
  }
  for (int i = 0; i < library->lecture_count; i++) {
    store_lecture(library->lectures[i], records);
  }
}

bool library_restore(Library *library, RecordReader *reader, Error *error) {
  Source source;
  bool sound = true;
  while (sound && take_name(reader, "scene", &source)) {
    sound = restore_scene(library, reader, &source, error);
  }
  while (sound && take_name(reader, "lecture", &source)) {
    sound = restore_lecture(library, reader, &source, error);
  }
  /* The user has had the files' warnings already. */
  text_free(&library->warnings);
  return sound;
}
