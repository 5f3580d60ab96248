/* A listing is the source of a collision method, cut into the rows that the code view shows. The
 * method is either built in, with a file in src/methods/, or a student's own file. Nothing here
 * draws, and nothing needs to be freed. */
#pragma once

#include "sim/method_table.h"

enum {
  MAX_LISTING_ROWS = 96,
  LISTING_COLUMNS = 48, /* No line of a built-in method has more characters than this. */
};

/* A CodeRow is a line of the file, one part of a wrapped line, or a stand-in such as "..." for
 * lines that are left out. */
typedef struct {
  /* `text` starts after the indent, and is not terminated at the row's end. Except in a stand-in,
   * it points into the method's source, and is valid as long as that is. Read it with
   * code_row_text. */
  const char *text;
  int length; /* The row has this many bytes of `text`. */
  /* The text starts in this column, counted from 0. A listing of a student's file has its indents
   * reduced, to leave room for the code. */
  int indent;
  int number; /* The row comes from this line of the file, counted from 1. A stand-in has 0. */
  /* If a student's file goes on below the listing, the last row is a stand-in with no `text`, and
   * its `last_line` is the number of the file's last line that is not blank. Other rows have 0. */
  int last_line;
  bool muted;     /* The row is drawn pale, as a stand-in or a built-in method's comment is. */
  bool lit;       /* The row is highlighted. */
  bool continues; /* The row continues the wrapped line of the row above. */
  /* `axis` is 'x' or 'y' in the paragraph of a built-in method that handles that axis, and
   * otherwise 0. Such a paragraph starts with a comment whose first word is "x" or "y", and which
   * gets no row. */
  char axis;
} CodeRow;

/* A Listing holds rows from top to bottom. */
typedef struct {
  CodeRow rows[MAX_LISTING_ROWS];
  int count;
  /* The rows are shown with line numbers. A student's are, because a compiler's messages name
   * lines. */
  bool numbered;
} Listing;

/* Returns a listing of the method that fits in `rows` rows, and never has more than
 * MAX_LISTING_ROWS. `line` means one thing for a built-in method, and another for a student's file.
 *
 * A built-in method gives its function, shortened if need be. The statement at line number `line`
 * is lit, and is kept even if it needs more rows. With a `line` of 0, nothing is lit. If the method
 * has a paragraph for each axis, one of them is folded, which means that a stand-in replaces it.
 * That is y's, or x's if `line` belongs to y. `columns` is not used.
 *
 * A student's file is wrapped to `columns` characters, without its blank lines, and the line of the
 * compiler's error or first warning is lit. If the file does not fit, the listing starts at
 * listing_top_line(file, line, 0), so `line` is where the user has scrolled to, or 0. */
Listing listing_fitted(const Method *method, int line, int rows, int columns);

/* Returns the number of the line of a student's file that belongs at the top of the code view,
 * after scrolling `lines_on` lines down from line `chosen`. A negative `lines_on` scrolls up. A
 * `chosen` of 0 means a few lines above the compiler's error, or without an error the line where
 * move_box starts. The result is at least 1, and stops a few lines short of the file's end. */
int listing_top_line(const StudentFile *file, int chosen, int lines_on);

/* Returns how many rows a built-in method needs after any folding. A student's file takes all the
 * room that it can get, so it gives MAX_LISTING_ROWS. */
int listing_rows_wanted(const Method *method);

/* Returns the whole built-in function `overlap`, which tests whether two rectangles overlap. */
Listing listing_of_overlap(void);

/* Returns, as one unwrapped row, the line whose error keeps a student's file from running. If the
 * file runs, or no line is to blame, the row is zeroed. */
CodeRow listing_fault(const StudentFile *file);

/* Returns the row's text as a terminated string, without its indent. A row with `last_line` gives
 * "... on to line 40". */
Phrase code_row_text(const CodeRow *row);
