/* The built-in scenes, in teaching order. */
#pragma once

#include "base/assets.h"

enum { MAX_BUILTIN_SCENES = 64 };

typedef struct {
  const Asset *assets[MAX_BUILTIN_SCENES];
  const char *names[MAX_BUILTIN_SCENES];
  int count;
} BuiltinScenes;

/* Those that assets/scenes/order.txt lists, then any others. */
BuiltinScenes builtin_scenes(void);
