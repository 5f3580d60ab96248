#include "formats/syntax/grid.h"

#include "base/excerpt.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* Every number that a cell can hold lies below this kind, and every other kind above it. */
#define FIRST_TEXT_KIND ((GridKind)1 << 48)
/* Tiled keeps a tile's number in these bits, and says in the four above them how it is flipped. */
#define TILED_NUMBER_BITS 0x0FFFFFFF

enum { LONGEST_NUMBER = 11 };

GridKind grid_kind_of(const char *spelling, int length) {
  const int sign = spelling[0] == '-' ? 1 : 0;
  if (length > sign && length <= LONGEST_NUMBER && is_digit(spelling[sign])) {
    char digits[LONGEST_NUMBER + 1] = {0};
    char *end = NULL;
    memcpy(digits, spelling, (size_t)length);
    const bool is_hexadecimal = digits[sign + 1] == 'x' || digits[sign + 1] == 'X';
    const long long number = strtoll(digits, &end, is_hexadecimal ? 16 : 10);
    if (*end == '\0') {
      return llabs(number) > TILED_NUMBER_BITS ? (GridKind)((uint64_t)number & TILED_NUMBER_BITS)
                                               : number;
    }
  }
  return (GridKind)(hash_with_bytes(0, spelling, (size_t)length) >> 2) | FIRST_TEXT_KIND;
}

bool grid_kind_is_number(GridKind kind) {
  return kind < FIRST_TEXT_KIND;
}

int grid_line_at(const char *text, int offset) {
  int line = 0;
  for (int i = 0; i < offset; i++) {
    line += text[i] == '\n';
  }
  return line;
}

/* A Builder adds cells to a grid, row by row. */
typedef struct {
  Grid *grid;
  const char *text;
  int row, column; /* The next cell goes here. */
} Builder;

static void add_cell(Builder *builder, const char *spelling, int length) {
  Grid *grid = builder->grid;
  const GridKind kind = length > 0 ? grid_kind_of(spelling, length) : grid_kind_of(" ", 1);
  APPEND(grid->cells, grid->count,
         (GridCell){builder->row, builder->column, (int)(spelling - builder->text), length, kind});
  builder->column++;
  grid->rows = builder->row + 1;
  grid->columns = int_max(grid->columns, builder->column);
}

/* Adds the character at *at as a cell, and moves past it. */
static void add_character(Builder *builder, const char **at) {
  const char *start = *at;
  utf8_next(at);
  add_cell(builder, start, (int)(*at - start));
}

static void end_row(Builder *builder) {
  builder->row++;
  builder->column = 0;
}

static bool blame(const Builder *builder, const char *at, Error *error) {
  error->line = grid_line_at(builder->text, (int)(at - builder->text));
  return false;
}

static const char *line_end(const char *at) {
  return at + strcspn(at, "\n");
}

static const char *next_line(const char *at) {
  at = line_end(at);
  return *at == '\n' ? at + 1 : at;
}

/* Reads the lines as rows of characters. The indentation that they share, the spaces at their ends,
 * and the blank lines before the first and after the last are no part of the grid. */
static void read_characters(Builder *builder) {
  size_t indentation = SIZE_MAX;
  for (const char *line = builder->text; *line != '\0'; line = next_line(line)) {
    const size_t spaces = strspn(line, " ");
    if (line + spaces < line_end(line) && spaces < indentation) {
      indentation = spaces;
    }
  }
  for (const char *line = builder->text; *line != '\0'; line = next_line(line)) {
    const char *end = line_end(line);
    while (end > line && end[-1] == ' ') {
      end--;
    }
    for (const char *at = end > line ? line + indentation : end; at < end;) {
      add_character(builder, &at);
    }
    if (builder->grid->count > 0) {
      end_row(builder);
    }
  }
}

