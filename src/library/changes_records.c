#include "library/changes_records.h"

#include "formats/bookmark.h"
#include "sim/method_table.h"

#include <limits.h>

void changes_store_method(const Method *method, const char *key, Text *records) {
  if (method != NULL) {
    records_add_string(records, key,
                       method->student != NULL ? method->student->path : method->name);
  }
}

const Method *changes_take_method(MethodFiles *files, RecordReader *reader, const char *key) {
  Text name = {0};
  const Method *method =
      records_take_text(reader, key, &name) ? method_files_named(files, name.data) : NULL;
  text_free(&name);
  return method;
}

/* Appends a record of the scene, unless that is NULL. Returns its bookmark, which the caller frees.
 */
static Text store_scene(const Scene *scene, const char *key, Text *records) {
  Text bookmark = {0};
  if (scene != NULL) {
    const Moment moment = moment_of_scene(scene, VERSION_NAME);
    bookmark_write(&moment, &bookmark);
    records_add_text(records, key, &bookmark);
  }
  return bookmark;
}

/* Sets *scene to the scene of a bookmark, unless the bookmark is empty. */
static bool read_scene(const Text *bookmark, const Scene *written, const Scene **scene,
                       Error *error) {
  Moment moment;
  if (bookmark->length == 0) {
    return true;
  }
  if (!bookmark_read("a stored change", bookmark->data, bookmark->length, &moment, error)) {
    return false;
  }
  Scene *read = moment_take_scene(&moment);
  document_complete_scene(read, written);
  *scene = read;
  return true;
}

static void store_speed(ChosenSpeed speed, Text *records) {
  records_add_number(records, "speed", speed.speed);
  records_add_number(records, "fps", speed.fps);
}

static ChosenSpeed take_speed(RecordReader *reader) {
  const double speed = records_take_number(reader, "speed");
  return (ChosenSpeed){speed, records_take_number(reader, "fps")};
}

static void store_place(Place place, Text *records) {
  if (place.is_known) {
    records_add_number(records, "left-at", 1 + place.press);
    records_add_number(records, "frame", place.playhead.frame);
    records_add_number(records, "step", place.playhead.step_number);
    records_add_number(records, "predict", place.playhead.predict);
    records_add_number(records, "probe", place.playhead.has_probe);
    records_add_number(records, "x", place.playhead.probe.x);
    records_add_number(records, "y", place.playhead.probe.y);
  }
}

static Place take_place(RecordReader *reader) {
  Place place = {.press = records_take_count(reader, "left-at", INT_MAX) - 1};
  if (place.press < 0) {
    return (Place){0};
  }
  place.is_known = true;
  place.playhead.frame = records_take_count(reader, "frame", MAX_FRAMES);
  place.playhead.step_number = records_take_count(reader, "step", INT_MAX);
  place.playhead.predict = records_take_flag(reader, "predict");
  place.playhead.has_probe = records_take_flag(reader, "probe");
  place.playhead.probe.x = records_take_number(reader, "x");
  place.playhead.probe.y = records_take_number(reader, "y");
  return place;
}

/* A version mostly differs in a single line from the one before it, and the first version from the
 * changed scene. So only the part between the start and the end that they share is stored.
 * Otherwise the undo list of a large level would fill the browser's storage. */
static void store_version(const Version *version, const Text *before, Text *records) {
  const Text *text = &version->text;
  const size_t shorter = text->length < before->length ? text->length : before->length;
  size_t start = 0;
  size_t end = 0;
  while (start < shorter && text->data[start] == before->data[start]) {
    start++;
  }
  while (start + end < shorter &&
         text->data[text->length - 1 - end] == before->data[before->length - 1 - end]) {
    end++;
  }
  records_add_text(records, "version",
                   &(Text){text->data + start, .length = text->length - start - end});
  records_add_number(records, "same-start", (double)start);
  records_add_number(records, "same-end", (double)end);
  store_speed(version->dragged_over, records);
  records_add_number(records, "speed-chosen-since", version->speed_chosen_since);
  records_add_number(records, "unsaved", version->unsaved);
}

/* Reads the rest of a version, whose own part of the text is `middle`. */
static Version take_version(RecordReader *reader, const Text *middle, const Text *before) {
  const size_t start = (size_t)records_take_count(reader, "same-start", (int)before->length);
  const size_t end = (size_t)records_take_count(reader, "same-end", (int)before->length);
  Version version = {.dragged_over = take_speed(reader)};
  version.speed_chosen_since = records_take_flag(reader, "speed-chosen-since");
  version.unsaved = records_take_flag(reader, "unsaved");
  text_add_bytes(&version.text, text_string(before), start);
  text_add_bytes(&version.text, middle->data, middle->length);
  text_add_bytes(&version.text, text_string(before) + before->length - end, end);
  return version;
}

void changes_store(const Document *document, Text *records) {
  const Changes *changes = &document->changes;
  if (changes->written == NULL) {
    return;
  }
  records_add_number(records, "shown", true);
  Text changed = store_scene(changes->changed, "changed", records);
  Text saved = store_scene(changes->saved, "saved", records);
  store_speed(changes->choices.speed, records);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    changes_store_method(changes->choices.methods[pane], pane_name(pane), records);
  }
  store_place(document_place(document), records);
  for (int i = 0; i < changes->undo_count; i++) {
    store_version(&changes->undo[i], i > 0 ? &changes->undo[i - 1].text : &changed, records);
  }
  text_free(&changed);
  text_free(&saved);
}

/* Reads the undo list. `changed` is the bookmark of the changed scene, or empty. */
static void take_versions(Changes *changes, RecordReader *reader, const Text *changed) {
  Text middle = {0};
  while (changes->undo_count < MAX_UNDO && records_take_text(reader, "version", &middle)) {
    const int i = changes->undo_count++;
    changes->undo = memory_resize(changes->undo, (size_t)changes->undo_count, sizeof(Version));
    changes->undo[i] = take_version(reader, &middle, i > 0 ? &changes->undo[i - 1].text : changed);
  }
  text_free(&middle);
}

bool changes_restore(Document *document, RecordReader *reader, Error *error) {
  Changes *changes = &document->changes;
  if (!records_take_flag(reader, "shown")) {
    return true;
  }
  Moment moment;
  document_show(document, &moment, error);
  moment_free(&moment);
  Text changed = {0};
  Text saved = {0};
  records_take_text(reader, "changed", &changed);
  records_take_text(reader, "saved", &saved);
  changes->choices.speed = take_speed(reader);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    changes->choices.methods[pane] =
        changes_take_method(document->method_files, reader, pane_name(pane));
  }
  changes->place = take_place(reader);
  take_versions(changes, reader, &changed);
  const bool sound = read_scene(&changed, changes->written, &changes->changed, error) &&
                     read_scene(&saved, changes->written, &changes->saved, error);
  text_free(&changed);
  text_free(&saved);
  return sound;
}
