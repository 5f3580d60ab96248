#include "session/editor.h"
#include "formats/scene_keys.h"

#include "base/number.h"
#include "formats/pane_keys.h"
#include "formats/scene_file.h"
#include "formats/syntax/ini.h"
#include "formats/values.h"
#include "os/output.h"

#define USUAL_MAX_DT 0.05

void editor_begin(Editor *editor) {
  editor_end(editor);
  editor->before = scene_copy(transport_scene(editor->transport));
}

void editor_end(Editor *editor) {
  if (editor->before != NULL) {
    document_change(navigator_document(editor->navigator), editor->before,
                    transport_scene(editor->transport));
  }
  scene_free(editor->before);
  editor->before = NULL;
}

static void change_setting(Editor *editor, Scene *scene, const char *message) {
  Error error;
  if (!panes_check_lag(scene, &error)) {
    fail(&error, "Not changed: %s", error.text);
    notice_warn(editor->notice, error.text);
    scene_free(scene);
    return;
  }
  editor_begin(editor);
  transport_change(editor->transport, scene, CHANGE_SETTING);
  editor_end(editor);
  notice_tell(editor->notice, message);
}

static double next_fps(double fps, int way) {
  static const double rates[] = {240, 144, 120, 60, 30, 20, 15, 10};
  const int count = COUNT_OF(rates);
  for (int i = 0; i < count; i++) {
    const double rate = rates[way > 0 ? i : count - 1 - i];
    if ((fps - rate) * way > 0) {
      return rate;
    }
  }
  return fps;
}

void editor_step_fps(Editor *editor, int way) {
  const Scene *shown = transport_scene(editor->transport);
  const double fps = next_fps(shown->fps, way);
  if (fps == shown->fps) {
    notice_tell(
        editor->notice,
        phrase("%s fps: no %s rate by key.", SHOWN(fps), way > 0 ? "lower" : "higher").text);
    return;
  }
  const double speed = player_snapshot(editor->transport->player)->speed * (shown->fps / fps);
  Error error;
  if (!quantity_check(&QUANTITY_VELOCITY, speed, &error)) {
    fail(&error, "Not at %s fps: %s", SHOWN(fps), error.text);
    notice_warn(editor->notice, error.text);
    return;
  }
  Scene *scene = scene_copy(shown);
  scene_set_fps(scene, fps);
  change_setting(editor, scene, phrase("%s fps", SHOWN(fps)).text);
}

void editor_switch_dt_limit(Editor *editor) {
  const double own = navigator_document(editor->navigator)->changes.written->max_dt;
  Scene *scene = scene_copy(transport_scene(editor->transport));
  scene->max_dt = scene->max_dt > 0 ? 0 : own > 0 ? own : USUAL_MAX_DT;
  change_setting(editor, scene,
                 scene->max_dt > 0 ? phrase("dt is limited to %s s", EXACT(scene->max_dt)).text
                                   : "No limit on dt");
}

void editor_next_on_hit(Editor *editor) {
  Scene *scene = scene_copy(transport_scene(editor->transport));
  const OnHit now = scene->bodies[0].on_hit[AXIS_X];
  const OnHit next = now == ON_HIT_BOUNCE ? ON_HIT_KEEP : (OnHit)(now + 1);
  scene_set_on_hit(scene, (const OnHit[]){next, next});
  change_setting(editor, scene,
                 phrase("On a hit: %s", value_on_hit_text(scene->bodies[0].on_hit).text).text);
}

void editor_set_pane(Editor *editor, int pane, const char *key, const char *value) {
  Scene *scene = scene_copy(transport_scene(editor->transport));
  Error error;
  pane_keys_set(&scene->panes[pane], key, value, &error);
  change_setting(editor, scene,
                 phrase("%s pane: %s = %s", pane == 0 ? "Left" : "Right", key, value).text);
}

void editor_undo(Editor *editor) {
  Scene *scene = document_undo(navigator_document(editor->navigator));
  if (scene == NULL) {
    notice_tell(editor->notice, "Nothing to undo here.");
    return;
  }
  /* No change touches the methods, so those that are showing stay. */
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    scene->methods[pane] = transport_scene(editor->transport)->methods[pane];
  }
  transport_change(editor->transport, scene, CHANGE_BY_HAND);
  notice_tell(editor->notice, "Undone.");
}

void editor_revert(Editor *editor) {
  Document *document = navigator_document(editor->navigator);
  const bool was_changed = document_is_changed(document);
  document_revert(document, transport_scene(editor->transport));
  navigator_show_again(editor->navigator);
  notice_tell(editor->notice,
              was_changed ? "As written. Ctrl+Z brings your change back." : "As written.");
}

static bool text_of_run(const Moment *moment, const char *path, Text *text, Error *error) {
  Scene *scene = scene_copy(moment->scene);
  const bool adopted = scene_adopt_speed(scene, error);
  scene->title = label_of(moment_title(moment));
  scene->caption = moment->look.has_caption ? moment->look.caption : scene->caption;
  scene_name_files_from(scene, path_folder(path).text);
  scene_write(scene, text);
  scene_free(scene);
  return adopted && (text->length <= MAX_FILE_SIZE ||
                     fail(error, "the file would be larger than the limit of 1 MB"));
}

/* Leaves in `path` the name that the file got. */
static bool write_run(const Moment *moment, FilePath *path, Error *error) {
  Text text = {0};
  Output output;
  bool saved = text_of_run(moment, path->text, &text, error) &&
               output_open(&output, path->text, OUTPUT_NEW, error);
  if (saved) {
    output_write(&output, text.data, text.length);
    saved = output_finish(&output, error);
    *path = output.path;
  }
  text_free(&text);
  return saved;
}

void editor_save(Editor *editor, const char *folder) {
  Document *document = navigator_document(editor->navigator);
  const Source *source = &document->original->source;
  const Moment *moment = player_moment(editor->transport->player);
  const FilePath name = path_of("%s.ini", path_stem(source->path.text).text);
  FilePath path =
      path_join(source->is_builtin ? folder : path_folder(source->path.text).text, name.text);
  Error error;
  bool saved = write_run(moment, &path, &error);
  const bool goes_elsewhere = !saved && !source->is_builtin;
  if (goes_elsewhere) {
    path = path_join(folder, name.text);
    saved = write_run(moment, &path, &error);
  }
  if (saved) {
    document_mark_saved(document, transport_scene(editor->transport));
  }
  const char *why = goes_elsewhere ? ", because the scene's own folder cannot be written to" : "";
  notice_report_save(editor->notice, saved,
                     saved ? path_of("%s%s", path.text, why).text : error.text);
}
