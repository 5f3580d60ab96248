/* All that is open: scenes, lectures and students' files, kept up to date with their files. The
 * window and the commands both load through it. */
#pragma once

#include "library/deck.h"

typedef struct {
  Source source;
  Document document;
} OpenScene;

/* It must stay at one address. So does each scene, for as long as the library lasts. */
typedef struct {
  OpenScene **scenes; /* In the order in which Tab goes through them. */
  int scene_count;
  Deck **lectures; /* Each is replaced when its file is read again. */
  int lecture_count;
  MethodFiles method_files;
  Inputs inputs;
  Text warnings; /* Of files that were read, until they are taken. */
} Library;

/* What was read. */
typedef struct {
  int scene, lecture;   /* Its number in the library, or -1. */
  bool replaced_change; /* A file's contents took the place of a change. */
  bool rescued_change;  /* A changed slide is gone from its lecture, and is now the last scene. */
  const Deck *edited;   /* A lecture whose stop is now on an edited or another slide, or NULL. */
} Opened;

/* The library starts empty. The options, which may be NULL, go over every lecture. */
void library_start(Library *library, const Assignments *options, Consent consent);
void library_free(Library *library);

/* Opens a built-in name, a link or a path. What is open already is brought up to date, and a
 * picture or a link to a scene is as it was saved again. After an error, every scene and lecture
 * stays usable.
 */
bool library_open(Library *library, const char *name, Opened *opened, Error *error);
/* The same for a source, which it takes over. */
bool library_add(Library *library, Source *source, Opened *opened, Error *error);
/* The same for an input that has been saved. If it is not open itself, it may be the scene that a
 * faulty lecture lacks. `opened` names no scene or lecture if nothing was read. */
bool library_reload(Library *library, const char *path, Opened *opened, Error *error);

/* Lays the options over that scene, which has not been shown yet. */
const Document *library_give_options(Library *library, int scene);

/* For a command, which wants just one kind, and fails for a student's file that cannot run. The
 * moment has the options; after an error it has no scene. */
bool library_load_moment(Library *library, const char *name, Moment *moment, Error *error);
const Deck *library_load_lecture(Library *library, const char *name, Error *error);

/* The first line of the warnings since the last call, or an empty text. Free it. */
Text library_take_warning(Library *library);

/* Adds the name of each scene and slide for which `test` holds, and of `also`, parted by commas. */
void library_list(const Library *library, bool (*test)(const Document *), const Document *also,
                  Text *names);
