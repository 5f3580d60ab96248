/* Everything that an open window knows, but for the window itself. Keys, clicks and the time come
 * in through functions, so tests can run a session with no display. */
#pragma once

#include "app/deck.h"
#include "app/session/saver.h"
#include "export/animation.h"
#include "files/watch.h"
#include "view/grips.h"

typedef enum { PLAY_PAUSED, PLAY_PLAYING, PLAY_ENDED } PlayState;

typedef enum {
  REDRAW_NOTHING,
  REDRAW_MOVING, /* Only the frame has changed, so the still part can be kept. */
  REDRAW_ALL,
} Redraw;

typedef struct {
  Phrase text; /* Empty for none. */
  bool is_error;
  double until;
} Notice;

typedef struct {
  Grip grip;   /* GRIP_NONE: there is no drag. */
  bool moving; /* It has become more than a click. */
  /* These four are as they were at the press. */
  Vec from;
  Transform transform;
  Rect original, camera;
} Drag;

/* Drive mode. The keys are left, right, up, down. */
typedef struct {
  bool on, started;
  bool held[2 * AXIS_COUNT], tapped[2 * AXIS_COUNT];
  double next_frame_at;
} Steering;

typedef struct {
  const Options *options;
  Fonts *fonts;
  Library library;
  Player *player;
  PixelSize size; /* Of the window, in pixels. */
  double now;
  Notice notice;
  Redraw redraw;
  bool help, blank, minimised, fullscreen, quit, quit_asked;

  /* transport.c */
  PlayState play;
  int slowdown;
  double next_frame_at;
  int furthest_frame; /* That has been shown in this run. */
  bool predicting;    /* Predict mode is on, whether or not a question is up. */

  /* presenter.c */
  Deck *deck; /* NULL unless a lecture is being given. */
  int stop;
  bool theme_switched;

  /* pictures.c */
  Saver saver;
  Animation *animation; /* NULL unless a GIF is being made. */
  Output animation_file;

  /* pointer.c, dragging.c */
  Vec mouse;
  double grips_until; /* 0: they are hidden. */
  bool scrubbing;     /* The mouse holds the timeline. */
  Drag drag;

  /* editing.c, speed.c, driving.c */
  Moment before_edit; /* Has a scene only while a change is under way. */
  bool typing;
  char typed[10];
  Steering steering;

  /* reloading.c */
  Watch scene_watch, lecture_watch;
  double next_poll_at;
  Error scene_fault, lecture_fault; /* Empty while the file reads well. */
} Session;

/* Call session_stop whatever this returns. */
Status session_start(Session *session, const Options *options, Error *error);

/* Waits for the files that are still being written. */
void session_stop(Session *session);

/* Does what is due at this time, and a slice of any long work. Returns how many seconds may pass
 * before the next call, or a negative number if only an input can change anything. */
double session_update(Session *session, double now);

/* A slice of work toward the player's goal. For most scenes that is all of it. */
void session_settle(Session *session);

/* Ends any drag and any driving, so that the change is whole before something else happens. */
void session_let_go(Session *session);

void session_redraw(Session *session, Redraw redraw);

/* A message fades by itself. An error stays until the next key. */
void session_tell(Session *session, const char *message);
void session_warn(Session *session, const char *error);
void session_report_save(Session *session, bool saved, const char *path_or_error);

Layout session_layout(const Session *session);

/* The frame at the timeline's right end. */
int session_timeline_end(const Session *session);
