#include "library/document.h"

#include "formats/bookmark.h"
#include "os/disk.h"
#include "sim/method_table.h"
#include "sim/run.h"

#include <stdlib.h>
#include <string.h>

/* Two speeds count as the same if they differ by no more than this share of one. */
#define SPEED_TOLERANCE 1e-9

/* Returns the changed scene, or the written one if there is no change. */
static const Scene *without_choices(const Changes *changes) {
  return changes->changed != NULL ? changes->changed : changes->written;
}

/* Sets the scene's chosen speed. `speed` is in px per frame at `fps`, and is converted to the
 * scene's own frame rate at the same px per second. */
static void take_speed(Scene *scene, double speed, double fps) {
  const double own_fps = scene->fps;
  scene->fps = fps;
  scene->speed = speed;
  scene_set_fps(scene, own_fps);
}

/* Returns a shallow copy of the scene with the choices applied. */
static Scene with_choices(const Scene *plain, const Choices *choices) {
  Scene scene = *plain;
  if (choices->speed.fps > 0) {
    take_speed(&scene, choices->speed.speed, choices->speed.fps);
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (choices->methods[pane] != NULL) {
      scene.methods[pane] = choices->methods[pane];
    }
  }
  return scene;
}

/* Adds the scene as it now is to the undo list, and returns that version. */
static Version *remember(Changes *changes) {
  if (changes->undo_count == MAX_UNDO) {
    text_free(&changes->undo[0].text);
    memmove(changes->undo, changes->undo + 1, (size_t)--changes->undo_count * sizeof(Version));
  }
  changes->undo = memory_resize(changes->undo, (size_t)changes->undo_count + 1, sizeof(Version));
  Version *version = &changes->undo[changes->undo_count++];
  const Moment moment = moment_of_scene(without_choices(changes), VERSION_NAME);
  *version = (Version){0};
  bookmark_write(&moment, &version->text);
  return version;
}

/* Makes `scene` the changed scene, and takes ownership of it. NULL, or a scene that equals the
 * written one, leaves the document with no change. */
static void set_changed(Changes *changes, const Scene *scene) {
  const bool differs = scene != NULL && !scene_equal_but_for_choices(scene, changes->written);
  scene_free(changes->changed);
  if (differs) {
    changes->changed = scene;
  } else {
    scene_free(scene);
    changes->changed = NULL;
  }
}

static bool shows_unsaved(const Changes *changes) {
  return changes->changed != NULL &&
         (changes->saved == NULL || !scene_equal_but_for_choices(changes->changed, changes->saved));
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
  Error later; /* Only the first error is kept. Any others go here. */
  *moment = moment_copy(&document->source->moment);
  for (int i = 0; i < MAX_LAYERS; i++) {
    if (document->layers[i] != NULL && document->layers[i]->count > 0 &&
        !assignments_apply(document->layers[i], moment, all_fit ? error : &later)) {
      all_fit = false;
    }
  }
  method_files_bind(document->method_files, moment, source_folder(document->source).text,
                    document->layers, MAX_LAYERS);
  return all_fit;
}

bool document_current(const Document *document, Moment *moment, Error *error) {
  const Changes *changes = &document->changes;
  const bool all_fit = document_written(document, moment, error);
  if (changes->written != NULL) {
    const Scene current = with_choices(without_choices(changes), &changes->choices);
    moment_replace_scene(moment, scene_copy(&current));
  }
  return all_fit;
}

bool document_show(Document *document, Moment *moment, Error *error) {
  if (document->changes.written == NULL) {
    document_written(document, moment, error);
    document->changes.written = moment->scene;
  }
  return document_current(document, moment, error);
}

const char *document_setting(const Document *document, const char *name) {
  const Assignment *found = NULL;
  for (int i = MAX_LAYERS - 1; i >= 0 && found == NULL; i--) {
    found = document->layers[i] != NULL ? assignments_find(document->layers[i], name) : NULL;
  }
  return found != NULL ? found->value : NULL;
}

