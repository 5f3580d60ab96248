#include "base/assets.h"

#include "base/text.h"

const Asset *asset_find(const char *kind, const char *name) {
  for (const Asset *asset = ASSETS; asset->kind != NULL; asset++) {
    if (string_equal(asset->kind, kind) && utf8_equal_folded(asset->name, name)) {
      return asset;
    }
  }
  return NULL;
}

int asset_scene_count(void) {
  int count = 0;
  while (string_equal(ASSETS[count].kind, "scenes")) {
    count++;
  }
  return count;
}
