/* A file of src/methods/ as the code view shows it. */
#pragma once

#include "sim/method_table.h"

enum { MAX_LISTING_LINES = 96, LISTING_COLUMNS = 52 };

typedef struct {
  const char *text; /* Not terminated, and without its indent. */
  int length, indent;
  int number; /* In the file. 0: it stands for lines that are left out. */
  bool is_comment;
  char axis; /* 'x' or 'y' in a paragraph that starts with a comment on that axis, else 0. */
} ListingLine;

typedef struct {
  ListingLine lines[MAX_LISTING_LINES];
  int count;
} Listing;

/* Indexes into a listing's lines. */
typedef struct {
  int first, last;
} LineRange;

/* The last function of the method's file, less blank lines and the comments that name an axis. */
Listing listing_of(const Method *method);

/* The same, with the axis that `line` is not on folded to one line. With 0, that is y. */
Listing listing_folded(const Method *method, int line);

/* The whole statement that `line` is part of. */
LineRange listing_statement(const Listing *listing, int line);

/* The paragraph of the axis that `line` is on, or else its statement. */
LineRange listing_axis(const Listing *listing, int line);

/* Leaves at most `rows` lines: whole statements, among them that of `line`, with "..." for the
 * rest. Rather than cut into that line's axis, it leaves the axis alone. */
void listing_shorten(Listing *listing, int line, int rows);
