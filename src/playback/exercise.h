/* The numbers of a worksheet: a few frames around the first event, for both methods. */
#pragma once

#include "playback/player.h"

enum { EXERCISE_ROWS = 4 };

typedef struct {
  char letter; /* Among a class's sheets. 0: it is the only one. */
  int first_frame;
  int event_row;
  BodyFrame start; /* The body before the first row. No method has had a hit yet. */
  BodyFrame rows[PANE_COUNT][EXERCISE_ROWS];
  FrameTime times[EXERCISE_ROWS];
  Motion motion;
  double shortest_side;
  Snapshot picture; /* The givens, with the body at the start. */
} Exercise;

/* The player must be at the question about its first event. The exercise borrows its scene. */
void exercise_take(Exercise *exercise, const Player *player);

/* Where the frame's move put the body before the method responded. */
Rect exercise_tried(const BodyFrame *row);

/* Whether the two methods' tables hold the same answers. */
bool exercise_tables_match(const Exercise *exercise);
/* Whether the event's depth, gap and new position are the same in both, for each method. */
bool exercise_shares_answer(const Exercise *a, const Exercise *b);
