#include "app/source.h"

#include "files/builtin.h"
#include "files/decode.h"
#include "files/disk.h"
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

static bool open_file(Source *source, Error *error) {
  const char *path = source->path.text;
  if (!disk_read(path, MAX_FILE_SIZE, &source->bytes, error)) {
    return false;
  }
  return source->bytes.length <= MAX_FILE_SIZE ||
         fail(error, "%s:1: the file is larger than the limit of 1 MB", path);
}

bool source_open(Source *source, const char *name, const char *folder, Error *error) {
  *source = (Source){.kind = SOURCE_SCENE, .path = path_join(folder, name)};
  if (open_builtin(source, "scenes", name)) {
    return true;
  }
  if (strpbrk(name, "./\\") == NULL && !disk_exists(source->path.text)) {
    return no_such_name(name, error);
  }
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
  Scene *scene = scene_from_text(path, source->bytes.data, source->bytes.length, error);
  if (scene != NULL) {
    *moment = moment_of_scene(scene, decode_line(path_stem(path).text).text);
  }
  return scene != NULL;
}