typedef enum {
  TOKEN_END,
  TOKEN_LINE_END,
  TOKEN_SEPARATOR, /* The token is a comma or a semicolon. */
  TOKEN_OPEN,      /* The token is an opening brace or square bracket. */
  TOKEN_CLOSE,
  TOKEN_WORD,     /* The token is a number, or any other characters that stand together. */
  TOKEN_STRING,   /* The token is what stands between two single or two double quotes. */
  TOKEN_UNCLOSED, /* The token follows a quote that its line does not close. */
} TokenKind;

typedef struct {
  TokenKind kind;
  const char *start;
  int length;
} Token;

static bool starts_comment(const char *at) {
  return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

/* Skips spaces and comments in the style of C. */
static const char *skip_blanks(const char *at) {
  for (at += strspn(at, " "); starts_comment(at); at += strspn(at, " ")) {
    const char *end = at + 2;
    while (at[1] == '*' && *end != '\0' && !string_starts_with(end, "*/")) {
      end++;
    }
    if (at[1] == '/') {
      at = line_end(at);
    } else {
      at = *end != '\0' ? end + 2 : end;
    }
  }
  return at;
}

static Token take_string(const char **at) {
  const char quote = **at;
  const char *start = ++*at;
  while (**at != quote && **at != '\n' && **at != '\0') {
    *at += **at == '\\' && (*at)[1] != '\0' && (*at)[1] != '\n' ? 2 : 1;
  }
  const Token token = {**at == quote ? TOKEN_STRING : TOKEN_UNCLOSED, start, (int)(*at - start)};
  *at += token.kind == TOKEN_STRING;
  return token;
}

/* Returns the token at *at, and moves past it. */
static Token take_token(const char **at) {
  const char *start = *at = skip_blanks(*at);
  TokenKind kind = TOKEN_WORD;
  switch (*start) {
  case '\0': return (Token){TOKEN_END, start, 0};
  case '"':
  case '\'': return take_string(at);
  case '\n': kind = TOKEN_LINE_END; break;
  case ',':
  case ';': kind = TOKEN_SEPARATOR; break;
  case '{':
  case '[': kind = TOKEN_OPEN; break;
  case '}':
  case ']': kind = TOKEN_CLOSE; break;
  default: break;
  }
  do {
    ++*at;
  } while (kind == TOKEN_WORD && strchr(" \n,;{}[]\"'", **at) == NULL && !starts_comment(*at));
  return (Token){kind, start, (int)(*at - start)};
}

/* Returns what follows the '=' of a declaration such as "int map[2][3] = {" or "map += \"", or NULL
 * if the text has none. */
static const char *after_declaration(const char *text) {
  enum { FEWEST_LETTERS = 2 };
  int letters = 0;
  for (const char *at = text; *at != '\0'; at++) {
    letters = *at == '\n' ? 0 : letters + is_letter(*at);
    if (*at == '=' && letters >= FEWEST_LETTERS &&
        (strchr(" ]+", at[-1]) != NULL || is_letter(at[-1]))) {
      const char *value = at + 1 + strspn(at + 1, " \n");
      if (*value != '\0' && (strchr("{[\"", *value) != NULL || string_starts_with(value, "L\""))) {
        return value;
      }
    }
  }
  return NULL;
}

/* Returns whether the text starts as an array does: with a string that is a whole item, or with a
 * bracket before a string, a number or a list. */
static bool starts_as_array(const char *at) {
  bool has_opened = false;
  Token token = take_token(&at);
  for (; token.kind == TOKEN_LINE_END || token.kind == TOKEN_OPEN; token = take_token(&at)) {
    has_opened = has_opened || token.kind == TOKEN_OPEN;
  }
  const TokenKind next = take_token(&at).kind;
  if (token.kind == TOKEN_STRING) {
    return next != TOKEN_WORD && next != TOKEN_UNCLOSED;
  }
  return has_opened && token.kind == TOKEN_WORD &&
         (next == TOKEN_SEPARATOR || grid_kind_is_number(grid_kind_of(token.start, token.length)));
}

/* A Census counts what tells the forms apart, with the text taken as tokens. */
typedef struct {
  int strings, short_strings; /* A short string has one character. */
  int crowded_lines;          /* This many lines have several strings or words. */
  int lines, comma_lines;     /* This many lines have any, and this many a comma between two. */
  int numbers, other_words;   /* P, @ and a point, which may stand among numbers, are neither. */
  int separators, brackets;
  int groups;          /* This many opening brackets have a cell as their first item. */
  int longest_lone;    /* A word that has its line to itself has up to this many bytes. */
  int longest_crowded; /* Any other word has up to this many. */
} Census;

static bool is_item(Token token) {
  return token.kind == TOKEN_WORD || token.kind == TOKEN_STRING;
}

static void count_item(Census *census, Token token) {
  if (token.kind == TOKEN_STRING) {
    census->strings++;
    census->short_strings += utf8_skip(token.start, 1) == token.start + token.length;
  } else if (grid_kind_is_number(grid_kind_of(token.start, token.length))) {
    census->numbers++;
  } else if (token.length > 1 || strchr("P@.", *token.start) == NULL) {
    census->other_words++;
  }
}

static Census take_census(const char *at) {
  Census census = {0};
  Token token = {TOKEN_LINE_END, at, 0};
  bool has_opened = false;
  while (token.kind != TOKEN_END) {
    int items = 0;
    int longest = 0;
    bool after_comma = false;
    bool is_listed = false;
    while ((token = take_token(&at)).kind > TOKEN_LINE_END) {
      if (is_item(token)) {
        count_item(&census, token);
        census.groups += has_opened;
        is_listed = is_listed || (after_comma && items > 0);
        items++;
        longest = int_max(longest, token.length);
      }
      census.other_words += token.kind == TOKEN_UNCLOSED;
      census.separators += token.kind == TOKEN_SEPARATOR;
      census.brackets += token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE;
      after_comma = token.kind == TOKEN_SEPARATOR && *token.start == ',';
      has_opened = token.kind == TOKEN_OPEN;
    }
    census.lines += items > 0;
    census.crowded_lines += items > 1;
    census.comma_lines += is_listed;
    int *record = items > 1 ? &census.longest_crowded : &census.longest_lone;
    *record = int_max(*record, longest);
  }
  return census;
}

static GridForm form_of(Census census, bool is_array) {
  if (is_array) {
    const bool quotes_cells = census.short_strings > 0 && census.crowded_lines > 0;
    return census.strings > 0 && !quotes_cells ? GRID_STRINGS : GRID_LIST;
  }
  const bool has_only_numbers =
      census.numbers > 0 && census.other_words + census.strings + census.brackets == 0;
  /* In rows of digits such as "1111" and "1  1", the spaces are cells and part nothing. */
  const bool is_parted = census.separators > 0 || census.longest_lone <= census.longest_crowded;
  const bool has_commas = census.lines > 0 && census.comma_lines == census.lines;
  return (has_only_numbers && is_parted) || has_commas ? GRID_LIST : GRID_CHARACTERS;
}

static bool refuse_stray_text(const Builder *builder, Token token, Error *error) {
  const Phrase rest = phrase("%.*s", (int)strcspn(token.start, "\n"), token.start);
  fail(error,
       token.kind == TOKEN_UNCLOSED ? "the quote before '%s' is not closed on its line"
                                    : "'%s' is no row of the array; keep only the array here",
       user_text_cut(rest.text, SHORT_EXCERPT).text);
  return blame(builder, token.start, error);
}

/* Adds the characters of a string as a row. Its "\n" ends the row early. */
static void add_string(Builder *builder, Token token) {
  const char *end = token.start + token.length;
  for (const char *at = token.start; at < end;) {
    if (string_starts_with(at, "\\n")) {
      at += 2;
      builder->row += at < end;
      builder->column = 0;
    } else {
      at += *at == '\\';
      add_character(builder, &at);
    }
  }
  end_row(builder);
}

/* Reads each string as a row. Other words may share a line with a string, as in `map += "#.#";`. */
static bool read_strings(Builder *builder, const char *at, Error *error) {
  Token word = {TOKEN_END, at, 0};
  bool has_string = false;
  for (Token token = {TOKEN_LINE_END, at, 0}; token.kind != TOKEN_END;) {
    token = take_token(&at);
    if (token.kind == TOKEN_UNCLOSED) {
      return refuse_stray_text(builder, token, error);
    }
    if (token.kind == TOKEN_STRING) {
      add_string(builder, token);
      has_string = true;
    } else if (token.kind == TOKEN_WORD && word.kind == TOKEN_END &&
               !string_starts_with(token.start, "NULL")) {
      word = token;
    } else if (token.kind <= TOKEN_LINE_END) {
      if (word.kind == TOKEN_WORD && !has_string) {
        return refuse_stray_text(builder, word, error);
      }
      word.kind = TOKEN_END;
      has_string = false;
    }
  }
  return true;
}

static bool read_list(Builder *builder, const char *at, Census census, Error *error) {
  int depth = 0;
  bool has_ended = false; /* The array's last brace and its semicolon have come. */
  bool has_cell = false;  /* A cell has come since the line's start or its last separator. */
  for (Token token; (token = take_token(&at)).kind != TOKEN_END;) {
    if (token.kind == TOKEN_UNCLOSED || (is_item(token) && has_ended)) {
      return refuse_stray_text(builder, token, error);
    }
    const bool is_blank_cell = token.kind == TOKEN_SEPARATOR && !has_cell && census.brackets == 0;
    if (is_item(token) || is_blank_cell) {
      add_cell(builder, token.start, is_blank_cell ? 0 : token.length);
    }
    const bool ends_row =
        token.kind == TOKEN_CLOSE || (token.kind == TOKEN_LINE_END && census.groups < 2);
    if (ends_row && builder->column > 0) {
      end_row(builder);
    }
    depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
    has_ended = has_ended || (census.groups > 0 && depth == 0 && token.kind == TOKEN_SEPARATOR &&
                              *token.start == ';');
    has_cell = is_item(token);
  }
  return true;
}

/* Refuses numbers that are parted by spaces, if a short row has a wider gap than any full row. A
 * spreadsheet's blank cells come out like that, and would shift the rest of their row. */
static bool check_gaps(const Builder *builder, Error *error) {
  const Grid *grid = builder->grid;
  int widest_in_full = 0;
  int widest_in_short = 0;
  const GridCell *suspect = NULL;
  for (int end = grid->count; end > 0; end -= grid->cells[end - 1].column + 1) {
    const GridCell *last = &grid->cells[end - 1];
    for (const GridCell *cell = last; cell->column > 0; cell--) {
      const int gap = cell->offset - (cell[-1].offset + cell[-1].length);
      if (last->column + 1 == grid->columns) {
        widest_in_full = int_max(widest_in_full, gap);
      } else if (gap >= widest_in_short) {
        widest_in_short = gap;
        suspect = cell;
      }
    }
  }
  if (suspect == NULL || widest_in_short <= widest_in_full) {
    return true;
  }
  fail(error, "this row is short and has a wide gap, so its columns are unclear; write 0 in each "
              "empty cell");
  return blame(builder, builder->text + suspect->offset, error);
}

bool grid_parse(Grid *grid, const char *text, Error *error) {
  const char *value = after_declaration(text);
  const char *start = value != NULL ? value : text;
  const Census census = take_census(start);
  *grid = (Grid){.is_array = value != NULL || starts_as_array(text)};
  grid->form = form_of(census, grid->is_array);
  Builder builder = {grid, .text = text};
  switch (grid->form) {
  case GRID_STRINGS: return read_strings(&builder, start, error);
  case GRID_LIST:
    return read_list(&builder, start, census, error) &&
           (census.separators > 0 || check_gaps(&builder, error));
  default: read_characters(&builder); return true;
  }
}

void grid_free(Grid *grid) {
  free(grid->cells);
  *grid = (Grid){0};
}
