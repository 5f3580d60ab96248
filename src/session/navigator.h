/* Which scene or slide the window shows. */
#pragma once

#include "library/library.h"
#include "session/notice.h"
#include "session/transport.h"

typedef struct {
  Transport *transport;
  Notice *notice;
  Library library;
  int scene;     /* On the shelf: the one shown, or the one that the slide is made from. */
  int lecture;   /* In the library, or -1 unless one is being given. */
  int stop;      /* In that lecture. */
  bool on_slide; /* Tab leaves the slide for a scene, and PageDown or PageUp comes back. */
  bool theme_switched;
  const Method *own_methods[PANE_COUNT]; /* The .c file that the user gave each pane, or NULL. */
  double next_poll_at;
} Navigator;

/* Opens what the command line names, with its options. Free the library whatever this returns. */
bool navigator_start(Navigator *navigator, const char *name, const Assignments *options,
                     bool run_code, Error *error);

/* Opens a scene, lecture or picture. After an error the window says why and stays. */
void navigator_open(Navigator *navigator, const char *name);
/* Runs the user's .c file in a pane: the one that has it already, else the left, if that is shown.
 */
void navigator_open_code(Navigator *navigator, const char *path);
/* The .c file that the user or else the scene gave the pane, or NULL. */
const Method *navigator_own_method(const Navigator *navigator, int pane);
void navigator_show_scene(Navigator *navigator, int scene);
void navigator_show_stop(Navigator *navigator, int stop);
/* A `way` is 1 for the next and -1 for the previous. */
void navigator_step_scene(Navigator *navigator, int way);
/* The lecture's next stop; with no lecture, the next frame. */
void navigator_turn_page(Navigator *navigator, int way);
/* Opens the scene or slide afresh. */
void navigator_show_again(Navigator *navigator);
/* A theme that was switched for the room stays switched on every slide. */
void navigator_switch_theme(Navigator *navigator);

/* The path of a file that has been saved, or NULL. Lowers *wait to the seconds until the next look.
 */
const char *navigator_poll(Navigator *navigator, double now, double *wait);
/* Reads that file again, and stays at the same place. */
void navigator_reload(Navigator *navigator, const char *path);

Document *navigator_document(const Navigator *navigator);
/* NULL unless a lecture is being given. */
const Deck *navigator_deck(const Navigator *navigator);
