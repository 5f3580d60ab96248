/* A session is the whole state of one running hitstep, apart from its front end (the desktop window
 * or the web page). Keys, clicks and the time come in through functions, so tests can run a session
 * with no display. Times are in seconds, on any clock that is not negative.
 *
 * A scene runs in two panes, the halves of the split screen, each with its own collision method. */
#pragma once

#include "session/driver.h"
#include "session/glide.h"
#include "session/pointer.h"
#include "session/saver.h"

/* SessionOptions say how a session starts. */
typedef struct {
  /* The session first shows this scene, lecture or saved PNG: a built-in name, a link or a path. */
  const char *name;
  /* These settings from the command line override the file's. They must outlive the session. */
  const Assignments *settings;
  GridOptions grid; /* A bare grid of tiles is read with these options, which are borrowed. */
  FilePath folder;  /* Saved pictures go into this folder. */
  bool fullscreen;
  /* Right and Left act as PageDown and PageUp, for a presenter's clicker that sends arrows. */
  bool arrows_turn_pages;
  Consent consent; /* The consent says whose C code may run. */
  /* The front end is the web page. There, text has a minimum size, the session cannot quit, and
   * files are not watched for changes. */
  bool is_page;
  /* Returns what a message should call the control for a key such as "Ctrl+Z". If the pointer is
   * NULL, messages name the key itself. */
  Phrase (*name_control)(const char *key);
} SessionOptions;

/* A Redraw says how much of the screen must be drawn again. The screen has a still part, such as
 * the titles, and a moving part, such as the bodies, that is drawn over it. */
typedef enum {
  REDRAW_NOTHING,
  REDRAW_MOVING, /* The still part can be kept, as when only the frame has changed. */
  REDRAW_ALL,
} Redraw;

typedef enum {
  MENU_NONE,
  MENU_SCENES, /* The gallery shows a card for each lecture and scene. */
  MENU_SLIDES, /* The gallery shows a card for each slide of the lecture that is being given. */
  MENU_PANE,   /* A pane's menu offers its methods and settings. */
  MENU_HELP    /* The help lists the keys and what the mouse does. */
} MenuKind;

/* CURRENT_ITEM selects the menu's item for what is on screen, or else its first item. */
enum { CURRENT_ITEM = -1 };

/* An OpenMenu says which menu lies over the picture. */
typedef struct {
  MenuKind kind;
  int pane;     /* A MENU_PANE belongs to this pane: 0 is the left and 1 the right. */
  int selected; /* The item with this index is highlighted. It starts as CURRENT_ITEM. */
} OpenMenu;

/* A Drawn sums up what the screen showed. While it stays the same and is not `busy`, there is
 * nothing new to draw. */
typedef struct {
  int still;   /* This count grows with each input, and whenever the still part changes. */
  int moving;  /* This count grows whenever the picture of the scene changes at all. */
  int framing; /* This count grows whenever the panes show another part of the world. */
  /* The message at the foot of the screen had this version, a count of its changes. */
  int notice;
  int surveyed;   /* The session's field `surveyed` had this value. */
  PlayState play; /* The scene was paused, playing or at its end. */
  bool busy;      /* A frame was being simulated, or a GIF was being made. */
  /* The pointer was at this device pixel. It is (-1, -1) unless the marks that show what can be
   * dragged were drawn. */
  Vec grips_at;
  GripKind touched; /* This kind of thing had the handles that a finger resizes by. */
  GripKind held;    /* This kind of thing was being dragged. */
  double faded;     /* The buttons had faded this far, from 0 to 1. */
  int selected;     /* This item of the menu was highlighted. */
} Drawn;

/* A Session is made of parts, from `notice` to `saver`. Anyone may read a part, but only its own
 * module writes to it. A part knows only those listed before it. The parts point to each other, so
 * a session must stay at one address. */
