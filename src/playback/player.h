/* Turns a moment into a snapshot. The window, the commands and the tests all get their pictures
 * from here. A request only sets a goal: player_work reaches it, in slices if need be. */
#pragma once

#include "playback/snapshot.h"
#include "playback/timeline.h"

typedef struct Player Player;

/* What to look for, from a place. */
typedef enum {
  GOAL_FRAME,         /* The place, or the run's last frame if that is earlier. */
  GOAL_ANY_FRAME,     /* The place, which extends the run if need be. */
  GOAL_TO_QUESTION,   /* As GOAL_FRAME, but it stops at a question on the way there. */
  GOAL_FIRST_EVENT,   /* The run's first event. If it has none, its last frame. */
  GOAL_FIRST_CONTACT, /* The same, or the first frame in which a body rests if that is earlier. */
  GOAL_NEXT_EVENT,    /* The first event after the place. If there is none, the place itself. */
  GOAL_QUESTION,      /* The question about the next event, or after the last about the first. */
  GOAL_THIS_QUESTION, /* The same, but if the place is an event, about that one. */
  GOAL_ANSWER,        /* The event that GOAL_THIS_QUESTION asks about. */
} Goal;

/* Each grows when the snapshot changes: at all, and in what stays the same from frame to frame. */
typedef struct {
  int any, still;
} PlayerVersion;

/* Both take the moment over, and set out for its place. */
Player *player_new(Moment moment);
void player_open(Player *player, Moment moment);
void player_free(Player *player);

void player_seek(Player *player, Goal goal, Playhead playhead);
/* Takes the scene over, and runs it afresh. */
void player_set_scene(Player *player, Scene *scene, Goal goal, Playhead playhead);
void player_set_look(Player *player, const Look *look);
/* Drives: the scene holds these keys from their frame on, and the frames before it are kept. */
void player_hold_keys(Player *player, HeldKeys keys);
/* Driving is over. Until then, the close-up keeps the place that it had. */
void player_let_go(Player *player);

/* Works toward the goal. Returns whether it is reached. */
bool player_work(Player *player, Budget *budget);
bool player_is_busy(const Player *player);
/* How far the work has come, from 0 to 1. */
double player_progress(const Player *player);
/* Gives the goal up, and stays at the snapshot. */
void player_cancel(Player *player);

/* A slice of simulating up to `frame`, to learn the run's events and end before they are reached.
 * Nobody waits for that, so in a very heavy scene it gives up. Returns whether it has stopped. */
bool player_look_ahead(Player *player, int frame, Budget slice);

/* The snapshot is always fit to draw, and the moment is the one that gives it again. Each pointer
 * is good until the next request. */
const Snapshot *player_snapshot(const Player *player);
const Moment *player_moment(const Player *player);
Survey player_survey(const Player *player);
PlayerVersion player_version(const Player *player);

/* The place that is being sought, or else the one shown. */
Playhead player_playhead(const Player *player);
/* The last frame that can be visited. MAX_FRAMES while no end is known. */
int player_last_frame(const Player *player);
/* The frame that makes the run's point: its highlight, or else the last event of a run that ends.
 * NO_FRAME if there is none, or none is known yet. */
int player_point(const Player *player);
/* The frame after which nothing more happens. */
int player_holding_frame(const Player *player);

/* Fails if the frame shown has no such step. */
bool player_check_step(const Player *player, int step_number, Error *error);
