#include "app/document.h"

#include "base/memory.h"
#include "files/scene_read.h"
#include "files/scene_write.h"

#include <stdlib.h>
#include <string.h>

Document *document_open(Source *source, Error *error) {
  Moment opening;
  if (!source_moment(source, &opening, error)) {
    source_free(source);
    return NULL;
  }
  Document *document = memory_alloc(1, sizeof *document);
  document->source = *source;
  document->opening = opening;
  document_mark_saved(document);
  return document;
}

static void free_revision(Revision *revision) {
  text_free(&revision->scene);
  text_free(&revision->shown);
}

static void remember(Document *document, const Scene *shown, const RunSettings *run) {
  if (document->undo_count == MAX_UNDO) {
    free_revision(&document->undo[0]);
    memmove(document->undo, document->undo + 1, (size_t)--document->undo_count * sizeof(Revision));
  }
  Revision *revision = &document->undo[document->undo_count++];
  *revision = (Revision){.run = *run};
  scene_write(document->opening.scene, &revision->scene);
  scene_write(shown, &revision->shown);
}

bool document_reload(Document *document, Source *source, const RunSettings *run, Error *error) {
  Moment opening;
  if (!source_moment(source, &opening, error)) {
    source_free(source);
    return false;
  }
  if (!scene_equal(opening.scene, document->opening.scene)) {
    remember(document, document->opening.scene, run);
  }
  source_free(&document->source);
  moment_free(&document->opening);
  document->source = *source;
  document->opening = opening;
  document_mark_saved(document);
  return true;
}

void document_free(Document *document) {
  for (int i = 0; i < document->undo_count; i++) {
    free_revision(&document->undo[i]);
  }
  source_free(&document->source);
  moment_free(&document->opening);
  scene_free(document->saved);
  free(document);
}

void document_change(Document *document, const Scene *scene, const Moment *before) {
  remember(document, before->scene, &before->run);
  scene_free(document->opening.scene);
  document->opening.scene = scene_copy(scene);
}

static Scene *read_back(const Text *text) {
  Error error;
  return scene_from_text("undo", text->data, text->length, &error);
}

Scene *document_undo(Document *document, RunSettings *run) {
  if (document->undo_count == 0) {
    return NULL;
  }
  Revision *revision = &document->undo[--document->undo_count];
  Scene *scene = read_back(&revision->scene);
  Scene *shown = scene != NULL ? read_back(&revision->shown) : NULL;
  if (scene != NULL) {
    scene_free(document->opening.scene);
    document->opening.scene = scene;
  }
  *run = revision->run;
  free_revision(revision);
  return shown;
}

void document_mark_saved(Document *document) {
  scene_free(document->saved);
  document->saved = scene_copy(document->opening.scene);
}

bool document_is_unsaved(const Document *document) {
  return !scene_equal(document->saved, document->opening.scene);
}
