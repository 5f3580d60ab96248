/* A document is an open scene, or one slide of a lecture, together with what the user has done to
 * it. Each document keeps its own state, so the user finds it again on coming back, and it affects
 * no other document. A document has three levels:
 *
 * - The scene "as written" is what its file says, with any options applied.
 * - A change is an edit of that scene, such as a dragged wall. It can be undone and saved.
 * - A choice is a speed or a collision method that the user picked to look at the scene with. It
 *   applies on top of any change, and does not count as an edit.
 *
 * A document must have been through document_show before it can take changes or choices. */
#pragma once

#include "library/method_files.h"

enum {
  MAX_UNDO = 200, /* The undo list keeps this many versions, and then drops the oldest. */
  MAX_LAYERS = 4, /* A document has room for this many lists of options. */
};

/* A ChosenSpeed records the speed that the user picked. At another frame rate it keeps its px per
 * second. */
typedef struct {
  double speed; /* The speed is in px per frame at `fps`. 0 chooses the scene's own velocities. */
  double fps;   /* The scene had this frame rate at the time. It is 0 if no speed was chosen. */
} ChosenSpeed;

/* Choices apply whether or not the scene is changed, so undo keeps them. A speed that was chosen
 * after a change of frame rate keeps its px per frame when that change is undone. A drag of a
 * velocity drops the chosen speed, and undoing the drag brings it back, unless another has been
 * chosen since. */
typedef struct {
  ChosenSpeed speed;
  /* Each pane, or half of the split screen, has its chosen method here, or NULL if it has none. */
  const Method *methods[PANE_COUNT];
} Choices;

/* A Place says where the user left a slide. */
typedef struct {
  bool is_known;     /* The other fields count only if this is true. */
  int press;         /* This stop of the slide was on screen, counted from 0. */
  Playhead playhead; /* This frame and step were on screen. */
} Place;

/* The bookmark of a Version gives its scene this name. */
#define VERSION_NAME "undo"

/* A Version is an earlier state of the scene in the undo list. */
typedef struct {
  Text text; /* The scene is kept as a bookmark, which takes a twentieth of the memory. */
  /* The next change was a drag of a velocity that replaced this chosen speed. Undo restores it. */
  ChosenSpeed dragged_over;
  bool speed_chosen_since; /* The user chose a speed after the scene had left this version. */
  bool unsaved;            /* The version was replaced before it was saved, so quitting must ask. */
} Version;

/* Changes holds what the user has done, and is private to document.c and changes_records.c. It owns
 * its three scenes. `written` and `changed` do not have the choices applied. `saved` may have them,
 * so comparisons with it ignore them. */
typedef struct {
  const Scene *written; /* The scene as written is NULL until the document is first shown. */
  const Scene *changed; /* The edited scene is NULL while it equals the written one. */
  const Scene *saved;   /* The user last saved this scene. It is NULL before the first save. */
  Version *undo;        /* The oldest version comes first. */
  int undo_count;
  Choices choices;
  Place place;
} Changes;

/* A Document borrows what its first three fields point to. Its `changes` start zeroed. */
typedef struct {
  const Source *source;      /* The scene comes from this file, link or built-in name. */
  MethodFiles *method_files; /* The methods of students' C files come from here. */
  /* The layers are lists of options, such as those of a slide or of the command line. They are
   * applied to the scene in order, so each overrides those before it, except that their lines of
   * text add up. Any may be NULL. */
  const Assignments *layers[MAX_LAYERS];
  Changes changes;
} Document;

/* Frees the document's changes, and nothing that it borrows. */
void document_free(Document *document);

/* Each of the next three functions makes a moment, which is a scene, how it is shown, and the frame
 * that is shown. If an option does not fit the scene, the function leaves that option out, sets
 * `error` and returns false. The caller frees the moment with moment_free in either case. */

/* Makes the moment as written, with no change and no choice. */
bool document_written(const Document *document, Moment *moment, Error *error);

/* Makes the moment with the user's change and choices. */
bool document_current(const Document *document, Moment *moment, Error *error);

/* Makes the moment with the user's change and choices, in order to put it on screen. From now on
 * the document can take changes and choices. */
bool document_show(Document *document, Moment *moment, Error *error);

