/* This file cuts a method's source into rows, and folds, wraps and shortens them to fit. */
#include "view/panels/listing.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/number.h"
#include "student/code_text.h"

#include <stdlib.h>
#include <string.h>

enum {
  HANGING_INDENT = 2, /* The later rows of a wrapped line are indented by this many more columns. */
  INDENT_PARTS = 3,   /* An indent takes at most one of this many equal parts of a row. */
  ELLIPSIS_INDENT = 2, /* The "..." for the start of a function is indented by this many columns. */
  LINES_ABOVE_FAULT = 4,   /* This many lines are shown above the compiler's error. */
  LINES_LEFT_IN_SIGHT = 3, /* Scrolling stops when this many lines are left below the top one. */
  AXIS_LETTER_AT = 3, /* A comment that starts with "x" or "y" has that letter at this index. */
};

/* A RowRange holds the indexes of the first and the last of some rows of a listing. */
typedef struct {
  int first, last;
} RowRange;

Phrase code_row_text(const CodeRow *row) {
  return row->last_line > 0 ? phrase("... on to line %d", row->last_line)
                            : phrase("%.*s", row->length, row->text);
}

static bool ends_with_any(const CodeRow *line, const char *characters) {
  return line->length > 0 && strchr(characters, line->text[line->length - 1]) != NULL;
}

/* Moves `line` on to the next line of `source`. A zeroed `line` moves to the first. Returns false
 * at the end of the source. */
static bool next_line(CodeRow *line, const char *source) {
  const char *text = line->number == 0 ? source : line->text + strcspn(line->text, "\n");
  if (line->number > 0 && *text == '\n') {
    text++;
  }
  const bool in_comment = line->muted && !ends_with_any(line, "/");
  const int indent = (int)strspn(text, " ");
  *line = (CodeRow){text + indent, (int)strcspn(text + indent, "\r\n"), indent, line->number + 1,
                    .muted = in_comment || string_starts_with(text + indent, "/*")};
  return *text != '\0';
}

/* Returns a row that stands in for lines that are left out. */
static CodeRow stand_in(const char *text, int indent) {
  return (CodeRow){text, (int)strlen(text), indent, .muted = true};
}

/* Returns whether the line is an indented comment whose first word is "x" or "y". */
static bool names_axis(const CodeRow *line) {
  return line->indent > 0 && line->length > AXIS_LETTER_AT + 1 &&
         strchr(" :.,", line->text[AXIS_LETTER_AT + 1]) != NULL &&
         (string_starts_with(line->text, "/* x") || string_starts_with(line->text, "/* y"));
}

/* Returns the last function of a built-in method's file, without its blank lines and the comments
 * that name an axis. A function must start and end in the first column. */
static Listing last_function(const char *file) {
  const char *source = asset_find("methods", file)->bytes;
  Listing listing = {0};
  CodeRow heading = {0}; /* `heading` is the comment that began this axis's paragraph. */
  bool ended = true;     /* The line before ended a function or a declaration. */
  for (CodeRow line = {0}; next_line(&line, source);) {
    if (names_axis(&line)) {
      heading = line;
    } else if (line.length == 0 || line.indent < heading.indent) {
      heading = (CodeRow){0};
    }
    if (line.length == 0 || names_axis(&line) || (ended && (line.muted || *line.text == '#'))) {
      continue;
    }
    line.axis = (char)(heading.text != NULL ? heading.text[AXIS_LETTER_AT] : 0);
    if (ended) {
      listing.count = 0;
    }
    listing.count = int_min(listing.count, MAX_LISTING_ROWS - 1);
    listing.rows[listing.count++] = line;
    ended = line.indent == 0 && ends_with_any(&line, "};");
  }
  return listing;
}

Listing listing_of_overlap(void) {
  return last_function("overlap");
}

