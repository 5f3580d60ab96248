/* Declares the state of the navigator, which decides which scene or slide is on screen. navigator.h
 * has the functions that work on it, and explains the terms. */
#pragma once

#include "library/library.h"
#include "session/notice.h"
#include "session/transport.h"

/* An OwnFile records the C file that the user gave a pane as its method. The file follows the user
 * from scene to scene, so that it can be tried in each. */
typedef struct {
  const Method *method; /* `method` runs the file. It is NULL if the user gave none. */
  /* The file will follow the user to the next scene, unless that is a saved picture or a link, or
   * has its own C file or a chosen built-in method in this pane. The flag is set when the user
   * leaves a scene in which the pane runs the file, and cleared when the user chooses a method for
   * the pane. */
  bool goes_along;
  /* The file is on screen only because it followed. It is not a choice made for this scene. */
  bool came_along;
} OwnFile;

/* Zero a Navigator and set its first five fields before navigator_start. It must then stay at one
 * address. */
typedef struct {
  Transport *transport; /* This borrowed transport plays whatever the navigator shows. */
  Notice *notice;       /* Messages for the user go to this borrowed notice. */
  bool is_page;         /* The front end is the web page, not the desktop window. */
  /* Returns what a message should call the control for a key such as "Ctrl+Z". If the pointer is
   * NULL, messages name the key itself. */
  Phrase (*name_control)(const char *key);
  GridOptions grid; /* The command line gave these options for a bare grid of tiles. */
  Library library;  /* The library holds every scene, lecture and C file that is open. */
  /* library.scenes[scene] is on screen, or is the scene that the slide on screen is made from. */
  int scene;
  int lecture;   /* library.lectures[lecture] is being given. It is -1 if none is. */
  bool on_slide; /* A slide is on screen. It is false during a detour and outside a lecture. */
  /* The user has switched between light and dark, so each slide gets the opposite of its theme. */
  bool theme_switched;
  OwnFile own_files[PANE_COUNT];
  double next_poll_at; /* navigator_poll next looks at the files at this time, in seconds. */
} Navigator;
