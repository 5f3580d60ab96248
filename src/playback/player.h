/* Keeps the timeline and the snapshot of a moment, and finds the frames that it is sent to. The
 * window, the commands and the tests all get their pictures from here. */
#pragma once

#include "base/text.h"
#include "playback/snapshot.h"
#include "playback/timeline.h"

typedef enum {
  GOAL_NONE,        /* The snapshot shows the moment. */
  GOAL_FRAME,       /* The moment's frame, or the run's last if that is earlier. */
  GOAL_ANY_FRAME,   /* The moment's frame, which extends the run if need be. */
  GOAL_FIRST_EVENT, /* Or else the last frame. */
  GOAL_NEXT_EVENT,  /* Or else stay. */
  GOAL_QUESTION,    /* The frame before the next event, or else before the first, to predict it. */
  GOAL_THIS_QUESTION, /* The same, but if the moment's frame is an event, that is the one. */
  GOAL_ANSWER,        /* The event that GOAL_THIS_QUESTION asks about. */
} Goal;

typedef struct {
  Moment moment;
  Timeline *timeline;
  Chart *chart;      /* Made when it is first shown. */
  Snapshot snapshot; /* Always fit to draw, but behind the moment while there is a goal. */
  Goal goal;
  int extended_to;
  Budget lookahead; /* What is left for player_look_ahead in this run. */
} Player;

/* Takes the moment over, and sets out for its frame. */
Player *player_new(Moment moment);
void player_free(Player *player);

/* Call after a change to the moment's scene or run settings. Leaves the moment's frame alone. */
void player_rerun(Player *player, Goal goal);

/* Sends the player to a whole frame. */
void player_go(Player *player, int frame);

/* Call after a change to anything else in the moment. */
void player_refresh(Player *player);

/* Works toward the goal. Returns whether it is reached. */
bool player_work(Player *player, Budget *budget);

/* A slice of simulating up to `frame`, to learn the run's events and end before they are reached.
 * Nobody waits for that, so in a very heavy scene it gives up. Returns whether it has stopped. */
bool player_look_ahead(Player *player, int frame, Budget slice);

/* Gives the goal up: the moment becomes what the snapshot shows. */
void player_cancel(Player *player);

/* The last frame that can be visited. MAX_FRAMES while no end is known. */
int player_last_frame(const Player *player);

/* Where playing stops. */
int player_holding_frame(const Player *player);

/* Fails if the moment asked for a step that its frame does not have. */
bool player_check_phase(const Player *player, int phase, Error *error);

/* How far the work toward the goal has come, from 0 to 1. */
double player_progress(const Player *player);
