#include "library/library.h"

#include "base/assets.h"

#include <stdlib.h>

void library_start(Library *library, const Assignments *options, bool run_code) {
  *library = (Library){.options = options,
                       .shelf.method_files = {.options = options, .run_code = run_code}};
  for (int i = 0; i < asset_scene_count(); i++) {
    Opened opened;
    Error error;
    library_open(library, ASSETS[i].name, &opened, &error);
  }
}

void library_free(Library *library) {
  for (int i = 0; i < library->lecture_count; i++) {
    deck_free(library->lectures[i]);
  }
  free(library->lectures);
  shelf_free(&library->shelf);
}

/* Returns whether a change was replaced. */
static bool follow_files(Library *library) {
  bool replaced = false;
  for (int i = 0; i < library->shelf.count; i++) {
    replaced |= document_follow_files(&library->shelf.scenes[i]->document);
  }
  for (int i = 0; i < library->lecture_count; i++) {
    Deck *deck = library->lectures[i];
    for (int slide = 0; slide < deck->lecture.count; slide++) {
      replaced |= document_follow_files(&deck->documents[slide]);
    }
  }
  return replaced;
}

/* Returns its number, or -1. */
static int add_lecture(Library *library, Source *source, Error *error) {
  int index = 0;
  while (index < library->lecture_count &&
         !source_is_same_file(&library->lectures[index]->source, source)) {
    index++;
  }
  Deck *deck = deck_load(source, &library->shelf, library->options, error);
  if (deck == NULL) {
    return -1;
  }
  if (index < library->lecture_count) {
    deck_pass_changes(library->lectures[index], deck);
    deck_free(library->lectures[index]);
  } else {
    library->lectures = memory_append(library->lectures, library->lecture_count++, sizeof(Deck *));
  }
  library->lectures[index] = deck;
  return index;
}

static bool add(Library *library, Source *source, Opened *opened, Error *error) {
  const bool is_lecture = source->kind == SOURCE_LECTURE;
  const int index =
      is_lecture ? add_lecture(library, source, error) : shelf_add(&library->shelf, source, error);
  *(is_lecture ? &opened->lecture : &opened->scene) = index;
  opened->replaced_change |= follow_files(library);
  return index >= 0;
}

bool library_open(Library *library, const char *name, Opened *opened, Error *error) {
  Source source;
  *opened = (Opened){-1, -1, false};
  return shelf_open_source(&library->shelf, &source, name, ".", error) &&
         add(library, &source, opened, error);
}

static bool read_again(Library *library, const char *path, Opened *opened, Error *error) {
  Source source;
  return source_open_path(&source, path, error) && add(library, &source, opened, error);
}

static bool is_file_at(const Source *source, const char *path) {
  return !source->is_builtin && string_equal(source->path.text, path);
}

bool library_reload(Library *library, const char *path, Opened *opened, Error *error) {
  bool read = true;
  *opened = (Opened){-1, -1, false};
  for (int i = 0; i < library->shelf.count; i++) {
    const Source *source = &library->shelf.scenes[i]->original.source;
    if (source->kind == SOURCE_SCENE && is_file_at(source, path)) {
      read = read_again(library, path, opened, error);
    }
  }
  const bool scene_read = read;
  for (int i = 0; i < library->lecture_count && scene_read; i++) {
    const Source *source = &library->lectures[i]->source;
    if (library->lectures[i]->faulty || is_file_at(source, path)) {
      const bool sound = read_again(library, source->path.text, opened, error);
      library->lectures[i]->faulty = !sound;
      read = read && sound;
    }
  }
  return read;
}

void library_list(const Library *library, bool (*test)(const Document *), Text *names) {
  for (int i = 0; i < library->shelf.count; i++) {
    const ShelvedScene *scene = library->shelf.scenes[i];
    if (test(&scene->document)) {
      text_addf(names, "%s%s", names->length > 0 ? ", " : "", scene->original.moment.name.text);
    }
  }
  for (int i = 0; i < library->lecture_count; i++) {
    const Deck *deck = library->lectures[i];
    for (int slide = 0; slide < deck->lecture.count; slide++) {
      if (test(&deck->documents[slide])) {
        text_addf(names, "%sslide %d of %s", names->length > 0 ? ", " : "", slide + 1,
                  path_stem(deck->source.path.text).text);
      }
    }
  }
}
