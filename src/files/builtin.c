#include "files/builtin.h"

#include "base/text.h"

#include <string.h>

static void add_once(BuiltinScenes *scenes, const Asset *asset) {
  for (int i = 0; i < scenes->count; i++) {
    if (scenes->assets[i] == asset) {
      return;
    }
  }
  if (asset != NULL && scenes->count < MAX_BUILTIN_SCENES) {
    scenes->assets[scenes->count] = asset;
    scenes->names[scenes->count++] = asset->name;
  }
}

BuiltinScenes builtin_scenes(void) {
  BuiltinScenes scenes = {0};
  for (const char *line = asset_find("order", "order")->bytes; *line != '\0';) {
    const size_t length = strcspn(line, "\r\n");
    add_once(&scenes, asset_find("scenes", phrase("%.*s", (int)length, line).text));
    line += length + strspn(line + length, "\r\n");
  }
  for (int i = 0; asset_at("scenes", i) != NULL; i++) {
    add_once(&scenes, asset_at("scenes", i));
  }
  return scenes;
}
