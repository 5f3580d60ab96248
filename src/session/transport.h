/* The transport plays, pauses and steps through the scene on screen, like the controls of a tape
 * deck. It owns the session's player, which simulates the scene and makes its pictures. Nothing
 * else gives that player requests, so the transport alone decides when a scene runs again and which
 * frame it then shows. A request only sets a goal, and transport_work does the work. The exception
 * is transport_cancel_seek, which finishes at once.
 *
 * A run is the simulation of the scene, frame by frame. A step is one thing that a collision method
 * does inside a frame. A playhead is a frame and a step inside it. An event is a frame worth
 * stopping at, as when a body has a new hit or passes through a wall. The timeline is the strip
 * that shows the run's frames and marks its events.
 *
 * A run's point is the frame that it is meant to show: the one that the scene highlights, or else
 * the last event. In predict mode, the run stops on the frame before each event and asks the class
 * what will happen; that picture is a question, and the event is its answer. Times are in
 * seconds. */
#pragma once

#include "formats/records.h"
#include "playback/player.h"

typedef enum {
  PLAY_PAUSED,
  PLAY_PLAYING,
  /* Playing has stopped by itself, at the run's point or because nothing more happens. */
  PLAY_ENDED
} PlayState;

/* A Transport starts out zeroed. Call transport_open first, and release `player` with player_free
 * at the end. */
typedef struct {
  Player *player;
  PlayState play;
  bool predicting; /* Predict mode is on, whether or not a question is on screen. */
  /* The user wants less motion, so nothing plays unasked. A scene that would start by playing opens
   * paused, at its highlighted frame or else at its first event. */
  bool reduced_motion;
  bool driving;         /* The user is steering a body with the arrow keys. */
  int slowdown;         /* The run plays at 1/slowdown of real time. */
  double next_frame_at; /* The next frame is due at this time. With 0, the next update sets it. */
  int furthest_frame;   /* No later frame has been shown in this run. */
  /* The last question was asked at this frame. It is NO_FRAME if there has been none, or once a
   * later frame has been shown. */
  int open_question;
} Transport;

/* A Start says how a newly opened scene begins. */
typedef enum {
  START_STILL,    /* The run is paused at the moment's frame. */
  START_PLAYING,  /* The run plays from the moment's frame. */
  START_AT_ANSWER /* The moment is a question, but the run is paused at its answer. */
} Start;

/* A ChangeKind says why the scene is being replaced, which decides where the new run begins. In
 * predict mode, every kind but CHANGE_IN_PLACE goes to the first question instead. With
 * `reduced_motion`, a run that would play again from frame 0 is treated as a paused one. */
typedef enum {
  /* The speed or a setting changed. A run that was playing or had ended plays again from frame 0. A
   * paused run goes to its first event, unless it is at frame 0. */
  CHANGE_SETTING,
  /* A pane's method changed. A run that was playing or had ended plays again from frame 0. A paused
   * run stays at its frame and step. */
  CHANGE_METHOD,
  /* The user dragged something, or undid a change. A run that was playing plays on from its frame.
   * Any other goes to its first event. */
  CHANGE_BY_HAND,
  /* The run keeps its frame, and plays on if it was playing. This suits a reloaded file. */
  CHANGE_IN_PLACE,
} ChangeKind;

/* Shows a moment (a scene, how it is shown, and a frame), and takes ownership of it. The moment
 * also sets the slow motion and predict mode. */
void transport_open(Transport *transport, Moment moment, Start start);

/* Appends records that say how the scene on screen is shown, at which frame, and whether it plays.
 */
void transport_store(const Transport *transport, Text *records);

/* Shows the scene that is on screen as transport_store's records say. With `switches_theme`, it
 * gets the opposite of their theme. Records that are damaged change nothing. */
void transport_restore(Transport *transport, RecordReader *reader, bool switches_theme);

/* Runs `scene` in place of the one on screen, and takes ownership of it. The look is kept. */
void transport_change(Transport *transport, Scene *scene, ChangeKind kind);

/* Sets the look: how the run is shown, such as its view and theme. The look is copied. Its slow
 * motion does not change `slowdown`: use transport_set_pace for that. */
void transport_set_look(Transport *transport, const Look *look);

/* Sets the part of the world that the panes show, in world px. A camera with no width goes back to
 * the usual framing, which may show only a part of the world. */
void transport_set_camera(Transport *transport, Rect camera);

/* Switches between panes that move in on an event, and panes that keep the whole view. A camera of
 * the user's counts as the second, and is given up for the first. */
void transport_toggle_closeup(Transport *transport);

/* While `held` is true, panes that were merged into one stay so, and others stay apart. */
void transport_hold_panes(Transport *transport, bool held);

/* Switches to `view`, or back to VIEW_SCENE if `view` is already shown. After the last event the
 * code has nothing to show. So switching to VIEW_CODE in the state PLAY_ENDED also goes back to
 * that event, unless the frame on screen is the run's point. While an answer is awaited, switching
 * to VIEW_CHART goes to the question, which holds the chart back until the answer is shown. */