typedef struct {
  SessionOptions options;
  Fonts *fonts;        /* The session owns the fonts. */
  Notice notice;       /* The notice is the message at the foot of the screen. */
  Transport transport; /* The transport plays, pauses and steps, like a tape deck's controls. */
  Navigator navigator; /* The navigator decides which scene or slide is on screen. */
  Editor editor;       /* The editor changes that scene's speed, methods and settings. */
  Driver driver;       /* The driver steers a body with the arrow keys. */
  Pointer pointer;     /* The pointer follows the mouse or a finger, and drags things. */
  Glide glide;         /* The glide takes the panes from one framing to the next. */
  Saver saver;         /* The saver writes pictures and scenes to files. */

  /* The fields from here on are written only by the functions in this header, and by
   * session_update. */
  OpenMenu menu;
  bool blank;        /* The user has made the screen black. */
  bool fullscreen;   /* The front end should fill the display. */
  bool quit;         /* The front end should stop the session and exit. */
  bool shows_second; /* A screen with room for only one pane shows the second. */
  /* The notice had this version when it warned against quitting. It is -1 before any warning. */
  int quit_question;
  int input_count; /* This count grows with each key or click that may have changed the screen. */
  PixelSize size;  /* The screen has this size, in device pixels. */
  double density;  /* The display has this many device pixels to an ordinary one, such as 1 or 2. */
  /* The web page's buttons take this many device pixels at the foot of the screen. */
  double page_bar_height;
  double now; /* session_update was last called at this time. */
  /* The session looks ahead for events, such as hits, to mark on the timeline. Once it has no more
   * to do, `surveyed` is the frame that it reached. Until then it is NO_FRAME. */
  int surveyed;
  Drawn drawn; /* session_take_redraw last saw this. */
} Session;

/* Initialises the session with a copy of the options, and opens what they name. Returns false and
 * sets *error if that or the fonts cannot be opened. Call session_stop whatever this returns. */
bool session_start(Session *session, const SessionOptions *options, Error *error);

/* Waits for the PNGs that are still being written, abandons any GIF, and frees all that the session
 * holds. Returns false and sets *error if one of those PNGs could not be saved. */
bool session_stop(Session *session, Error *error);

/* Sets the screen's size, in device pixels, and its density. A new size ends any drag. Until the
 * first call, they are 1920 by 1080 and 1. */
void session_resize(Session *session, PixelSize size, double density);

/* Sets how many device pixels the web page's buttons take at the foot of the screen. The desktop
 * window need not call this, because the session lays its buttons out. */
void session_set_page_bar(Session *session, double height);

/* Returns how much of the screen has changed since the last call. The caller must then draw that,
 * because each change is reported only once. */
Redraw session_take_redraw(Session *session);

/* Ends any drag and any steering with the arrows, and keeps their edits. Call it before something
 * else changes the scene. */
void session_let_go(Session *session);

/* Notes that a key or a click has done something, so that the whole screen is drawn again. */
void session_count_input(Session *session);

/* Opens a menu in place of any other, with CURRENT_ITEM selected. MENU_NONE closes the menu. `pane`
 * is 0 unless `kind` is MENU_PANE. */
void session_open_menu(Session *session, MenuKind kind, int pane);

/* Highlights the item with that index in the open menu, without choosing it. */
void session_select_item(Session *session, int item);

/* Makes the screen black, or brings the picture back. Playing waits while it is black. */
void session_set_blank(Session *session, bool blank);

/* Records whether the screen should be full. The front end makes the switch itself. */
void session_set_fullscreen(Session *session, bool fullscreen);

/* Sets whether a screen with room for only one pane shows the second or the first. This ends any
 * drag or steering. */
void session_show_second(Session *session, bool second);

/* Sets whether Right and Left act as PageDown and PageUp, as a presenter's clicker may need. */
void session_set_clicker(Session *session, bool arrows_turn_pages);

/* Sets `quit`, unless unsaved changes or an unfinished GIF would be lost. In that case it shows a
 * warning, and a second call sets `quit` if the warning is still showing. On the web page it only
 * tells the user to close the tab. */
void session_ask_to_quit(Session *session);

/* Sets `quit` at once, with no warning. */
void session_quit(Session *session);

/* Returns all that is drawn of the scene at the frame on screen. The session owns the snapshot,
 * which is valid until the next input or update. */
const Snapshot *session_snapshot(const Session *session);
