/* The scenes that are open, in the order in which Tab goes through them. */
#pragma once

#include "library/document.h"
#include "os/watch.h"

typedef struct {
  Original original;
  Document document;
} ShelvedScene;

/* Starts out zeroed. A scene keeps its address for as long as the shelf lasts. */
typedef struct {
  ShelvedScene **scenes;
  int count;
  Watcher watcher; /* Of every file that was opened or looked for. */
  MethodFiles method_files;
  Text warnings; /* Of files that were read, until the window has shown them. */
} Shelf;

void shelf_free(Shelf *shelf);

/* As source_open, and watches the file from now on. */
bool shelf_open_source(Shelf *shelf, Source *source, const char *name, const char *folder,
                       Error *error);

/* The number of the source's scene, which is added or brought up to date; -1 after an error. Takes
 * the source over. */
int shelf_add(Shelf *shelf, Source *source, Error *error);
