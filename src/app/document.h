/* A scene in the window, with the changes made to it and the way back from them. */
#pragma once

#include "app/source.h"

enum { MAX_UNDO = 200 };

/* As text, a scene takes a twentieth of the memory, and it reads back equal. */
typedef struct {
  Text scene;      /* The document's. */
  Text shown;      /* The window's, which an option or a slide may have altered. */
  RunSettings run; /* A change may have moved a setting into the scene. */
} Revision;

typedef struct {
  Source source;
  Moment opening; /* Its scene is the scene as it now stands. */
  Scene *saved;   /* As it was when last read or saved. */
  Revision undo[MAX_UNDO];
  int undo_count;
} Document;

/* Each of these takes the source over, also when it fails. */
Document *document_open(Source *source, Error *error);
/* What the file replaces can be undone. After an error nothing has changed. */
bool document_reload(Document *document, Source *source, const RunSettings *run, Error *error);

void document_free(Document *document);

/* Makes a copy of `scene` the document's. `before` is what undoing it goes back to. */
void document_change(Document *document, const Scene *scene, const Moment *before);

/* Gives the scene and the settings that were on screen, or NULL if there is nothing to undo. */
Scene *document_undo(Document *document, RunSettings *run);

void document_mark_saved(Document *document);
bool document_is_unsaved(const Document *document);
