/* No command overwrites a file that it reads. Each of these fails if writing to `path` would. */
#pragma once

#include "cli/options.h"
#include "library/deck.h"

/* The scene, and the files of the panes' methods. */
bool inputs_spared(const Options *options, const MethodFiles *files, const char *path,
                   Error *error);
/* The same for writing a PNG, which may be made again onto itself: it keeps its scene. */
bool inputs_spared_by_png(const Options *options, const MethodFiles *files, const char *path,
                          Error *error);
/* The lecture, its scenes and their methods. */
bool inputs_of_deck_spared(const Deck *deck, const Shelf *shelf, const char *path, Error *error);