bool document_check_code_exists(const Document *document, const Scene *scene, Error *error) {
  const Source *source = document->source;
  if (source->kind != SOURCE_PICTURE || source->is_builtin ||
      !document->method_files->consent.run_code) {
    return true;
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Method *method = scene->methods[pane];
    if (method->student != NULL && document_setting(document, pane_name(pane)) == NULL &&
        disk_kind(method->student->path) == DISK_NOTHING) {
      return fail(error,
                  "%s does not exist. A picture holds only the name that it shows, so name the "
                  "file again, as in --%s FOLDER/%s.",
                  method->student->path, pane_name(pane), method->name);
    }
  }
  return true;
}

bool document_has_unrecorded_change(const Document *document, const Scene *shown) {
  return !scene_equal_but_for_choices(without_choices(&document->changes), shown);
}

/* Makes the scene on screen, less the choices, the changed scene. The version before it goes to the
 * undo list. */
static void keep_change(Changes *changes, const Scene *shown) {
  const Scene *before = without_choices(changes);
  Scene *after = scene_copy(shown);
  Version *version = remember(changes);
  memcpy(after->methods, before->methods, sizeof after->methods);
  take_speed(after, shown->speed > 0 ? before->speed : 0, before->fps);
  /* A drag of a velocity works the speed into the scene, so the two are undone together. */
  if (shown->speed == 0) {
    version->dragged_over = changes->choices.speed;
    changes->choices.speed = (ChosenSpeed){0};
  }
  set_changed(changes, after);
}

static void note_speed_chosen(Changes *changes) {
  if (changes->undo_count > 0) {
    changes->undo[changes->undo_count - 1].speed_chosen_since = true;
  }
}

double document_speed(const Document *document) {
  return with_choices(without_choices(&document->changes), &document->changes.choices).speed;
}

void document_record_edit(Document *document, const Scene *shown) {
  Changes *changes = &document->changes;
  if (document_has_unrecorded_change(document, shown)) {
    keep_change(changes, shown);
  }
  if (fabs(shown->speed - document_speed(document)) > SPEED_TOLERANCE * shown->speed) {
    changes->choices.speed = (ChosenSpeed){shown->speed, shown->fps};
    note_speed_chosen(changes);
  }
}

void document_choose_method(Document *document, int pane, const Method *method) {
  document->changes.choices.methods[pane] = method;
}

bool document_adopt(Document *document, const Scene *scene) {
  Changes *changes = &document->changes;
  const bool differs = document_has_unrecorded_change(document, scene);
  const bool replaces = differs && shows_unsaved(changes);
  changes->choices = (Choices){0};
  document_record_edit(document, scene);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (scene->methods[pane] != changes->written->methods[pane]) {
      changes->choices.methods[pane] = scene->methods[pane];
    }
  }
  if (differs) {
    changes->undo[changes->undo_count - 1].unsaved = replaces;
    document_mark_saved(document, scene);
  }
  return replaces;
}

bool document_set_aside(Document *document) {
  Changes *changes = &document->changes;
  const bool was_changed = changes->changed != NULL;
  if (was_changed) {
    remember(changes)->unsaved = shows_unsaved(changes);
  }
  set_changed(changes, NULL);
  changes->choices = (Choices){0};
  return was_changed;
}

void document_revert(Document *document) {
  document_set_aside(document);
  for (int i = 0; i < document->changes.undo_count; i++) {
    document->changes.undo[i].unsaved = false;
  }
}

void document_drop_saved_change(Document *document) {
  Changes *changes = &document->changes;
  if (changes->changed != NULL && !shows_unsaved(changes)) {
    remember(changes);
    set_changed(changes, NULL);
  }
}

void document_complete_scene(Scene *scene, const Scene *written) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (scene->methods[pane] == &METHOD_NAMED_FILE) {
      scene_swap_method(scene, pane, written->methods[pane]);
    }
    scene->methods[pane] = written->methods[pane];
  }
  if (scene->highlight == NO_FRAME) {
    scene->highlight = written->highlight;
    scene->highlighted_run = written->highlighted_run;
  }
}

