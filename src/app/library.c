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
    document_free(library->documents[i]);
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
  if (known >= 0 && text_equal(&library->documents[known]->source.bytes, &source->bytes)) {
    source_free(source);
    return known;
  }
  if (known >= 0) {
    return document_reload(library->documents[known], source, &(RunSettings){0}, error) ? known
                                                                                        : -1;
  }
  Document *document = document_open(source, error);
  if (document == NULL) {
    return -1;
  }
  library->documents = memory_append(library->documents, library->count, sizeof(Document *));
  library->documents[library->count] = document;
  return library->count++;
}

Document *library_current(const Library *library) {
  return library->documents[library->current];
}
