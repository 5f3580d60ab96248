/* This module works out the numbers of a worksheet. An exercise follows one body through a few
 * frames around one that matters, such as a hit. It has two tables with a row for each frame: one
 * for the collision method of the left pane of the split screen, and one for that of the right. A
 * body is a moving box, and it tunnels if it passes through a wall.
 *
 * Exercises are made from a moment, which is a scene, a look (how it is shown) and a playhead
 * (which frame). Lengths are in world px, and speeds and velocities in px per frame. */
#pragma once

#include "playback/player.h"

/* Each table has this many rows. */
enum { EXERCISE_ROWS = 4 };

/* An Exercise holds the questions and answers of one sheet. It follows the body that the left pane
 * tells of in the event's frame. `run` and `picture` borrow their scene from the exercise's set. */
typedef struct {
  char letter;     /* The sheet has this letter, from 'A' on, or '\0' if the set has no letters. */
  int first_frame; /* Row 0 is this frame, and each later row is the next frame. */
  int event_row;   /* This row, counted from 0, has the frame that the exercise is about. */
  /* In the event row, the body passes through a wall under at least one of the methods. Cutting
   * across a corner does not count. */
  bool tunnels;
  BodyFrame rows[PANE_COUNT][EXERCISE_ROWS]; /* Each row records one frame of the body. */
  /* The body has this velocity before each row, when keys and gravity have not acted yet. */
  Vec velocities[PANE_COUNT][EXERCISE_ROWS];
  /* The arrow keys that the scene records set this velocity at the start of each row. A component
   * is NAN if they do not set it. */
  Vec keyed[EXERCISE_ROWS];
  Run run; /* The left pane runs the scene like this. The right differs only in its method. */
  Snapshot picture; /* The sheet's picture shows each pane's body as it is before the first row. */
} Exercise;

/* Returns where the row's move put the body, before the method responded to any hit. */
Rect exercise_tried(const BodyFrame *row);

/* Returns whether the two methods' tables hold the same answers, as printed to two decimals. */
bool exercise_tables_match(const Exercise *exercise);

/* A set has at most one exercise for each letter of the alphabet. */
enum { MAX_VARIANTS = 26 };

/* An ExerciseSet holds the exercises for a class: one scene at several speeds. It searches for
 * speeds at which the answers differ from sheet to sheet and, as a rule, between the two methods.
 * Nothing in the search is random. */
typedef struct ExerciseSet ExerciseSet;

/* Returns whether the moment can make an exercise, and sets `error` if not. A slide of text cannot,
 * and nor can a scene whose panes differ in more than their method. */
bool exercise_set_check(const Moment *moment, Error *error);

/* Returns an empty set, which exercise_set_work then fills. It copies the moment, which must have
 * passed exercise_set_check. Release the set with exercise_set_free.
 *
 * With `variants` of 0, the set gets one exercise with no letter, at the moment's speed. With 1 to
 * MAX_VARIANTS, it gets up to that many lettered ones, and the search goes outward from the
 * moment's speed. If the user chose that speed (the scene's `speed` is not 0), sheet A has it,
 * whatever its answers are.
 *
 * Each exercise is about the playhead's frame, or, if the playhead has `predict` set, about the
 * next hit or tunneling from there on. If the playhead names no frame, it is about the first hit or
 * tunneling. With `by_turns`, hits and tunneling alternate from sheet to sheet as far as they can.
 * Without it, either is accepted. Speeds that are easy to work with by hand are tried first, the
 * nearest of them before the rest. */
ExerciseSet *exercise_set_new(const Moment *moment, int variants, bool by_turns);

/* Frees the set with all its exercises. NULL is not allowed. */
void exercise_set_free(ExerciseSet *set);

/* Searches for a few milliseconds, or for longer in a call that works out an exercise's rows. Call
 * it until it returns true, which means that the set is full or that no speed is left to try. */
bool exercise_set_work(ExerciseSet *set);

/* Returns how many exercises have been found so far. The search may end with fewer than were asked
 * for, or with none. */
int exercise_set_count(const ExerciseSet *set);

/* Returns the exercise at `index`, which must be from 0 to exercise_set_count - 1. It is valid
 * until the set is freed. */
const Exercise *exercise_set_at(const ExerciseSet *set, int index);
