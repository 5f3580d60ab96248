#include "library/document.h"

#include "formats/scene_file.h"
#include "sim/run.h"

#include <stdlib.h>
#include <string.h>

/* A step of the undo list. The scene is kept as its file's text, in a twentieth of the memory. */
struct Version {
  Text text;
  double fps, speed;
  const Method *methods[PANE_COUNT];
  bool unsaved; /* A reloaded file replaced it before it was saved, so quitting must ask. */
};

static void push(Changes *changes, Version version) {
  if (changes->undo_count == MAX_UNDO) {
    text_free(&changes->undo[0].text);
    memmove(changes->undo, changes->undo + 1, (size_t)--changes->undo_count * sizeof version);
  }
  changes->undo = memory_resize(changes->undo, (size_t)changes->undo_count + 1, sizeof version);
  changes->undo[changes->undo_count++] = version;
}

static void remember(Changes *changes, const Scene *scene, bool unsaved) {
  Version version = {.fps = scene->fps,
                     .speed = scene->speed,
                     .methods = {scene->methods[0], scene->methods[1]},
                     .unsaved = unsaved};
  scene_write(scene, &version.text);
  push(changes, version);
}

static void set_current(Changes *changes, const Scene *scene) {
  Scene *changed = scene_equal_but_for_choices(scene, changes->written) ? NULL : scene_copy(scene);
  scene_free(changes->changed);
  changes->changed = changed;
}

void document_free(Document *document) {
  Changes *changes = &document->changes;
  for (int i = 0; i < changes->undo_count; i++) {
    text_free(&changes->undo[i].text);
  }
  free(changes->undo);
  scene_free(changes->written);
  scene_free(changes->changed);
  scene_free(changes->saved);
  *changes = (Changes){0};
}

bool document_written(const Document *document, Moment *moment, Error *error) {
  bool all_fit = true;
  Error later;
  *moment = moment_copy(&document->original->moment);
  for (int i = 0; i < MAX_LAYERS; i++) {
    if (document->layers[i] != NULL &&
        !assignments_apply(document->layers[i], moment, all_fit ? error : &later)) {
      all_fit = false;
    }
  }
  method_files_bind(document->method_files, moment->scene,
                    source_folder(&document->original->source).text, document->layers, MAX_LAYERS);
  return all_fit;
}

bool document_current(const Document *document, Moment *moment, Error *error) {
  const bool all_fit = document_written(document, moment, error);
  if (document->changes.changed != NULL) {
    scene_free(moment->scene);
    moment->scene = scene_copy(document->changes.changed);
  }
  return all_fit;
}

const char *document_setting(const Document *document, const char *name) {
  const Assignment *found = NULL;
  for (int i = MAX_LAYERS - 1; i >= 0 && found == NULL; i--) {
    found = document->layers[i] != NULL ? assignments_find(document->layers[i], name) : NULL;
  }
  return found != NULL ? found->value : NULL;
}

bool document_show(Document *document, Moment *moment, Error *error) {
  Changes *changes = &document->changes;
  const bool all_fit = document_written(document, moment, error);
  scene_free(changes->written);
  changes->written = moment->scene;
  moment->scene = scene_copy(changes->changed != NULL ? changes->changed : changes->written);
  return all_fit;
}

void document_change(Document *document, const Scene *before, const Scene *after) {
  if (!scene_equal_but_for_choices(before, after)) {
    remember(&document->changes, before, false);
    set_current(&document->changes, after);
  }
}

void document_revert(Document *document, const Scene *shown) {
  Changes *changes = &document->changes;
  document_change(document, shown, changes->written);
  for (int i = 0; i < changes->undo_count; i++) {
    changes->undo[i].unsaved = false;
  }
}

Scene *document_undo(Document *document) {
  Changes *changes = &document->changes;
  if (changes->undo_count == 0) {
    return NULL;
  }
  Version *version = &changes->undo[--changes->undo_count];
  Error error;
  Scene *scene = scene_from_text("undo", version->text.data, version->text.length, &error);
  text_free(&version->text);
  if (scene != NULL) {
    scene_swap_method(scene, 0, version->methods[0]);
    scene_swap_method(scene, 1, version->methods[1]);
    scene->fps = version->fps;
    scene->speed = version->speed;
    set_current(changes, scene);
  }
  return scene;
}

void document_mark_saved(Document *document, const Scene *scene) {
  scene_free(document->changes.saved);
  document->changes.saved = scene_copy(scene);
}

bool document_follow_files(Document *document) {
  Changes *changes = &document->changes;
  if (changes->written == NULL) {
    return false;
  }
  Moment fresh;
  Error error;
  document_written(document, &fresh, &error);
  const bool rewritten = !scene_equal(fresh.scene, changes->written);
  const bool replaces = rewritten && changes->changed != NULL &&
                        !scene_equal_but_for_choices(fresh.scene, changes->changed);
  /* However often the file is saved, one undo brings back the change that it replaced. */
  const bool change_waits = changes->changed == NULL && changes->undo_count > 0 &&
                            changes->undo[changes->undo_count - 1].unsaved;
  if (rewritten && !change_waits) {
    remember(changes, changes->changed != NULL ? changes->changed : changes->written,
             replaces && document_is_unsaved(document));
    scene_free(changes->changed);
    changes->changed = NULL;
  }
  scene_free(changes->written);
  changes->written = fresh.scene;
  return replaces;
}

void document_pass_changes(Document *from, Document *to) {
  Changes *changes = &from->changes;
  if (to->changes.written == NULL) {
    to->changes = *changes;
    *changes = (Changes){0};
    return;
  }
  /* The successor has changes of its own, so these wait in its undo list. */
  for (int i = 0; i < changes->undo_count; i++) {
    if (changes->undo[i].unsaved) {
      push(&to->changes, changes->undo[i]);
      changes->undo[i].text = (Text){0};
    }
  }
  if (document_is_unsaved(from)) {
    remember(&to->changes, changes->changed, true);
  }
}

bool document_is_changed(const Document *document) {
  return document->changes.changed != NULL;
}

bool document_is_unsaved(const Document *document) {
  const Changes *changes = &document->changes;
  return changes->changed != NULL &&
         (changes->saved == NULL || !scene_equal_but_for_choices(changes->changed, changes->saved));
}

bool document_hides_unsaved(const Document *document) {
  bool hides = false;
  for (int i = 0; i < document->changes.undo_count; i++) {
    hides = hides || document->changes.undo[i].unsaved;
  }
  return hides;
}
