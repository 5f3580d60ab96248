#include "base/assets.h"

#include "base/utf8.h"

const Asset *asset_find(const char *kind, const char *name) {
  for (const Asset *asset = ASSETS; asset->kind != NULL; asset++) {
    if (string_equal(asset->kind, kind) && utf8_equal_folded(asset->name, name)) {
      return asset;
    }
  }
  return NULL;
}

const Asset *asset_at(const char *kind, int index) {
  for (const Asset *asset = ASSETS; asset->kind != NULL; asset++) {
    if (string_equal(asset->kind, kind) && index-- == 0) {
      return asset;
    }
  }
  return NULL;
}