/* Returns the index of the last row whose line number is at most `line`, or 0 if there is none. */
static int index_of(const Listing *listing, int line) {
  int index = 0;
  for (int i = 0; i < listing->count; i++) {
    if (listing->rows[i].number > 0 && listing->rows[i].number <= line) {
      index = i;
    }
  }
  return index;
}

/* Returns the method's function with the code for one axis folded into a single row. That axis is x
 * if `line` belongs to y, and otherwise y. */
static Listing folded_method(const Method *method, int line) {
  const Listing whole = last_function(method->file);
  const char folded = whole.rows[index_of(&whole, line)].axis == 'y' ? 'x' : 'y';
  Listing listing = {0};
  for (int i = 0; i < whole.count; i++) {
    if (whole.rows[i].axis != folded) {
      listing.rows[listing.count++] = whole.rows[i];
    } else if (i == 0 || whole.rows[i - 1].axis != folded) {
      listing.rows[listing.count++] =
          stand_in(folded == 'x' ? "... the same on x" : "... the same on y", whole.rows[i].indent);
    }
  }
  return listing;
}

/* Returns whether a statement ends with this row. A stand-in counts as a statement, and so does a
 * comment, which ends with a slash. In a row of code, a slash at the end is a division. */
static bool ends_statement(const CodeRow *line) {
  return line->number == 0 || ends_with_any(line, line->muted ? "/" : ";{}");
}

static RowRange statement_at(const Listing *listing, int index) {
  RowRange range = {index, index};
  while (range.first > 0 && !ends_statement(&listing->rows[range.first - 1])) {
    range.first--;
  }
  while (range.last + 1 < listing->count && !ends_statement(&listing->rows[range.last])) {
    range.last++;
  }
  return range;
}

/* Returns how many rows it takes to show `first` to `last`, with a "..." at each end that is
 * cut. */
static int rows_needed(const Listing *listing, int first, int last) {
  int rows = last - first + 1;
  if (first > 0) {
    rows++;
  }
  if (last + 1 < listing->count) {
    rows++;
  }
  return rows;
}

/* Widens the range to the paragraph of its axis, if it is in one. */
static RowRange axis_around(const Listing *listing, RowRange range) {
  const char axis = listing->rows[range.first].axis;
  while (axis != 0 && range.first > 0 && listing->rows[range.first - 1].axis == axis) {
    range.first--;
  }
  while (axis != 0 && range.last + 1 < listing->count &&
         listing->rows[range.last + 1].axis == axis) {
    range.last++;
  }
  return range;
}

/* Shortens the listing to `rows` rows by dropping whole statements, first from its end and then
 * from its start. A "..." stands in for what is dropped, and `lit` is always kept. If that would
 * cut into the paragraph of the lit axis, and the paragraph fits, only the paragraph is kept. */
static void shorten(Listing *listing, RowRange lit, int rows) {
  const Listing whole = *listing;
  RowRange kept = {0, whole.count - 1};
  while (rows_needed(&whole, kept.first, kept.last) > rows && kept.last > lit.last) {
    kept.last = statement_at(&whole, kept.last).first - 1;
  }
  while (rows_needed(&whole, kept.first, kept.last) > rows && kept.first < lit.first) {
    kept.first = statement_at(&whole, kept.first).last + 1;
  }
  const RowRange axis = axis_around(&whole, lit);
  if ((kept.first > axis.first || kept.last < axis.last) && axis.last - axis.first < rows) {
    listing->count = axis.last - axis.first + 1;
    memcpy(listing->rows, &whole.rows[axis.first], (size_t)listing->count * sizeof(CodeRow));
    return;
  }
  listing->count = 0;
  for (int i = int_max(0, kept.first - 1); i <= int_min(kept.last + 1, whole.count - 1); i++) {
    CodeRow row = whole.rows[i];
    if (i < kept.first) {
      row = stand_in("...", ELLIPSIS_INDENT);
    } else if (i > kept.last) {
      row = stand_in("...", row.indent);
    }
    listing->rows[listing->count++] = row;
  }
}

