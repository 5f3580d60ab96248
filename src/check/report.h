/* A verdict in words: as a report for its author, or as a row of a table. */
#pragma once

#include "check/verdict.h"

#include <stdio.h>

/* The trial and what went wrong in it, with numbers. */
void finding_describe(const Finding *finding, Text *text);
/* The frame of its scene that shows it. */
int finding_frame(const Finding *finding);

/* A scene that shows a mark's failure, with a method that gets it right on the right. `level` is
 * its number, or 0 for a law. Free the scene. */
Scene *mark_scene(Mark mark, int level, const Method *left);

/* What to do about a mark that fails, with no capital and no full stop. */
Phrase mark_task(Mark mark, int level);
/* As in "Level 1 of 6: Stop." */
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