/* Checks that the students' files that a saved PNG names exist, as a PNG does not store their
 * folders. `scene` is the document's own. Returns false and puts advice in `error` if one is
 * missing. A pane whose method an option gives is not checked. Nothing is checked unless the
 * document comes from a PNG and the user has allowed the code that files name to run. */
bool document_check_code_exists(const Document *document, const Scene *scene, Error *error);

/* Returns the text that the layers give for the option `name`, or NULL if none has that option. The
 * last layer that has it wins. If that layer repeats the option, its first value is returned. */
const char *document_setting(const Document *document, const char *name);

/* Records the state of `shown`, the scene on screen, which the caller still owns. If its speed
 * differs from the document's current one, that becomes a choice. The methods are ignored. Any
 * other difference becomes one change to undo. */
void document_record_edit(Document *document, const Scene *shown);

/* Records the user's choice of a method for the pane, which is 0 for left and 1 for right. NULL
 * drops the choice. */
void document_choose_method(Document *document, int pane, const Method *method);

/* Returns whether `shown` has a change that document_record_edit has not recorded yet. Another
 * speed or method does not count. */
bool document_has_unrecorded_change(const Document *document, const Scene *shown);

/* Makes `scene`, which comes from a link, the document's current one. Its speed and methods become
 * the only choices. Any other difference becomes a change, which counts as saved because the link
 * holds it. Returns whether that replaced an unsaved change, which undo can bring back. */
bool document_adopt(Document *document, const Scene *scene);

/* Gives a changed scene that has been read from a bookmark what it shares with the `written` one:
 * its methods, and the highlight that a bookmark leaves out while it does not apply. */
void document_complete_scene(Scene *scene, const Scene *written);

/* Goes back to the scene as written because the user asked for that. The choices are dropped. Undo
 * can bring the change back, but nothing in the undo list counts as unsaved any longer. */
void document_revert(Document *document);

/* Goes back to the scene as written although the user did not ask for that. The choices are
 * dropped. Undo can bring the change back, and if it was unsaved it still counts as unsaved.
 * Returns whether there was a change. */
bool document_set_aside(Document *document);

/* Goes back to the scene as written if its change is saved. The choices stay, and undo can bring
 * the change back. */
void document_drop_saved_change(Document *document);

/* Goes back to the scene's previous version. There is no redo. Returns false if the undo list is
 * empty. */
bool document_undo(Document *document);

/* Records that the user has saved `scene`, which is copied. */
void document_mark_saved(Document *document, const Scene *scene);

/* Brings the document up to date after a file has been read again. If the scene is now written
 * differently, the new scene replaces any change, and undo can bring that change back. A choice is
 * kept, unless the file now gives another speed, or another method for that pane, than it did.
 * Returns whether a change was replaced. */
bool document_follow_files(Document *document);

/* Moves the change, the choices and the undo list to `to`, which must never have been shown. `from`
 * is left as if it had never been shown. */
void document_move_changes(Document *from, Document *to);

/* Returns the scene as written, which the document owns, or NULL if it has never been shown. */
const Scene *document_written_scene(const Document *document);

/* Returns the scene with its change but without the choices, or NULL if it has no change. The
 * document owns it. */
const Scene *document_changed_scene(const Document *document);

/* Returns the `speed` of the scene with its change and its choices. */
double document_speed(const Document *document);

/* Returns the method that the user chose for the pane, or NULL if the user chose none. */
const Method *document_chosen_method(const Document *document, int pane);

/* Returns whether the scene has a change, saved or not. Choices do not count. */
bool document_is_changed(const Document *document);

/* Returns whether the scene has a change, or runs with another speed or method than the written
 * one. Words and frames that were written for it may then no longer fit. */
bool document_is_altered(const Document *document);

/* Records where the user left the slide. A zeroed Place forgets that. */
void document_set_place(Document *document, Place place);

/* Returns where the user left the slide. The place is known only while the slide is altered,
 * because any other slide is shown as it is written. */
Place document_place(const Document *document);

/* Returns whether the undo list holds an unsaved change that was set aside, or that a file's new
 * contents replaced. */
bool document_hides_unsaved(const Document *document);

/* Returns whether quitting would lose work: either the current change is unsaved, or
 * document_hides_unsaved is true. */
bool document_has_unsaved(const Document *document);
