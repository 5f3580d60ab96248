/* The numbers of a worksheet: a few frames around one that matters, for both methods. */
#pragma once

#include "playback/player.h"

enum { EXERCISE_ROWS = 4 };

typedef struct {
  char letter; /* Among a class's sheets. 0: it is the only one. */
  int first_frame;
  int event_row; /* Of the frame that the exercise is about. */
  bool tunnels;  /* In that row, under either method. A cut corner does not count. */
  BodyFrame rows[PANE_COUNT][EXERCISE_ROWS];
  Vec velocities[PANE_COUNT][EXERCISE_ROWS]; /* Before each row. */
  Vec keyed[EXERCISE_ROWS]; /* The velocity that keys set. NAN on an axis that they leave. */
  Run run;                  /* The left pane's. The right's differs only in its method. */
  Snapshot picture;         /* The givens, with each pane's body as it is before the first row. */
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

/* Whether the moment can make an exercise. */
bool exercise_set_check(const Moment *moment, Error *error);

/* Copies the moment. With 0 variants, the set is one exercise with no letter, at the moment's
 * speed. Otherwise a speed that was chosen for the moment is the first variant's, whatever its
 * answers are, and the search goes outward from the moment's speed. All are about its place.
 * `by_turns` seeks both hits and tunneling, where otherwise the nearest speeds do. */
ExerciseSet *exercise_set_new(const Moment *moment, int variants, bool by_turns);
void exercise_set_free(ExerciseSet *set);

/* A few milliseconds of work. Returns true when the set is full, or no speed is left to try. */
bool exercise_set_work(ExerciseSet *set);

/* How many have been found, which may end up fewer than were asked for. */
int exercise_set_count(const ExerciseSet *set);
/* Good until the set is freed. */
const Exercise *exercise_set_at(const ExerciseSet *set, int index);