CodeRow listing_fault(const StudentFile *file) {
  const int number = file->problem != NULL ? file->blamed_line : 0;
  for (CodeRow line = {0}; number > 0 && next_line(&line, file->source);) {
    if (line.number == number) {
      return line;
    }
  }
  return (CodeRow){0};
}

/* Returns how many bytes of `text` go on a row of `columns` characters. A text that is too long is
 * broken at the last space that fits. With no such space, it is broken outside any number, unless
 * one number fills the row. */
static int row_length(const char *text, int length, int columns) {
  const int fitting = (int)(utf8_skip(text, columns) - text);
  for (int end = fitting; fitting < length && end > 0; end--) {
    if (text[end] == ' ') {
      return end;
    }
  }
  for (int end = fitting; fitting < length && end > 0; end--) {
    if (!string_splits_number(text, text + end)) {
      return end;
    }
  }
  return int_min(fitting, length);
}

/* Appends a line to `rows`, wrapped to `columns`. A blank line gives no row. The indent is halved,
 * to leave more room for the code. */
static void add_wrapped(CodeRow **rows, int *count, CodeRow line, int columns) {
  const int indent = int_min((line.indent + 1) / 2, columns / INDENT_PARTS);
  const char *end = line.text + line.length;
  for (const char *at = line.text; at < end; at += strspn(at, " ")) {
    CodeRow row = {at, .number = line.number, .lit = line.lit, .continues = at > line.text};
    row.indent = indent + (row.continues ? HANGING_INDENT : 0);
    row.length = row_length(at, (int)(end - at), columns - row.indent);
    APPEND(*rows, *count, row);
    at += row.length;
  }
}

int listing_top_line(const StudentFile *file, int chosen, int lines_on) {
  const int fault = listing_fault(file).number;
  const int usual = fault > 0 ? fault - LINES_ABOVE_FAULT : code_find_function(file->source).line;
  int last = 1;
  for (CodeRow line = {0}; next_line(&line, file->source);) {
    if (line.length > 0) {
      last = line.number;
    }
  }
  const int lowest = int_max(1, last - LINES_LEFT_IN_SIGHT);
  const int start = int_clamp(chosen > 0 ? chosen : usual, 1, lowest);
  return int_clamp(start + lines_on, 1, lowest);
}

/* Returns up to `room` rows of a student's file, from line `top` on, or the whole file if it fits.
 * If the file goes on below them, the last row says how far. */
static Listing student_listing(const StudentFile *file, int top, int room, int columns) {
  CodeRow *rows = NULL;
  int count = 0;
  int first = 0;
  for (CodeRow line = {0}; next_line(&line, file->source);) {
    line.lit = line.number == file->blamed_line;
    if (line.number == top) {
      first = count;
    }
    add_wrapped(&rows, &count, line, columns);
  }
  Listing listing = {.numbered = true};
  if (rows == NULL) {
    return listing;
  }
  if (count <= room) {
    first = 0;
  }
  for (int i = first; i < int_min(count, first + room); i++) {
    const bool more = i + 1 == first + room && i + 1 < count;
    listing.rows[listing.count++] =
        more ? (CodeRow){.last_line = rows[count - 1].number, .muted = true} : rows[i];
  }
  free(rows);
  return listing;
}

Listing listing_fitted(const Method *method, int line, int rows, int columns) {
  if (method->student != NULL) {
    return student_listing(method->student, listing_top_line(method->student, line, 0),
                           int_min(rows, MAX_LISTING_ROWS), columns);
  }
  Listing listing = folded_method(method, line);
  const RowRange statement = statement_at(&listing, index_of(&listing, line));
  for (int i = statement.first; i <= statement.last; i++) {
    listing.rows[i].lit = line > 0;
  }
  shorten(&listing, statement, rows);
  return listing;
}

int listing_rows_wanted(const Method *method) {
  return method->student != NULL ? MAX_LISTING_ROWS : folded_method(method, 0).count;
}
