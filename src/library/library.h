/* All that the window has open: scenes and lectures, kept up to date with their files. */
#pragma once

#include "library/deck.h"

typedef struct {
  const Assignments *options; /* They go over every lecture, and over the scene named with them. */
  Shelf shelf;
  Deck **lectures; /* Each is replaced when its file is read again. */
  int lecture_count;
} Library;

/* A scene on the shelf, or a lecture. The other number is -1. */
typedef struct {
  int scene, lecture;
  bool replaced_change; /* Reading it put a file's new contents in the place of a change. */
} Opened;

/* With the built-in scenes. For `run_code`, see MethodFiles. */
void library_start(Library *library, const Assignments *options, bool run_code);
void library_free(Library *library);

/* Opens a built-in name or a path. What is open already is brought up to date. After an error,
 * every scene and lecture stays usable. */
bool library_open(Library *library, const char *name, Opened *opened, Error *error);
/* The same for a file that the shelf's watcher reports. If it is not open itself, it may be the
 * scene that a faulty lecture lacks. `opened` names no scene or lecture if nothing was read. */
bool library_reload(Library *library, const char *path, Opened *opened, Error *error);

/* Adds the name of each scene and slide for which `test` holds, parted by commas. */
void library_list(const Library *library, bool (*test)(const Document *), Text *names);
