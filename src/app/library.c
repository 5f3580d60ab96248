#include "app/library.h"

#include "base/memory.h"
#include "files/builtin.h"

#include <stdlib.h>

void library_start(Library *library) {
  *library = (Library){0};
  const BuiltinScenes scenes = builtin_scenes();
  for (int i = 0; i < scenes.count; i++) {
    Source source;
    Error error;
    if (source_open(&source, scenes.names[i], ".", &error)) {
      library_add(library, &source, &error);
    }
  }
}

void library_free(Library *library) {
  for (int i = 0; i < library->count; i++) {
    source_free(&library->documents[i]->source);
    moment_free(&library->documents[i]->opening);
    free(library->documents[i]);
  }
  free(library->documents);
  *library = (Library){0};
}

static int find(const Library *library, const Source *source) {
  for (int i = 0; i < library->count; i++) {
    const Source *known = &library->documents[i]->source;
    if (known->is_builtin == source->is_builtin &&
        string_equal(known->path.text, source->path.text)) {
      return i;
    }
  }
  return -1;
}

int library_add(Library *library, Source *source, Error *error) {
  const int known = find(library, source);
  Moment opening;
  if (known >= 0 || !source_moment(source, &opening, error)) {
    source_free(source);
    return known;
  }
  Document *document = memory_alloc(1, sizeof *document);
  document->source = *source;
  document->opening = opening;
  library->documents = memory_append(library->documents, library->count, sizeof(Document *));
  library->documents[library->count] = document;
  return library->count++;
}

Document *library_current(const Library *library) {
  return library->documents[library->current];
}
