/* A scene or a slide, with what the teacher has changed and chosen there. Each keeps its own, so
 * all is there when the teacher comes back, and nowhere else. */
#pragma once

#include "library/method_files.h"

enum { MAX_UNDO = 200, MAX_LAYERS = 4 };

/* At another frame rate it keeps its px per second. */
typedef struct {
  double speed;
  double fps; /* At which it was chosen. 0: none was. */
} ChosenSpeed;

/* They go over the scene, whether that is changed or not, so undo leaves them alone. */
typedef struct {
  ChosenSpeed speed;
  const Method *methods[PANE_COUNT]; /* NULL: none was chosen. */
} Choices;

typedef struct Version Version;

/* For document.c alone. No scene in it has the choices. */
typedef struct {
  const Scene *written; /* NULL until the document is first shown. */
  const Scene *changed; /* NULL: it is as written. */
  const Scene *saved;   /* What Ctrl+S last wrote, or NULL. */
  Version *undo;        /* The oldest first. */
  int undo_count;
  Choices choices;
} Changes;

typedef struct {
  const Source *source; /* Of the scene. */
  MethodFiles *method_files;
  const Assignments *layers[MAX_LAYERS]; /* Each goes over those before it. Any may be NULL. */
  Changes changes;
} Document;

void document_free(Document *document);

/* The moment as written; with the changes and choices. Both always make one. They fail if a setting
 * does not fit the scene; that one alone is left out. */
bool document_written(const Document *document, Moment *moment, Error *error);
bool document_current(const Document *document, Moment *moment, Error *error);
/* As document_current, for the window: from now on it can be changed. */
bool document_show(Document *document, Moment *moment, Error *error);

/* `scene` is the document's. Fails with advice if it comes from a PNG, and may run a student's file
 * that is not there. */
bool document_finds_code(const Document *document, const Scene *scene, Error *error);

/* The first value that its topmost layer with this setting gives, or NULL. */
const char *document_setting(const Document *document, const char *name);

/* Takes in the scene on screen, but for its methods. Another speed is a choice, and anything else
 * one step for undo. */
void document_keep(Document *document, const Scene *shown);
void document_choose_method(Document *document, int pane, const Method *method);
/* Whether document_keep would find a change. */
bool document_lacks_change(const Document *document, const Scene *shown);
/* Drops the choices and the change. Undo brings the change back. */
void document_revert(Document *document);
/* The same when the teacher has not asked for it, so that the change still counts as unsaved.
 * Returns whether there was one. */
bool document_set_aside(Document *document);
/* Returns false if there is no change to undo. */
bool document_undo(Document *document);
void document_mark_saved(Document *document, const Scene *scene);

/* Call when a file has been read again. If the scene is now written differently, that takes the
 * place of any change, which can be had back by undo. Returns whether a change was replaced. */
bool document_follow_files(Document *document);
/* `to` has never been shown, and afterwards `from` has not. */
void document_move_changes(Document *from, Document *to);

/* Of one that has been shown: its scene as written; the method chosen for a pane, or NULL. */
const Scene *document_written_scene(const Document *document);
const Method *document_chosen_method(const Document *document, int pane);
bool document_is_changed(const Document *document);
/* Whether a chosen speed or method is not the written one. */
bool document_has_other_choices(const Document *document);
/* Whether a change that was never saved waits for undo, as a file's new contents replaced it. */
bool document_hides_unsaved(const Document *document);
/* Whether there is such a change, or one on show that was never saved. */
bool document_has_unsaved(const Document *document);
