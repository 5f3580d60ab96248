/* Judges a method: it searches small scenes for one that breaks a law. Only candidate.c knows how a
 * method is run. The rest needs no process and no clock. */
#pragma once

#include "sim/scene.h"
#include "student/program.h"

#include <stdio.h>

/* In trial.c: the small scenes that a method is tried on. */

enum { TRIAL_MOST_WALLS = 72 };

typedef struct {
  Rect box;
  Vec move;
  Rect walls[TRIAL_MOST_WALLS];
  int wall_count;
  int frames; /* The move is made this many times, and the last is judged. */
} Trial;

/* A trial's numbers have two decimals at most, so that a scene file holds them exactly. */
double trial_number(double value);

/* In px. More than any margin that a correct method may keep. */
#define CLEARLY_APART 0.019

/* Whether no way of rounding could take the two for overlapping on this axis: they are clearly
 * apart, or touch at numbers that a float holds exactly. */
bool surely_apart_on(Rect a, Rect b, Axis axis);
bool trial_starts_free(const Trial *trial);

/* The space between two rectangles on an axis; negative if they overlap on it. */
double space_between(Rect a, Rect b, Axis axis);

/* All the places that the box may pass on any way to the end of its move. */
Rect trial_reach(const Trial *trial);

/* A trial of one frame with a free start. A seed gives the same one on every machine. */
Trial trial_generate(int seed, bool uses_ints);

/* As a scene file, with `left` beside push. */
void trial_write(const Trial *trial, const char *title, const char *caption, const char *left,
                 Text *text);

/* In laws.c: what every collision method must do, whichever way it takes. A law is applied only
 * where all correct methods agree. */

/* The last two are notes: worth knowing, but no failure. */
typedef enum {
  LAW_RUNS,
  LAW_FREE,
  LAW_OUTSIDE,
  LAW_NEAR,
  LAW_SLIDES,
  NOTE_GAP,
  NOTE_TUNNELS
} LawId;
enum { LAW_COUNT = NOTE_GAP, LAW_AND_NOTE_COUNT = NOTE_TUNNELS + 1 };

typedef struct {
  const char *name;
  const char *promise; /* It follows "The box". */
  /* For a move from a free start that ended at `end`. If true, *how ends a sentence about it. */
  bool (*is_broken)(const Trial *trial, Rect end, Phrase *how);
} Law;

extern const Law LAWS[LAW_AND_NOTE_COUNT];

/* In candidate.c: what is checked, a student's file or a built-in method. */

typedef struct {
  StudentProgram *program; /* NULL for a built-in method, which has no state and never hangs. */
  Scene *scene;            /* Or else this has the method on the left. */
  bool uses_ints;
} Candidate;

/* A trial's move, made once. */
typedef struct {
  Trial trial;
  bool fresh;       /* It starts with new static variables. */
  int milliseconds; /* Of processor time, after which it has hung. */
  /* candidate_try fills in the rest. */
  Rect end; /* After a fault, the start. */
  bool came_back, hung;
  Error fault;
} Attempt;

/* A name that is no built-in method's is a path. Close the candidate whatever this returns. */
bool candidate_open(Candidate *candidate, const char *name, Error *error);
void candidate_close(Candidate *candidate);

/* The method's own name, if `name` means a built-in one. Otherwise NULL. */
const char *candidate_built_in(const char *name);

void candidate_try(const Candidate *candidate, Attempt *attempt);

/* In search.c: the simplest trial that breaks each law. */

typedef struct {
  bool found;
  Trial trial;
  Rect start, end; /* Of its last frame. */
  bool came_back;
  int earlier_calls; /* If it fails only after so many calls on other trials. Otherwise 0. */
  Phrase how;
} Finding;

typedef struct {
  Finding findings[LAW_AND_NOTE_COUNT];
  bool cut_short; /* By crashes or hangs, so a law with no finding is not known to hold. */
} Verdict;

/* The same candidate always gets the same verdict. */
void search_for_failures(const Candidate *candidate, Verdict *verdict);
bool verdict_passes(const Verdict *verdict);

/* In report.c: a verdict in words, as a line for each law or a row of a table. */

/* The trial and what went wrong in it, with numbers. */
void finding_describe(const Finding *finding, Text *text);

void report_lines(FILE *file, const Verdict *verdict);

typedef struct {
  FILE *file;
  bool is_csv;
  int name_width; /* In characters. */
} Table;

void report_heading(const Table *table);
void report_row(const Table *table, const char *name, const Verdict *verdict);
/* The row of a file that could not be checked. */
void report_error_row(const Table *table, const char *name, const Error *error);
