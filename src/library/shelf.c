#include "library/shelf.h"

#include <stdlib.h>

void shelf_free(Shelf *shelf) {
  for (int i = 0; i < shelf->count; i++) {
    document_free(&shelf->scenes[i]->document);
    source_free(&shelf->scenes[i]->original.source);
    moment_free(&shelf->scenes[i]->original.moment);
    free(shelf->scenes[i]);
  }
  free(shelf->scenes);
  text_free(&shelf->warnings);
  watcher_free(&shelf->watcher);
  method_files_free(&shelf->method_files);
}

bool shelf_open_source(Shelf *shelf, Source *source, const char *name, const char *folder,
                       Error *error) {
  if (!source_needs_no_file(name)) {
    watcher_add(&shelf->watcher, path_join(folder, name).text);
  }
  return source_open(source, name, folder, error);
}

int shelf_add(Shelf *shelf, Source *source, Error *error) {
  int index = 0;
  while (index < shelf->count &&
         !source_is_same_file(&shelf->scenes[index]->original.source, source)) {
    index++;
  }
  const bool known = index < shelf->count &&
                     text_equal(&shelf->scenes[index]->original.source.bytes, &source->bytes);
  if (!known) {
    source_warn(source, &shelf->warnings);
  }
  Moment moment;
  if (known || !source_moment(source, &moment, error)) {
    source_free(source);
    return known ? index : -1;
  }
  if (index == shelf->count) {
    shelf->scenes = memory_append(shelf->scenes, shelf->count, sizeof(ShelvedScene *));
    shelf->scenes[shelf->count++] = memory_alloc(1, sizeof(ShelvedScene));
  }
  ShelvedScene *scene = shelf->scenes[index];
  source_free(&scene->original.source);
  moment_free(&scene->original.moment);
  scene->original = (Original){*source, moment};
  scene->document.original = &scene->original;
  scene->document.method_files = &shelf->method_files;
  return index;
}
