#include "app/source.h"

#include "base/utf8.h"
#include "export/png_read.h"
#include "files/bookmark.h"
#include "files/builtin.h"
#include "files/decode.h"
#include "files/disk.h"
#include "files/lecture.h"
#include "files/scene_read.h"
#include "files/words.h"

#include <string.h>

static bool open_builtin(Source *source, const char *kind, const char *name) {
  const Asset *asset = asset_find(kind, name);
  if (asset != NULL) {
    source->is_builtin = true;
    source->path = phrase("%s", asset->name);
    text_add_bytes(&source->bytes, asset->bytes, asset->size);
  }
  return asset != NULL;
}

static bool no_such_name(const char *name, Error *error) {
  const BuiltinScenes scenes = builtin_scenes();
  const Phrase advice = words_advice((Words){scenes.names, sizeof(char *), scenes.count}, name);
  return fail(error, "'%s' is neither a built-in scene nor a file; %s", name,
              string_starts_with(advice.text, "did") ? advice.text : "see hitstep list");
}

static bool open_picture(Source *source, Error *error) {
  const char *path = source->path.text;
  Text file = source->bytes;
  source->bytes = (Text){0};
  source->kind = SOURCE_PICTURE;
  bool read = true;
  if (file.length > MAX_FILE_SIZE) {
    text_free(&file);
    read = disk_read(path, MAX_PNG_SIZE, &file, error);
  }
  read = read && png_read_bookmark(path, file.data, file.length, &source->bytes, error);
  text_free(&file);
  return read;
}

static bool open_file(Source *source, Error *error) {
  const char *path = source->path.text;
  if (!disk_read(path, MAX_FILE_SIZE, &source->bytes, error)) {
    return false;
  }
  const Text *bytes = &source->bytes;
  if (png_recognise(bytes->data, bytes->length)) {
    return open_picture(source, error);
  }
  if (bytes->length > MAX_FILE_SIZE) {
    return fail(error, "%s:1: the file is larger than the limit of 1 MB", path);
  }
  if (utf8_equal_folded(path_ending(path), "lecture") ||
      lecture_recognise(bytes->data, bytes->length)) {
    source->kind = SOURCE_LECTURE;
  }
  return true;
}

bool source_open(Source *source, const char *name, const char *folder, Error *error) {
  *source = (Source){.kind = SOURCE_SCENE, .path = path_join(folder, name)};
  if (open_builtin(source, "scenes", name)) {
    return true;
  }
  if (open_builtin(source, "lectures", name)) {
    source->kind = SOURCE_LECTURE;
    return true;
  }
  if (strpbrk(name, "./\\") == NULL && !disk_exists(source->path.text)) {
    return no_such_name(name, error);
  }
  const Source wanted = *source;
  return source_reopen(source, &wanted, error);
}

bool source_reopen(Source *source, const Source *earlier, Error *error) {
  *source =
      (Source){.path = earlier->path, .is_plain_file = disk_is_plain_file(earlier->path.text)};
  if (!open_file(source, error)) {
    source_free(source);
    return false;
  }
  return true;
}

void source_free(Source *source) {
  text_free(&source->bytes);
}

bool source_moment(const Source *source, Moment *moment, Error *error) {
  const char *path = source->path.text;
  if (source->kind == SOURCE_PICTURE) {
    return bookmark_read(path, source->bytes.data, source->bytes.length, moment, error);
  }
  if (source->kind == SOURCE_LECTURE &&
      lecture_recognise(source->bytes.data, source->bytes.length)) {
    return fail(error, "%s is a lecture, not a scene; 'hitstep deck' makes its pictures", path);
  }
  Scene *scene = scene_from_text(path, source->bytes.data, source->bytes.length, error);
  if (scene != NULL) {
    *moment = moment_of_scene(scene, decode_line(path_stem(path).text).text);
  }
  return scene != NULL;
}
