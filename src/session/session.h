/* All that an open window knows, but for the window itself. It is made of parts, each of which
 * alone writes to its own state and knows only of those above it here. Keys, clicks and the time
 * come in through functions, so tests can run a session with no display. */
#pragma once

#include "session/driver.h"
#include "session/pointer.h"
#include "session/saver.h"

typedef struct {
  const char *name; /* Of the scene, lecture or picture to open. */
  const Assignments *settings;
  FilePath folder; /* Where pictures go. */
  bool fullscreen, arrows_turn_pages;
  Consent consent;
  bool is_page; /* It has a least size of text and cannot quit, and its files never change. */
  /* For messages: what stands for a key in this front end. NULL: the key itself. */
  Phrase (*name_control)(const char *key);
} SessionOptions;

typedef enum {
  REDRAW_NOTHING,
  REDRAW_MOVING, /* Only the frame has changed, so the still part can be kept. */
  REDRAW_ALL,
} Redraw;

typedef enum { MENU_NONE, MENU_SCENES, MENU_SLIDES, MENU_PANE, MENU_HELP } MenuKind;

enum { CURRENT_ITEM = -1 };

/* The menu that lies over the picture. controls.h lists its items. */
typedef struct {
  MenuKind kind;
  int pane;
  int selected; /* At first CURRENT_ITEM: the one that the window shows. */
} OpenMenu;

/* What a picture showed. While it stays the same, there is nothing new to draw. */
typedef struct {
  int still, moving, notice, surveyed;
  PlayState play;
  bool busy;
  Vec grips_at;           /* Where the pointer is while the grips are shown. */
  GripKind touched, held; /* What has a finger's handles, and what is being dragged. */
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
  Driver driver;
  Pointer pointer;
  Saver saver;
  /* session.c owns the rest. */
  OpenMenu menu;
  bool blank, fullscreen, quit;
  bool shows_second; /* Where there is room for only one of the panes. */
  int quit_question; /* The version of the notice that asked whether to quit. */
  int input_count;   /* Keys and clicks. */
  PixelSize size;
  double density; /* The display's pixels for each of an ordinary one's. */
  double now;
  int surveyed; /* The last frame whose marks the timeline has. NO_FRAME while more come. */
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

/* A key or a click has done something, so all is drawn again. */
void session_count_input(Session *session);
/* MENU_NONE closes it. */
void session_open_menu(Session *session, MenuKind kind, int pane);
void session_select_item(Session *session, int item);
void session_set_blank(Session *session, bool blank);
void session_set_fullscreen(Session *session, bool fullscreen);
void session_show_second(Session *session, bool second);
void session_set_clicker(Session *session, bool arrows_turn_pages);
/* If something would be lost, it warns first. A second request quits while that warning is shown.
 */
void session_ask_to_quit(Session *session);
void session_quit(Session *session);

const Snapshot *session_snapshot(const Session *session);
