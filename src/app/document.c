#include "app/document.h"

#include "base/memory.h"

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
  scene_free(revision->scene);
  scene_free(revision->shown);
}

static void remember(Document *document, const Scene *shown, const RunSettings *run) {
  if (document->undo_count == MAX_UNDO) {
    free_revision(&document->undo[0]);
    memmove(document->undo, document->undo + 1, (size_t)--document->undo_count * sizeof(Revision));
  }
  document->undo[document->undo_count++] =
      (Revision){scene_copy(document->opening.scene), scene_copy(shown), *run};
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

Scene *document_undo(Document *document, RunSettings *run) {
  if (document->undo_count == 0) {
    return NULL;
  }
  const Revision *revision = &document->undo[--document->undo_count];
  scene_free(document->opening.scene);
  document->opening.scene = revision->scene;
  *run = revision->run;
  return revision->shown;
}

void document_mark_saved(Document *document) {
  scene_free(document->saved);
  document->saved = scene_copy(document->opening.scene);
}

bool document_is_unsaved(const Document *document) {
  return !scene_equal(document->saved, document->opening.scene);
}
