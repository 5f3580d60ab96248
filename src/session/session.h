/* All that an open window knows, but for the window itself. It is made of parts, each of which
 * alone writes to its own state and knows only of those above it here. Keys, clicks and the time
 * come in through functions, so tests can run a session with no display. */
#pragma once

#include "session/choices.h"
#include "session/driver.h"
#include "session/menu.h"
#include "session/pointer.h"
#include "session/saver.h"

typedef struct {
  const char *name; /* Of the scene, lecture or picture to open. */
  const Assignments *settings;
  FilePath folder; /* Where pictures go. */
  bool fullscreen, arrows_turn_pages, run_code;
  bool cannot_quit; /* A page is closed by the browser. */
} SessionOptions;

typedef enum {
  REDRAW_NOTHING,
  REDRAW_MOVING, /* Only the frame has changed, so the still part can be kept. */
  REDRAW_ALL,
} Redraw;

/* What the teacher asks of the window as a whole. Keys and clicks set it, in input.c and actions.c.
 */
typedef struct {
  bool blank, fullscreen, quit;
  int quit_question; /* The version of the notice that asked whether to quit. */
  int version;       /* Grows with each key or click. */
} Wishes;

/* What a picture showed. While it stays the same, there is nothing new to draw. */
typedef struct {
  int still, moving;
  PlayState play;
  bool busy;
  Vec grips_at; /* Where the pointer is while the grips are shown. */
  double faded;
  int selected;
} Drawn;

/* It must stay at one address: its parts point to each other. */
typedef struct {
  SessionOptions options;
  Fonts *fonts;
  Notice notice;
  Transport transport;
  Navigator navigator;
  Editor editor;
  SpeedEntry speed_entry;
  Driver driver;
  Pointer pointer;
  Menu menu;
  Saver saver;
  Wishes wishes;
  /* session.c owns the rest. */
  PixelSize size;
  double density; /* The display's pixels for each of an ordinary one's. */
  double now;
  int survey_count; /* Grows when looking ahead has found the timeline's marks. */
  Drawn drawn;
} Session;

/* Call session_stop whatever this returns. */
bool session_start(Session *session, const SessionOptions *options, Error *error);
/* Waits for the files that are still being written. Fails if one of them is lost. */
bool session_stop(Session *session, Error *error);

/* Does what is due at this time, and a slice of any long work. Returns how many seconds may pass
 * before the next call, or INFINITY if only an input can change anything. */
double session_update(Session *session, double now, bool minimised);

void session_resize(Session *session, PixelSize size, double density);

/* How much has changed since the last call. */
Redraw session_take_redraw(Session *session);

/* Ends any drag and any driving, so that the change is whole before something else happens. */
void session_let_go(Session *session);

/* Adds the names of the scenes and slides whose changes would be lost by quitting. */
void session_list_unsaved(const Session *session, Text *names);

const Snapshot *session_snapshot(const Session *session);
Regions session_regions(const Session *session);
