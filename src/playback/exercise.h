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

/* Where the frame's move put the body before the method responded. */
Rect exercise_tried(const BodyFrame *row);

/* Whether the two methods' tables hold the same answers. */
bool exercise_tables_match(const Exercise *exercise);

/* One for each letter. */
enum { MAX_VARIANTS = 26 };

/* The exercises for a class: one scene at several speeds, which are chosen so that the answers
 * differ between the sheets and between the two methods. A scene always gives the same speeds. */
typedef struct ExerciseSet ExerciseSet;

/* Whether the scene can make an exercise. */
bool exercise_set_check(const Scene *scene, Error *error);

/* Copies the moment. With 0 variants, the set is one exercise with no letter, at the moment's
 * speed. Otherwise a speed that was chosen for the moment is the first variant's, whatever its
 * answers are, and the search goes outward from the moment's speed. */
ExerciseSet *exercise_set_new(const Moment *moment, int variants);
void exercise_set_free(ExerciseSet *set);

/* A few milliseconds of work. Returns true when the set is full, or no speed is left to try. */
bool exercise_set_step(ExerciseSet *set);

/* How many have been found, which may end up fewer than were asked for. */
int exercise_set_count(const ExerciseSet *set);
/* Good until the set is freed. */
const Exercise *exercise_set_at(const ExerciseSet *set, int index);