void transport_toggle_view(Transport *transport, View view);

/* Scrolls the student's code in a pane (0 is the left, 1 the right) down by `lines`, or up if that
 * is negative. Returns false, and does nothing, unless that pane shows a student's code. */
bool transport_scroll_code(Transport *transport, int pane, int lines);

/* Makes the run play at 1/slowdown of real time. `slowdown` is at least 1. */
void transport_set_pace(Transport *transport, int slowdown);

/* Sets whether the user wants less motion. A run that is playing plays on, because only
 * transport_open and transport_change heed the wish. */
void transport_set_reduced_motion(Transport *transport, bool reduced_motion);

/* Turns predict mode on or off, without pausing or going to another frame. */
void transport_set_predicting(Transport *transport, bool predicting);

/* Asks for the frames that are due at the time `now`, if the run is playing. A run that is not
 * `in_sight`, such as one under a menu, waits. Returns the seconds until the next call is needed,
 * which is 0 while playing waits for the player. Returns INFINITY if the run is not playing or is
 * out of sight. */
double transport_update(Transport *transport, double now, bool in_sight);

/* Does a few milliseconds of work toward the frame that was last asked for. For most scenes that is
 * all of it. Call it after each request, and again while the player is busy. */
void transport_work(Transport *transport);

/* Simulates ahead for a few milliseconds, to find the events that the timeline marks. Returns
 * whether there is more to do. It gives up on a run after about a second in all. */
bool transport_look_ahead(Transport *transport);

/* Pauses a run that is playing. Any other run starts to play from its frame, or from frame 0 if
 * nothing more would happen after that one. At a question, it shows the answer and stays paused. */
void transport_toggle(Transport *transport);

/* Goes back to frame 0. A run that was playing plays on from there, and any other is paused. */
void transport_rewind(Transport *transport);

/* Pauses at the playhead's frame and step. A frame outside the run becomes its first or last. Going
 * back from a question whose answer is awaited leaves the chart view, which would tell it. */
void transport_go(Transport *transport, Playhead playhead);

/* Pauses one frame later if `way` is 1, or one earlier if it is -1. From a step inside a frame,
 * going forward finishes that frame. In predict mode, the frame before an event is shown as a
 * question, unless it is an event itself and is reached going forward. */
void transport_go_by_frame(Transport *transport, int way);

/* Pauses one step later if `way` is 1, or one earlier if it is -1, crossing into the next or
 * previous frame if need be. Going forward from a whole frame that is an event or the run's point
 * goes to that frame's own first step. Once nothing more happens in the run, it goes back to the
 * first step of the last event, or of the frame on screen if there is no event. */
void transport_go_by_step(Transport *transport, int way);

/* Stops playing, and goes to the next event if `way` is 1 or the previous if it is -1. If there is
 * none, the frame stays. In predict mode it goes to the event's question, and forward from the last
 * event to the first question. In a run with no events, that question is at frame 0. */
void transport_go_by_event(Transport *transport, int way);

/* Pauses, and turns predict mode on or off. Turning it on goes to the next question, or to the
 * first if no event is left. */
void transport_toggle_predict(Transport *transport);

/* Gives up the frame that is still being simulated, and pauses at the one on screen. */
void transport_cancel_seek(Transport *transport);

/* Prepares for the user to steer a body with the arrow keys: pauses at `frame`, and leaves predict
 * mode and the chart view. */
void transport_ready_to_drive(Transport *transport, int frame);

/* Notes that the user no longer steers, so that the panes may move in on an event again. */
void transport_stop_driving(Transport *transport);

/* Records in the scene that these arrow keys are held from keys.frame on, in place of any later
 * ones, and sets the slow motion to suit steering. If `goes_on` is true, the user is still
 * steering, and the run goes to keys.frame, even past its usual end. If it is false, the steering
 * is over and the frame stays. */
void transport_hold_keys(Transport *transport, HeldKeys keys, bool goes_on);

/* Returns whether the user is waiting for a frame that is still being simulated. It returns false
 * while the run plays, because a slow frame then needs no message. */
bool transport_keeps_waiting(const Transport *transport);

/* Returns whether predict mode has asked a question whose answer has not been shown yet. That stays
 * true while the user looks at the frames before the question. */
bool transport_awaits_answer(const Transport *transport);

/* Returns the scene on screen. The player owns it, and it is valid until the next transport_open or
 * transport_change. */
const Scene *transport_scene(const Transport *transport);

/* Returns the frame at the right end of the timeline, which is usually the run's last. If no end is
 * known, or the run is `growing` because the user is steering, it returns furthest_frame rounded up
 * to a multiple of ENDLESS_AFTER (600 frames), but never 0 and at most MAX_FRAMES. */
int transport_timeline_end(const Transport *transport, bool growing);
