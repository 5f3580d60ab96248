/* This file has the commands that print text: trace, speeds, list, methods and show. */
#include "base/assets.h"
#include "base/number.h"
#include "cli/commands.h"
#include "export/export.h"
#include "formats/lecture.h"
#include "formats/scene_patch.h"
#include "formats/syntax/decode.h"
#include "formats/values.h"
#include "os/disk.h"
#include "sim/method_table.h"

#include <math.h>
#include <stdio.h>

enum { MOST_SPEEDS = 10000 };

/* This share of one spacing makes up for rounding, which could otherwise drop the last speed. */
#define SPACING_SLACK 1e-7

/* Reads --from, --to or --by into *speed, in px per frame. Only --by may be missing, which leaves
 * *speed as it is. */
static bool read_speed(const Options *options, OptionId option, double fps, double *speed,
                       Error *error) {
  const char *text = options->values[option];
  const char *name = OPTIONS[option].name;
  if (text == NULL) {
    return option == OPTION_BY || fail(error, "speeds needs --%s, as in: --from 1 --to 80", name);
  }
  return quantity_read(&QUANTITY_SPEED, text, fps, speed, error) > 0 ||
         fail(error, "--%s: %s", name, error->text);
}

static bool read_range(const Options *options, double fps, SpeedRange *range, Error *error) {
  double last = 0;
  range->spacing = 1;
  if (!read_speed(options, OPTION_FROM, fps, &range->first, error) ||
      !read_speed(options, OPTION_TO, fps, &last, error) ||
      !read_speed(options, OPTION_BY, fps, &range->spacing, error)) {
    return false;
  }
  if (last < range->first) {
    return fail(error, "--to %s is below --from %s", EXACT(last), EXACT(range->first));
  }
  const double count = floor((last - range->first) / range->spacing + SPACING_SLACK) + 1;
  if (count > MOST_SPEEDS) {
    return fail(error, "that makes %s speeds; the limit is %d", EXACT(count), MOST_SPEEDS);
  }
  range->count = (int)count;
  return true;
}

/* If a call of a student's function fails, the rows are still printed, but the command fails. */
bool command_speeds(const Options *options, Library *library, Error *error) {
  Moment moment;
  SpeedRange range = {0};
  const bool read = library_load_moment(library, options_scene(options), &moment, error) &&
                    (read_range(options, moment.scene->fps, &range, error) || blame_usage(error));
  if (read) {
    csv_write_speeds(stdout, moment.scene, range);
  }
  moment_free(&moment);
  return read && method_files_check(&library->method_files, error);
}

/* If a student's function fails, the rows before that are printed, but the command fails. */
bool command_trace(const Options *options, Library *library, Error *error) {
  Moment moment;
  const bool read = library_load_moment(library, options_scene(options), &moment, error);
  if (read) {
    /* The trace goes on to the moment's frame, unless --frames says where it ends. */
    const bool has_end = assignments_find(&options->settings, "frames") != NULL;
    csv_write_trace(stdout, moment.scene, has_end ? 0 : moment_frame(&moment));
  }
  moment_free(&moment);
  return read && method_files_check(&library->method_files, error);
}

bool command_list(const Options *options, Library *library, Error *error) {
  (void)library;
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

bool command_methods(const Options *options, Library *library, Error *error) {
  (void)library;
  (void)options;
  (void)error;
  for (int i = 0; i < METHOD_COUNT; i++) {
    printf("%-10s %s\n", METHODS[i].name, METHODS[i].title);
  }
  return true;
}

/* Adds the text of a lecture or a scene to `text`. For a PNG, that is the scene that it carries.
 * A bare grid gets the sections of a scene. The source is parsed first, so one with a mistake
 * fails and adds nothing. */
static bool text_of(Source *source, Library *library, Text *text, Error *error) {
  if (source->kind == SOURCE_LECTURE) {
    Lecture lecture;
    source_warn(source, NULL);
    const bool read =
        lecture_read(&lecture, source->path.text, source->bytes.data, source->bytes.length, error);
    lecture_free(&lecture);
    return read && decode_text(source->bytes.data, source->bytes.length, text);
  }
  Opened opened = {0};
  const bool read = library_add(library, source, &opened, error);
  *source = (Source){0}; /* The library has taken its contents. */
  if (!read) {
    return false;
  }
  const Source *scene = &library->scenes[opened.scene]->source;
  if (scene->kind == SOURCE_PICTURE) {
    scene_write(scene->moment.scene, text);
  } else {
    decode_text(scene->bytes.data, scene->bytes.length, text);
  }
  if (scene->is_grid) {
    scene_patch_grid(text, scene->moment.scene, library->grid.solid);
  }
  return true;
}

bool command_show(const Options *options, Library *library, Error *error) {
  if (options->source == NULL) {
    return FAIL_USAGE(error, "show needs a scene, as in: hitstep show " DEFAULT_SCENE);
  }
  const Asset *starter = asset_find("starters", options->source);
  const bool is_file = disk_kind(options->source) == DISK_FILE;
  if (starter != NULL && (!is_file || string_equal(options->source, "move_box"))) {
    fputs(starter->bytes, stdout);
    return true;
  }
  const int method = vocabulary_find(value_method_names(), options->source);
  if (method >= 0 && !is_file) {
    fputs(asset_find("answers", METHODS[method].file)->bytes, stdout);
    return true;
  }
  Source source;
  Text text = {0};
  const bool shown =
      source_open(&source, options->source, ".", error) && text_of(&source, library, &text, error);
  fputs(text_string(&text), stdout);
  text_free(&text);
  source_free(&source);
  return shown;
}
