/* Encodes and writes screenshots on threads of their own, so that the animation goes on. */
#pragma once

#include "base/text.h"

#include <cairo.h>

enum { MAX_SAVES = 4 };

typedef struct Save Save;

/* Starts out zeroed. */
typedef struct {
  Save *saves[MAX_SAVES]; /* The oldest first. */
  int count;
} Saver;

typedef struct {
  bool written;
  Phrase text; /* Where it went, or why not. */
} SaveResult;

/* Takes the pixels and the bookmark over. There must be room: count < MAX_SAVES. Never overwrites a
 * file. */
void saver_start(Saver *saver, cairo_surface_t *raster, Text bookmark, const char *path);

/* Takes the oldest save's result, if it is finished or if `wait` is set. */
bool saver_collect(Saver *saver, bool wait, SaveResult *result);
