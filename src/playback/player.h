/* A Player turns a moment into a snapshot. A moment is a scene, a look (how it is shown) and a
 * playhead (the frame, and the step inside that frame). A snapshot is all that is drawn for it. The
 * window, the commands and the tests all get their pictures from a Player.
 *
 * A far frame can take long to simulate. So the functions that move the player only set a goal, and
 * player_work then reaches it, a budget's worth of work at a time. Meanwhile the player is busy,
 * and its last snapshot can still be drawn.
 *
 * A run is the scene as it is simulated from frame 0, in both panes of the split screen. An event
 * is a frame worth stopping at, as when a body passes through a wall or newly hits one. A question
 * is a playhead with `predict` set: it shows the frame before an event, and asks the class to
 * predict the event. All frames here are those of the timeline, which counts the frames of the pane
 * with the higher frame rate. */
#pragma once

#include "playback/snapshot.h"
#include "playback/timeline.h"

typedef struct Player Player;

/* A Goal says where the player is to go, given a playhead. */
typedef enum {
  /* Goes to the playhead, or to the run's last frame if that is earlier. */
  GOAL_FRAME,
  /* Goes to the playhead, and extends the run if the playhead is past its end. */
  GOAL_ANY_FRAME,
  /* Goes from the frame that is shown toward the playhead, but stops at the first question on the
   * way. It does not go past the run's last frame. */
  GOAL_TO_QUESTION,
  /* Goes to the run's first event. One that comes before a slower pane has made its first frame is
   * taken only if no other follows. If the slower pane's next frame is an event too, it goes there,
   * so that both panes have met the wall. With no event, it goes to the first frame in which a body
   * rests on a wall, or else to the run's last frame, or to the frame at which the run counts as
   * endless. */
  GOAL_FIRST_EVENT,
  /* Goes to the first event after the playhead, or to the playhead if there is none. */
  GOAL_NEXT_EVENT,
  /* Goes to the question about the first event after the playhead. If there is none, it asks about
   * the run's first event, and in a run without events about frame 1. */
  GOAL_QUESTION,
  /* Goes to the question that the playhead stands for. That is the one about the next frame if that
   * is an event, or else the one about the playhead's own frame if that is. If neither is an event,
   * it acts as GOAL_QUESTION does. */
  GOAL_THIS_QUESTION,
  /* Goes to the frame that GOAL_THIS_QUESTION would ask about, and shows what happens in it. */
  GOAL_ANSWER,
} Goal;

/* A PlayerVersion has two counters. Compare them with earlier values to learn what to redraw. */
typedef struct {
  int any; /* `any` grows whenever the snapshot changes. */
  /* `still` grows when something changes that stays the same from frame to frame, such as the
   * scene, the look or the chart of outcomes by speed. */
  int still;
} PlayerVersion;

/* Returns a new player, which takes ownership of the moment. The player shows frame 0, and is busy
 * on its way to the moment's playhead. Release it with player_free. */
Player *player_new(Moment moment);

/* Replaces the player's moment, and takes ownership of the new one. The player then shows frame 0,
 * and is busy on its way to the moment's playhead. */
void player_open(Player *player, Moment moment);

/* Frees the player with its moment. NULL is allowed. */
void player_free(Player *player);

/* Sets the goal, in place of any earlier one. Nothing is simulated until player_work is called. */
void player_seek(Player *player, Goal goal, Playhead playhead);

/* Replaces the scene, takes ownership of the new one, and keeps the look. The run starts afresh:
 * the player shows frame 0, and sets out for `goal` from `playhead`. */
void player_set_scene(Player *player, Scene *scene, Goal goal, Playhead playhead);

/* Copies the look. It takes effect with the next snapshot, so call player_work. A busy player keeps
 * its goal, and applies only `dark` and `line` to its snapshot at once. */
void player_set_look(Player *player, const Look *look);

/* Records in the scene that the user, who drives the first body with the arrow keys, holds `keys`
 * from keys.frame on, which must be 1 or more. Keys that were recorded for later frames are
 * dropped. If that changes the scene, the frames from keys.frame on will be simulated again. It
 * sets no goal. */
void player_hold_keys(Player *player, HeldKeys keys);

/* While `whole` is true, as when the run plays, the panes keep the scene's own framing. A snapshot
 * that is not a question then has HIDE_CLOSEUP in its look. It is false for a new player. A change
 * takes effect with the next snapshot, so call player_work. */
void player_keep_whole(Player *player, bool whole);

/* While `held` is true, every snapshot shows the panes that the latest one shows. So panes that
 * were merged into one do not come apart, and others do not merge. Call player_work after a change.
 */
void player_hold_panes(Player *player, bool held);

/* Works toward the goal, and charges the work to `budget`. Returns true if the goal is reached or
 * there was none, and false if the budget ran out first. */
bool player_work(Player *player, Budget *budget);

/* Returns whether the player has a goal that it has not reached yet. */
bool player_is_busy(const Player *player);

/* Estimates how far a busy player has come toward its goal, from 0 to 1. */
double player_progress(const Player *player);

/* Gives the goal up, and stays at the frame that is shown. If the chart was asked for and is not
 * complete, the look goes back to the scene view. */
void player_cancel(Player *player);

/* Simulates toward `frame` for one `slice` of work, to learn the run's events and its end before
 * they are shown. The snapshot does not change. Returns true when there is no need to call it
 * again: it has reached `frame` or the run's end, or has given up after about a second of work on
 * this run. */
bool player_look_ahead(Player *player, int frame, Budget slice);

/* Returns the latest snapshot, which can be drawn even while the player is busy. The player owns
 * it, and any function that changes the player may overwrite it. */
const Snapshot *player_snapshot(const Player *player);

/* Returns the player's moment. Its playhead is that of the latest snapshot, but its look and its
 * recorded keys may be newer until the next snapshot is taken. The player owns it, and any function
 * that changes the player may overwrite it. */
const Moment *player_moment(const Player *player);

/* Returns what is known of the run so far, such as its events and its end. The list of events is
 * valid until the player simulates further or gets another scene. */
Survey player_survey(const Player *player);

PlayerVersion player_version(const Player *player);

/* Returns the playhead that a busy player is on its way to. While a goal still searches for its
 * frame, that is the playhead which the goal was given. If the player is not busy, or that playhead
 * is at NO_FRAME, returns the playhead that is shown. */
Playhead player_playhead(const Player *player);

/* Returns the last frame that GOAL_FRAME can reach: the run's end, or a later frame to which
 * GOAL_ANY_FRAME has extended it. Returns MAX_FRAMES while no end is known. */
int player_last_frame(const Player *player);

/* Returns the frame that is most worth showing. That is the highlight which the scene's author
 * chose, if it still applies and lies within the run, or else the last event of a run that ends.
 * Returns NO_FRAME if there is no such frame, or none is known yet. */
int player_key_frame(const Player *player);

/* Returns the frame at which playing stops at the latest, because nothing worth showing happens
 * after it. That frame may come before the run's end. While it is not known, or if the run has been
 * extended past its end, returns player_last_frame. */
int player_holding_frame(const Player *player);

/* Returns whether the frame that is shown has a step with this number, counted from 1. If not, it
 * sets `error`. A question has no steps. 0 stands for the whole frame, and always passes. */
bool player_check_step(const Player *player, int step_number, Error *error);
