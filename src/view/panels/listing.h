/* The rows of code that the code view shows: of a file of src/methods/, or of a student's. */
#pragma once

#include "sim/method_table.h"

enum { MAX_LISTING_ROWS = 96, LISTING_COLUMNS = 48 };

/* A line of the file, a part of a long one, or a stand-in for lines that are left out. */
typedef struct {
  const char *text; /* Not terminated, and without its indent. */
  int length, indent;
  int number; /* Of the line in the file. 0 for a stand-in. */
  int on_to;  /* For the stand-in at the end of a student's file, the file's last line. */
  bool muted; /* A comment or a stand-in. */
  bool lit;
  bool continues; /* It goes on with the line of the row above. */
  char axis;      /* 'x' or 'y' in a paragraph that starts with a comment on that axis, else 0. */
} CodeRow;

typedef struct {
  CodeRow rows[MAX_LISTING_ROWS];
  int count;
  bool numbered; /* Its margin has line numbers, as a compiler's messages name them. */
} Listing;

/* At most `rows` rows. Of a built-in method: its function, with the statement of `line` lit and the
 * other axis folded. Of a student's file: from `line` on, as listing_top_line has it, unless all
 * of it fits, and wrapped to `columns`. */
Listing listing_fitted(const Method *method, int line, int rows, int columns);

/* The line that is `lines_on` below the chosen one, or if that is 0, below the compiler's error or
 * else move_box. It is always one of the file's. */
int listing_top_line(const StudentFile *file, int chosen, int lines_on);

/* The rows that a method would like. A student's file takes all that it can get. */
int listing_rows_wanted(const Method *method);

Listing listing_of_overlap(void);

/* The line that the compiler objects to. If there is none, its number is 0. */
CodeRow listing_fault(const StudentFile *file);

Phrase code_row_text(const CodeRow *row);
