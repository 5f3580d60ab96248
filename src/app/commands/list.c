#include "app/commands/commands.h"
#include "files/builtin.h"
#include "files/scene_read.h"
#include "sim/method_table.h"

#include <stdio.h>

Status command_list(const Options *options, Error *error) {
  (void)options;
  const BuiltinScenes scenes = builtin_scenes();
  for (int i = 0; i < scenes.count; i++) {
    const Asset *asset = scenes.assets[i];
    Scene *scene = scene_from_text(asset->name, asset->bytes, asset->size, error);
    if (scene == NULL) {
      return STATUS_UNUSABLE;
    }
    printf("%-14s %s\n", asset->name, scene->caption.text);
    scene_free(scene);
  }
  return STATUS_OK;
}

Status command_methods(const Options *options, Error *error) {
  (void)options;
  (void)error;
  for (int i = 0; i < method_count(); i++) {
    printf("%-10s %s\n", method_at(i)->name, method_at(i)->title);
  }
  return STATUS_OK;
}
