/* Judges a candidate: the five laws, the six levels, and the one thing to do next. */
#pragma once

#include "check/search.h"

#include <stdio.h>

enum { LEVEL_COUNT = 6 };

typedef struct {
  const char *name;
  WorldKind world;
  LawSet laws;
  const char *where; /* It goes before a law's task. */
} Level;

/* Level 1 is the first. */
extern const Level LEVELS[LEVEL_COUNT];

typedef enum { TICK_HOLDS, TICK_FAILS, TICK_UNKNOWN } Tick;

/* How a level or a law stands. */
typedef struct {
  Tick tick;
  /* If it fails: by which law, and where. */
  LawId law;
  const Finding *finding;
} Mark;

/* It must stay at one address. */
typedef struct {
  Game game; /* If it has a scene, there are no levels. */
  Search searches[WORLD_GAME + 1];
  Mark laws[LAW_AND_NOTE_COUNT];
  Mark levels[LEVEL_COUNT];
  int level;         /* The highest that is known to hold together with all below it, or 0. */
  Mark next;         /* The level above that; in a game, the first law that does not hold. */
  Phrase hint;       /* For `next`. Empty if no experiment had a result. */
  Phrase incomplete; /* This says why the search was given up, or is empty. */
} Verdict;

/* With a scene, which it borrows, only the laws are judged, in that world. NULL if it is unfit for
 * that. Release the verdict with free(). */
Verdict *verdict_of(Candidate *candidate, const Scene *scene, Error *error);

static inline bool verdict_has_levels(const Verdict *verdict) {
  return verdict->game.scene == NULL;
}

/* If the search was given up before it could tell whether the next level holds, the function gets
 * no level. A lower one than it deserves would be a wrong mark. */
static inline bool verdict_gives_level(const Verdict *verdict) {
  return verdict_has_levels(verdict) && verdict->next.tick != TICK_UNKNOWN;
}

/* How the five laws stand together. */
Tick verdict_of_laws(const Verdict *verdict);

/* In report.c: a verdict in words. */

/* The trial and what went wrong in it, with numbers. */
void finding_describe(const Finding *finding, Text *text);
/* The frame of its scene that shows it. */
int finding_frame(const Finding *finding);

/* A scene that shows a mark's failure, with a method that gets it right on the right. `level` is
 * its number, or 0 for a law. Free the scene. */
Scene *mark_scene(Mark mark, int level, const Method *left);

/* What to do about a mark that fails, with no capital and no full stop. */
Phrase mark_task(Mark mark, int level);
/* As in "Level 1 of 6: Stop." or "No level." */
Phrase verdict_level(const Verdict *verdict);
const char *tick_word(Tick tick);

/* The level, the one thing to do next, its scene and its hint. */
void report_next(FILE *file, const Verdict *verdict);
/* A tick for each level, and a line for each law. */
void report_marks(FILE *file, const Verdict *verdict);

typedef struct {
  FILE *file;
  bool is_csv;
  int name_width; /* In characters. */
} Table;

void report_heading(const Table *table);
void report_row(const Table *table, const char *name, const Verdict *verdict);
/* The row of a file that could not be checked. `level` is "0", or empty if that would be unjust. */
void report_error_row(const Table *table, const char *name, const Error *error, const char *level);
