/* A verdict is what the judge has found out about a student's collision function. It has a line for
 * each level and each law, which says whether that holds. This module puts a verdict into words:
 * as a report for the function's author, or as one row of a table for a whole class. */
#pragma once

#include "check/verdict.h"

#include <stdio.h>

/* Returns a new scene that shows why a line fails. The line must be one that fails. `level` is the
 * number of the line's level, or 0 if it is a law's line. The left pane gets the method `left`, and
 * the right pane a built-in method that gets the scene right. Free the scene with scene_free. */
Scene *report_scene(VerdictLine line, int level, const Method *left);

/* Returns what the student must do about a line that fails, with no capital and no full stop, such
 * as "never end inside a wall". `level` is the number of the line's level, or 0 if it is a law's
 * line. */
Phrase report_task(VerdictLine line, int level);

/* Returns the level as a sentence, such as "Level 1 of 6: Stop." or "No level." */
Phrase report_level(const Verdict *verdict);

/* Returns "passed", "not yet" or "unknown". */
const char *report_status_word(LineStatus status);

/* Prints the first part of a report: the level, the one thing to do next, the scene in which that
 * fails, and the hint. It also says so if the judge gave up before the end. */
void report_next(FILE *file, const Verdict *verdict);

/* Prints the second part of a report: a tick box for each level, if levels were judged, and then
 * how each law stands. */
void report_lines(FILE *file, const Verdict *verdict);

/* A ReportTable says where and how to print a table that has a row for each function. */
typedef struct {
  FILE *file;
  bool is_csv;    /* The table is CSV if this is true, and otherwise text in aligned columns. */
  int name_width; /* In aligned text, the column of names is this many characters wide. */
} ReportTable;

/* Prints the row that names the table's columns. */
void report_heading(const ReportTable *table);

/* Prints the row of one function. `name` is its file or built-in method. */
void report_row(const ReportTable *table, const char *name, const Verdict *verdict);

/* Prints the row of a file that could not be checked, with the error's text. `level` goes into the
 * level column of a CSV table: pass "0", or "" if the file may not be to blame. */
void report_error_row(const ReportTable *table, const char *name, const Error *error,
                      const char *level);
