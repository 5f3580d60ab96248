/* A scene or a slide, with the changes that the teacher has made to it. Each keeps its own, so a
 * change is there when the teacher comes back, and nowhere else. */
#pragma once

#include "formats/assignments.h"
#include "library/method_files.h"
#include "library/source.h"

enum { MAX_UNDO = 200, MAX_LAYERS = 4 };

/* A scene's file as it was last read. */
typedef struct {
  Source source;
  Moment moment;
} Original;

typedef struct Version Version;

/* Only document.c writes to it. */
typedef struct {
  Scene *written; /* NULL until the document is first shown. */
  Scene *changed; /* NULL: it is as written. */
  Scene *saved;   /* What Ctrl+S last wrote, or NULL. */
  Version *undo;  /* The oldest first. */
  int undo_count;
} Changes;

typedef struct {
  const Original *original;
  MethodFiles *method_files;             /* The shelf's. */
  const Assignments *layers[MAX_LAYERS]; /* Each goes over those before it. Any may be NULL. */
  Changes changes;
} Document;

void document_free(Document *document);

/* The moment as written, and with the changes. Both always make one. They fail if a setting does
 * not fit the scene; that one alone is left out. */
bool document_written(const Document *document, Moment *moment, Error *error);
bool document_current(const Document *document, Moment *moment, Error *error);
/* As document_current, for the window: from now on it can be changed. */
bool document_show(Document *document, Moment *moment, Error *error);

/* The first value that its topmost layer with this setting gives, or NULL. */
const char *document_setting(const Document *document, const char *name);

/* One step for undo, if the two differ in more than speed and methods. */
void document_change(Document *document, const Scene *before, const Scene *after);
/* Goes back to the scene as written, as a step that can be undone. */
void document_revert(Document *document, const Scene *shown);
/* Returns the scene from before the last change, to free, or NULL if there is none. */
Scene *document_undo(Document *document);
void document_mark_saved(Document *document, const Scene *scene);

/* Call when a file has been read again. If the scene is now written differently, that takes the
 * place of any change, which can be had back by undo. Returns whether a change was replaced. */
bool document_follow_files(Document *document);
/* For a lecture that was read again: gives a slide's changes to its successor. */
void document_pass_changes(Document *from, Document *to);

bool document_is_changed(const Document *document);
/* Whether a change that was never saved is on show, or was replaced by a file's new contents. */
bool document_is_unsaved(const Document *document);
bool document_hides_unsaved(const Document *document);
