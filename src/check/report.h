/* A verdict in words: a line for each law, or a row of a table. */
#pragma once

#include "check/search.h"

#include <stdio.h>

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