/* Returns the version's scene, with the methods and the speed that are written now. The caller
 * frees it. */
static Scene *read_version(const Version *version, const Scene *written) {
  Moment moment;
  Error error;
  if (!bookmark_read("undo", version->text.data, version->text.length, &moment, &error)) {
    return NULL;
  }
  Scene *scene = moment_take_scene(&moment);
  take_speed(scene, scene->speed > 0 ? written->speed : 0, written->fps);
  document_complete_scene(scene, written);
  return scene;
}

bool document_undo(Document *document) {
  Changes *changes = &document->changes;
  ChosenSpeed *chosen = &changes->choices.speed;
  if (changes->undo_count == 0) {
    return false;
  }
  Version *version = &changes->undo[--changes->undo_count];
  set_changed(changes, read_version(version, changes->written));
  text_free(&version->text);
  if (chosen->fps == 0) {
    *chosen = version->dragged_over;
  } else if (version->speed_chosen_since) {
    /* The speed was chosen after the change, so it keeps its px per frame even if the frame rate
     * goes back. */
    chosen->fps = without_choices(changes)->fps;
    note_speed_chosen(changes);
  }
  return true;
}

void document_mark_saved(Document *document, const Scene *scene) {
  scene_free(document->changes.saved);
  document->changes.saved = scene_copy(scene);
}

/* Drops a choice if the file now gives another speed or method than it did, because that edit is
 * the user's latest wish. */
static void drop_rewritten_choices(Choices *choices, const Scene *was, const Scene *now) {
  if (scene_speed(now) != scene_speed(was)) {
    choices->speed = (ChosenSpeed){0};
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (now->methods[pane] != was->methods[pane]) {
      choices->methods[pane] = NULL;
    }
  }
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
  const bool differs = rewritten && document_has_unrecorded_change(document, fresh.scene);
  const bool replaces = differs && changes->changed != NULL;
  /* However often the file is saved, one undo brings back the change that it replaced. */
  const bool change_waits = changes->changed == NULL && changes->undo_count > 0 &&
                            changes->undo[changes->undo_count - 1].unsaved;
  if (differs && !change_waits) {
    remember(changes)->unsaved = shows_unsaved(changes);
  }
  if (rewritten) {
    set_changed(changes, NULL);
  }
  drop_rewritten_choices(&changes->choices, changes->written, fresh.scene);
  scene_free(changes->written);
  changes->written = fresh.scene;
  return replaces;
}

void document_move_changes(Document *from, Document *to) {
  to->changes = from->changes;
  from->changes = (Changes){0};
}

const Scene *document_written_scene(const Document *document) {
  return document->changes.written;
}

const Scene *document_changed_scene(const Document *document) {
  return document->changes.changed;
}

const Method *document_chosen_method(const Document *document, int pane) {
  return document->changes.choices.methods[pane];
}

bool document_is_changed(const Document *document) {
  return document->changes.changed != NULL;
}

/* Returns whether a chosen speed or method differs from the written one. */
static bool has_other_choices(const Document *document) {
  const Scene *written = document->changes.written;
  if (written == NULL) {
    return false;
  }
  const Scene chosen = with_choices(written, &document->changes.choices);
  return fabs(scene_speed(&chosen) - scene_speed(written)) >= EPSILON ||
         memcmp(chosen.methods, written->methods, sizeof chosen.methods) != 0;
}

bool document_is_altered(const Document *document) {
  return document_is_changed(document) || has_other_choices(document);
}

void document_set_place(Document *document, Place place) {
  document->changes.place = place;
}

Place document_place(const Document *document) {
  return document_is_altered(document) ? document->changes.place : (Place){0};
}

bool document_hides_unsaved(const Document *document) {
  for (int i = 0; i < document->changes.undo_count; i++) {
    if (document->changes.undo[i].unsaved) {
      return true;
    }
  }
  return false;
}

bool document_has_unsaved(const Document *document) {
  return shows_unsaved(&document->changes) || document_hides_unsaved(document);
}
