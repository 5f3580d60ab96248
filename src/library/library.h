/* The library holds all that is open: scenes, lectures and students' C files. It reads a file again
 * when it is asked to. The window loads through it, and so do the commands that play a scene or a
 * lecture, such as `hitstep shot` and `hitstep trace`.
 *
 * A source is the text that was read for a file, a link or a built-in name. A document is a scene
 * or a slide together with the user's changes to it. A deck is a lecture that is ready to give. */
#pragma once

#include "library/deck.h"

/* An OpenScene comes from a scene file, a built-in scene, a saved PNG or a link. */
typedef struct {
  Source source;
  Document document;
} OpenScene;

/* A Library owns all that it holds, except the command line's options. Do not move or copy it,
 * because its parts point into it. */
typedef struct {
  /* The Tab key visits the scenes in this order. Each keeps its address until library_free. */
  OpenScene **scenes;
  int scene_count;
  /* When a lecture's file is read again, its deck is freed and a new one takes its index. */
  Deck **lectures;
  int lecture_count;
  MethodFiles method_files; /* The students' files are compiled and kept here. */
  Inputs inputs;            /* Every file that was read or looked for is listed here. */
  GridOptions grid;         /* The owner may set these borrowed options for bare grids of tiles. */
  Text warnings;            /* Warnings about those files wait here for library_take_warning. */
} Library;

/* An Opened tells the caller what reading a file did to the library. */
typedef struct {
  int scene;   /* If the file was read as a scene, it has this index. Otherwise `scene` is -1. */
  int lecture; /* The lecture that was read has this index, or it is -1 if none was. */
  /* The file's new contents displaced a change that the user had made to a scene or slide. Undo can
   * bring that change back. */
  bool replaced_change;
  /* A slide with an unsaved change is gone from its lecture. Each such slide has become a new
   * scene, at the end of `scenes`. */
  bool rescued_change;
  /* If a lecture's current slide was edited or removed in its file, `edited` is that lecture's new
   * deck. Otherwise it is NULL. */
  const Deck *edited;
} Opened;

/* Sets up an empty library. `options` are those of the command line, and override the settings of
 * every lecture. A scene gets them only through library_give_options or library_load_moment. They
 * are borrowed, and NULL is allowed. `consent` says which students' files may run. */
void library_start(Library *library, const Assignments *options, Consent consent);

void library_free(Library *library);

/* Opens a built-in name, a link or a path, and fills in `opened`. Something that is already open is
 * brought up to date. A PNG or a link to a scene goes back to how it was saved. On failure it
 * returns false and sets `error`, and every scene and lecture stays usable. */
bool library_open(Library *library, const char *name, Opened *opened, Error *error);

/* Adds a source that is already loaded, or updates the open scene or lecture of the same file.
 * Takes ownership of the source's contents, even on failure. Only the fields of `opened` that apply
 * are set, so start with both indices at -1 and the rest zeroed. On failure it returns false and
 * sets `error`. */
bool library_add(Library *library, Source *source, Opened *opened, Error *error);

/* Reads the open scene file, lecture or map at `path` again after it was saved, and fills in
 * `opened`. `path` must be spelled as the source has it, or it matches nothing. Unless `path` is a
 * scene that fails, each lecture whose last reload failed is also tried again, as `path` may be a
 * scene that it needs. Returns false and sets `error` if any of these fails. The earlier version of
 * that one then stays open. */
bool library_reload(Library *library, const char *path, Opened *opened, Error *error);

/* Each of these two returns the index of the open scene or lecture that is the same built-in or the
 * same file as the source, or -1 if there is none. Only the source's path and `is_builtin` count.
 */
int library_find_scene(const Library *library, const Source *source);
int library_find_lecture(const Library *library, const Source *source);

/* Returns whether an open scene has the file at `path` as its map. */
bool library_uses_map(const Library *library, const char *path);

/* Returns a name such as "stem.ending" or "stem-2.ending" that no open scene or lecture has. */
FilePath library_new_name(const Library *library, const char *stem, const char *ending);

/* Adds a deck that has all its stops, and takes ownership of it. */
void library_append_lecture(Library *library, Deck *deck);

/* Returns the document with this index, or NULL past the last. The scenes come first, and then the
 * slides of each lecture. */
Document *library_document(const Library *library, int index);

/* Makes the command line's options apply to the scene with this index, and returns its document.
 * The scene must not have been shown yet. */
const Document *library_give_options(Library *library, int scene);

/* Loads one moment for a command. A moment is a scene, how it is shown, and the frame that is
 * shown. `name` may be a scene, a PNG, or a link to a scene or a slide. The command line's options
 * are applied, and the caller frees the moment with moment_free. It also fails if a student's file
 * cannot run. On failure it returns false and sets `error`, with nothing to free. */
bool library_load_moment(Library *library, const char *name, Moment *moment, Error *error);

/* Loads a scene, a PNG or a link to a scene, as its own text has it. No option is applied, and no
 * student's file is compiled. Returns its source, which the library owns, or NULL after an error.
 */
const Source *library_load_scene(Library *library, const char *name, Error *error);

/* Loads a lecture for a command, and returns its deck, which the library owns. Returns NULL and
 * sets `error` if `name` is not a lecture, has a mistake, or names a student's file that cannot
 * run. */
const Deck *library_load_lecture(Library *library, const char *name, Error *error);

/* Returns the first warning since the last call, and discards the rest. The text is empty if there
 * was none. The caller frees it with text_free. */
Text library_take_warning(Library *library);

/* Appends all the warnings since the last call, a line for each, and forgets them. */
void library_take_warnings(Library *library, Text *warnings);

/* Appends to `names` the name of each scene and slide whose document passes `test` or is `also`, as
 * in "corner, slide 3 of collisions". `also` may be NULL. */
void library_name_documents(const Library *library, bool (*test)(const Document *),
                            const Document *also, Text *names);
