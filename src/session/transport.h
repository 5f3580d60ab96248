/* Playing, pausing and stepping. It alone makes requests of the window's player, so it alone
 * decides when a scene runs again and where it then stands. */
#pragma once

#include "playback/player.h"

/* A run has ended when playing stopped by itself: at its point, or when nothing more happens. */
typedef enum { PLAY_PAUSED, PLAY_PLAYING, PLAY_ENDED } PlayState;

typedef struct {
  Player *player;
  PlayState play;
  bool predicting; /* Predict mode is on, whether or not a question is up. */
  bool calm;       /* Nothing plays unasked: it goes straight to where playing would stop. */
  int slowdown;    /* The N of "slow motion 1/N". */
  double next_frame_at;
  int furthest_frame; /* That has been shown in this run. */
  int open_question;  /* The frame of the last question, until a later one is shown. Or NO_FRAME. */
} Transport;

typedef enum { START_STILL, START_PLAYING, START_AT_ANSWER } Start;

/* Why the scene is another one. In predict mode, all but the last go to a question. */
typedef enum {
  CHANGE_SETTING,  /* Plays again; paused, it goes to the first event, but frame 0 stays frame 0. */
  CHANGE_METHOD,   /* Plays again; paused, it stays at its frame and step. */
  CHANGE_BY_HAND,  /* Plays on; otherwise it goes to the first event. */
  CHANGE_IN_PLACE, /* Stays where it is, as when the file is saved in an editor. */
} ChangeKind;

/* Each takes the moment or the scene over. A transport starts out zeroed, and is then opened. */
void transport_open(Transport *transport, Moment moment, Start start);
void transport_change(Transport *transport, Scene *scene, ChangeKind kind);
void transport_set_look(Transport *transport, const Look *look);
/* With no width, the camera fits the scene. */
void transport_set_camera(Transport *transport, Rect camera);
void transport_toggle_view(Transport *transport, View view);
/* Returns whether that pane shows a student's code. */
bool transport_scroll_code(Transport *transport, int pane, int lines);
void transport_set_pace(Transport *transport, int slowdown);
void transport_set_calm(Transport *transport, bool calm);
/* Predict mode, without moving. */
void transport_set_predicting(Transport *transport, bool predicting);

/* Asks for the frames that are due, unless the run is out of sight. Returns the seconds until the
 * next, or INFINITY. */
double transport_update(Transport *transport, double now, bool in_sight);
/* A slice of work toward the player's goal. For most scenes that is all of it. */
void transport_settle(Transport *transport);
/* A slice of finding the events that the timeline marks. Returns whether there is more to do. */
bool transport_look_ahead(Transport *transport);

/* Plays or pauses. Playing stops at a question; at one, this gives the answer. */
void transport_toggle(Transport *transport);
/* Back to frame 0, playing on if it was. */
void transport_rewind(Transport *transport);

/* Each of these pauses. A `way` is 1 for on and -1 for back. */
void transport_go(Transport *transport, Playhead playhead);
void transport_go_by_frame(Transport *transport, int way);
void transport_go_by_step(Transport *transport, int way);
void transport_go_by_event(Transport *transport, int way);
void transport_toggle_predict(Transport *transport);
void transport_cancel(Transport *transport);

/* Driving: leaves predict mode and the chart; holds keys, and goes to their frame if the drive
 * `goes_on`. */
void transport_ready_to_drive(Transport *transport, int frame);
void transport_hold_keys(Transport *transport, HeldKeys keys, bool goes_on);

/* Whether the user is waiting for a frame. While a run plays, that goes without saying. */
bool transport_keeps_waiting(const Transport *transport);
const Scene *transport_scene(const Transport *transport);
/* The frame at the timeline's right end. */
int transport_timeline_end(const Transport *transport, bool growing);
