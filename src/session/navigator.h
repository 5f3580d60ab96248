/* Which scene or slide the window shows, and what is kept with it. */
#pragma once

#include "library/library.h"
#include "session/notice.h"
#include "session/transport.h"

/* The .c file that the user gave a pane. */
typedef struct {
  const Method *method; /* NULL: there is none. */
  bool goes_along;      /* To other scenes: from one that shows it, until a method is chosen. */
  bool came_along;      /* It is on screen only for that reason. */
} OwnFile;

typedef struct {
  Transport *transport;
  Notice *notice;
  bool is_page;                            /* As in SessionOptions. */
  Phrase (*name_control)(const char *key); /* As in SessionOptions. */
  Library library;
  int scene;     /* In the library: the one shown, or the one that the slide is made from. */
  int lecture;   /* In the library, or -1 unless one is being given. */
  bool on_slide; /* In a lecture, a scene that is shown instead is a detour. */
  bool theme_switched;
  OwnFile own_files[PANE_COUNT];
  double next_poll_at;
} Navigator;

/* Opens what the command line names, with its options. Call navigator_stop whatever this returns.
 */
bool navigator_start(Navigator *navigator, const char *name, const Assignments *options,
                     Consent consent, Error *error);
void navigator_stop(Navigator *navigator);

/* Opens a scene, lecture or picture. After an error the window says why and stays. */
bool navigator_open(Navigator *navigator, const char *name);
/* Runs the user's .c file in a pane: the one that has it already, else the left, if that is shown.
 */
void navigator_open_code(Navigator *navigator, const char *path);
/* No file runs any more until it is opened again. */
void navigator_forget_code(Navigator *navigator);
void navigator_show_scene(Navigator *navigator, int scene);
/* A `way` is 1 for the next and -1 for the previous. */
void navigator_cycle_scene(Navigator *navigator, int way);
/* A theme that was switched for the room stays switched on every slide. */
void navigator_switch_theme(Navigator *navigator);

/* Gives a lecture of the library, from the stop at which it was left. */
void navigator_resume_lecture(Navigator *navigator, int lecture);
/* Of the lecture that is being given. */
void navigator_show_stop(Navigator *navigator, Stop stop);
/* The lecture's next stop; from a detour, the one that was left; with no lecture, the next frame.
 */
void navigator_turn_page(Navigator *navigator, int way);
void navigator_end_lecture(Navigator *navigator);

/* Takes the moment over, and makes the scene or slide on screen into it, as if by hand. */
void navigator_put(Navigator *navigator, Moment moment);
void navigator_choose_method(Navigator *navigator, int pane, const Method *method);
/* Keeps the scene on screen with its scene or slide. Call it when a speed or a change is whole. */
void navigator_keep(Navigator *navigator);
void navigator_mark_saved(Navigator *navigator);
void navigator_undo(Navigator *navigator);
/* Puts the scene or slide back as it is written. */
void navigator_revert(Navigator *navigator);

/* The path of a file that has been saved, or NULL. Lowers *wait to the seconds until the next look.
 */
const char *navigator_poll(Navigator *navigator, double now, double *wait);
/* Whether the compiler has finished a student's file, which is then to be run. While any is
 * compiling, it lowers *wait. */
bool navigator_has_compiled(Navigator *navigator, double *wait);
void navigator_run_compiled(Navigator *navigator);
/* Reads that file again, and stays at the same place. */
void navigator_reload(Navigator *navigator, const char *path);

const Document *navigator_document(const Navigator *navigator);
/* NULL unless a lecture is being given. */
const Deck *navigator_deck(const Navigator *navigator);
/* The .c file that the user or else the scene gave the pane, or NULL. */
const Method *navigator_own_method(const Navigator *navigator, int pane);
/* Adds the names of the scenes and slides whose changes would be lost by quitting. */
void navigator_list_unsaved(const Navigator *navigator, Text *names);
