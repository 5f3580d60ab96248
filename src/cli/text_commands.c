/* The commands that print what is built in: list, methods and show. */
#include "base/assets.h"
#include "cli/commands.h"
#include "formats/lecture.h"
#include "formats/scene_file.h"
#include "formats/syntax/decode.h"
#include "sim/method_table.h"

#include <stdio.h>

bool command_list(const Options *options, Error *error) {
  (void)options;
  for (int i = 0; i < asset_scene_count(); i++) {
    const Asset *asset = &ASSETS[i];
    Scene *scene = scene_from_text(asset->name, asset->bytes, asset->size, error);
    if (scene == NULL) {
      return false;
    }
    printf("%-14s %s\n", asset->name, scene->caption.text);
    scene_free(scene);
  }
  return true;
}

bool command_methods(const Options *options, Error *error) {
  (void)options;
  (void)error;
  for (int i = 0; i < METHOD_COUNT; i++) {
    printf("%-10s %s\n", METHODS[i].name, METHODS[i].title);
  }
  return true;
}

/* What is printed has been read without a mistake. */
static bool text_of(const Source *source, Text *text, Error *error) {
  source_warn(source, NULL);
  if (source->kind == SOURCE_LECTURE) {
    Lecture lecture;
    const bool read =
        lecture_read(&lecture, source->path.text, source->bytes.data, source->bytes.length, error);
    lecture_free(&lecture);
    return read && decode_text(source->bytes.data, source->bytes.length, text);
  }
  Moment moment;
  if (!source_moment(source, &moment, error)) {
    return false;
  }
  if (source->kind == SOURCE_PICTURE) {
    scene_write(moment.scene, text);
  } else {
    decode_text(source->bytes.data, source->bytes.length, text);
  }
  moment_free(&moment);
  return true;
}

bool command_show(const Options *options, Error *error) {
  if (options->source == NULL) {
    return FAIL_CALL(error, "show needs a scene, as in: hitstep show " DEFAULT_SCENE);
  }
  if (string_equal(options->source, "move_box")) {
    fputs(asset_find("student", "move_box")->bytes, stdout);
    return true;
  }
  Source source;
  Text text = {0};
  const bool shown =
      source_open(&source, options->source, ".", error) && text_of(&source, &text, error);
  fputs(text_string(&text), stdout);
  text_free(&text);
  source_free(&source);
  return shown;
}
