#include "formats/syntax/ini.h"

#include "base/excerpt.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/vocabulary.h"
#include "formats/syntax/decode.h"

#include <stdlib.h>
#include <string.h>

enum {
  /* After this many quotes that never close, the rest of a line is not searched for more. */
  MOST_UNCLOSED_QUOTES = 8,
  /* A key of this many bytes or more is too long to be `title`, `caption` or `text`. */
  PROSE_KEY_SIZE = 40,
};

/* CComments follows the comments in the style of C from line to line. hitstep never writes any. */
typedef struct {
  const char *last_close; /* The text's last block comment closes here. It is NULL if none does. */
  bool in_block;          /* A block comment is open. */
  bool unclosed; /* The latest comment opened a block that never ends, so it ends with its line. */
} CComments;

static CComments c_comments_begin(const char *text) {
  CComments comments = {0};
  for (const char *at = text; *at != '\0'; at++) {
    if (at[0] == '*' && at[1] == '/') {
      comments.last_close = at;
    }
  }
  return comments;
}

static bool c_comment_starts(const char *at) {
  return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

/* Turns the comment that starts at `at`, or the block that is open there, into spaces as far as it
 * lies in this line. Returns a pointer to what follows it. */
static char *c_comment_blank(CComments *comments, char *at) {
  char *end = at;
  if (!comments->in_block) {
    end += 2;
    comments->in_block =
        at[1] == '*' && comments->last_close != NULL && comments->last_close >= end;
    comments->unclosed = at[1] == '*' && !comments->in_block;
  }
  while (*end != '\0' && !(comments->in_block && end[0] == '*' && end[1] == '/')) {
    end++;
  }
  if (*end != '\0') {
    end += 2;
    comments->in_block = false;
  }
  memset(at, ' ', (size_t)(end - at));
  return end;
}

typedef struct {
  const char *open, *close;
} Quotes;

static const Quotes QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};

static char *skip_spaces(char *text) {
  return text + strspn(text, " ");
}

/* Cuts off the spaces at the end, and returns a pointer past those at the start. */
static char *trimmed(char *text) {
  size_t length = strlen(text);
  while (length > 0 && text[length - 1] == ' ') {
    text[--length] = '\0';
  }
  return skip_spaces(text);
}

static bool is_comment_mark(char character) {
  return character == '#' || character == ';';
}

static const Quotes *quotes_at(const char *text) {
  for (int i = 0; i < COUNT_OF(QUOTES); i++) {
    if (string_starts_with(text, QUOTES[i].open)) {
      return &QUOTES[i];
    }
  }
  return NULL;
}

/* Returns a pointer to just after the quoted string that starts at `text`, or NULL if there is no
 * such string. Inside it, a doubled closing quote stands for one quote. */
static char *after_quoted(char *text) {
  const Quotes *quotes = quotes_at(text);
  if (quotes == NULL) {
    return NULL;
  }
  const size_t width = strlen(quotes->close);
  char *close = strstr(text + strlen(quotes->open), quotes->close);
  while (close != NULL && string_starts_with(close + width, quotes->close)) {
    close = strstr(close + 2 * width, quotes->close);
  }
  return close != NULL ? close + width : NULL;
}

/* Trims the text in place, and takes off quotes that enclose the whole of it. */
static char *unquoted(char *text) {
  text = trimmed(text);
  const char *end = after_quoted(text);
  if (end == NULL || *end != '\0') {
    return text;
  }
  const Quotes *quotes = quotes_at(text);
  const size_t width = strlen(quotes->close);
  char *to = text;
  for (const char *from = text + strlen(quotes->open); from < end - width;) {
    const bool doubled = string_starts_with(from, quotes->close);
    const size_t count = doubled ? width : 1;
    memmove(to, from, count);
    to += count;
    from += doubled ? 2 * width : 1;
  }
  *to = '\0';
  return trimmed(text);
}

/* Returns the first of the characters `marks` that is outside quotes and before any comment. If
 * there is none, returns the comment's start or the text's end. A comment starts at a '#' or ';'
 * after a space. Prose may hold "#1", so with `prose` the mark needs a space after it too. */
static char *find_outside_quotes(char *text, const char *marks, bool prose) {
  /* Each quote that never closes costs a search to the end of the line. Without a limit, the time
   * would grow with the square of the line's length. */
  int unclosed = 0;
  char *at = text;
  while (*at != '\0' && strchr(marks, *at) == NULL) {
    const bool spaced = at > text && at[-1] == ' ';
    if (spaced && is_comment_mark(*at) && (!prose || at[1] == ' ' || at[1] == '\0')) {
      break;
    }
    const bool opens =
        (spaced || at == text) && unclosed < MOST_UNCLOSED_QUOTES && quotes_at(at) != NULL;
    char *after = opens ? after_quoted(at) : NULL;
    if (opens && after == NULL) {
      unclosed++;
    }
    at = after != NULL ? after : at + 1;
  }
  return at;
}

/* Splits `text`, which follows the separator in `line`, into the item's value and its comment. */
static void take_value(const char *line, char *text, IniItem *item) {
  char *after = after_quoted(skip_spaces(text));
  if (after != NULL && is_comment_mark(*skip_spaces(after))) {
    *after = '\0';
  }
  char *end = find_outside_quotes(text, "", item->is_prose);
  item->comment_mark = *end;
  item->comment = *end != '\0' ? end + 1 : "";
  item->is_quoted = after != NULL;
  *end = '\0';
  text = trimmed(text);
  item->value_start += (int)(text - line);
  item->value_end = item->value_start + (int)strlen(text);
  item->value = unquoted(text);
}

static bool parse_section(char *line, IniItem *item, Error *error) {
  char *close = find_outside_quotes(line + 1, "]", true);
  if (*close != ']') {
    return fail(error, "a section's name needs a ']' at its end");
  }
  const char *rest = skip_spaces(close + 1);
  if (*rest != '\0' && !is_comment_mark(*rest)) {
    return fail(error, "'%s' needs a line of its own after the section's name",
                user_text_cut(rest, SHORT_EXCERPT).text);
  }
  *close = '\0';
  char *name = trimmed(line + 1);
  char *space = name + strcspn(name, " :");
  item->is_section = true;
  item->key = name;
  item->value = *space != '\0' ? unquoted(space + 1) : "";
  *space = '\0';
  return true;
}

/* Returns whether the key takes free text. Under [walls], "text" is only the name of a wall. */
static bool is_prose(const char *key, bool of_walls) {
  return (!of_walls && utf8_equal_folded(key, "text")) || utf8_equal_folded(key, "title") ||
         utf8_equal_folded(key, "caption");
}

/* Returns the '=' or ':' between the line's key and its value, or NULL if there is none. */
static char *find_separator(char *line, bool of_walls) {
  char *equals = find_outside_quotes(line, "=", false);
  char *colon = find_outside_quotes(line, ":", false);
  if (*equals != '=') {
    return *colon == ':' ? colon : NULL;
  }
  /* A colon before the '=' is the separator in "title: gap + depth = step" and in "wall: x=1 y=2",
   * as those lines can mean nothing else. */
  Phrase before_colon =
      phrase("%.*s", colon - line < PROSE_KEY_SIZE ? (int)(colon - line) : 0, line);
  const bool colon_separates = *colon == ':' && colon < equals &&
                               (is_prose(trimmed(before_colon.text), of_walls) ||
                                *find_outside_quotes(equals + 1, "=", false) == '=');
  return colon_separates ? colon : equals;
}

/* Returns whether the line could be a row of a map: it is long enough, and has no word. */
static bool looks_like_row(const char *line) {
  enum { FEWEST_CELLS = 3 };
  for (const char *at = line; *at != '\0'; at++) {
    if (is_letter(at[0]) && at[1] >= 'a' && at[1] <= 'z' && at[0] != at[1]) {
      return false;
    }
  }
  return strlen(line) >= FEWEST_CELLS;
}

static bool parse_entry(char *line, bool of_walls, IniItem *item, Error *error) {
  char *separator = find_separator(line, of_walls);
  if (string_starts_with(line, "{\\rtf")) {
    return fail(error, "this is rich text; save the file as plain text");
  }
  if (separator == NULL && strchr(find_outside_quotes(line, "", false), '=') != NULL) {
    return fail(error, "a comment starts before the '='; put a name with '#' or ';' in quotes");
  }
  if (separator == NULL) {
    return fail(error, "'%s' is neither 'key = value' nor a [section]%s",
                user_text_cut(line, SHORT_EXCERPT).text,
                looks_like_row(line) ? "; rows of tiles belong under [map]" : "");
  }
  *separator = '\0';
  item->key = unquoted(line);
  item->is_prose = is_prose(item->key, of_walls);
  take_value(line, separator + 1, item);
  return item->key[0] != '\0' || fail(error, "a name is missing before the '='");
}

/* Returns the part of the line in which a C comment may start, or NULL if there is none. That part
 * follows a section's header, or is any value that is not prose. */
static char *commentable_part(char *line, bool of_walls) {
  char *mark =
      *line == '[' ? find_outside_quotes(line + 1, "]", true) : find_separator(line, of_walls);
  if (mark == NULL || *mark == '\0') {
    return NULL;
  }
  Phrase key = phrase("%.*s", mark - line < PROSE_KEY_SIZE ? (int)(mark - line) : 0, line);
  return is_prose(unquoted(key.text), of_walls) ? NULL : mark + 1;
}

/* Turns the line's C comments into spaces. */
static void blank_c_comments(CComments *comments, char *line, bool of_walls) {
  char *at = skip_spaces(line);
  while (*at != '\0' && (comments->in_block || c_comment_starts(at))) {
    at = skip_spaces(c_comment_blank(comments, at));
  }
  at = is_comment_mark(*at) ? NULL : commentable_part(at, of_walls);
  while (at != NULL && *(at = find_outside_quotes(at, "/", false)) == '/') {
    /* A slash after a letter or a point is part of a path. */
    const bool starts = c_comment_starts(at) && strchr(" ,;)]}0123456789", at[-1]) != NULL;
    if (starts) {
      at = c_comment_blank(comments, at);
    } else {
      at++;
    }
  }
}

static bool parse_line(Ini *ini, char *line, int number, Error *error) {
  const int indentation = (int)strspn(line, " ");
  line = trimmed(line);
  if (string_starts_with(line, "#if 0")) {
    ini->if_zero = number;
  }
  if (*line == '\0' || is_comment_mark(*line)) {
    return true;
  }
  IniItem item = {.line = number, .comment = "", .value_start = indentation};
  bool parsed = false;
  if (*line == '[') {
    parsed = parse_section(line, &item, error);
  } else {
    parsed = parse_entry(line, ini->in_walls, &item, error);
  }
  if (!parsed) {
    return false;
  }
  if (ini->count == 0 && !item.is_section) {
    return fail(error, "'%s' comes before any [section]",
                user_text_cut(item.key, SHORT_EXCERPT).text);
  }
  if (item.is_section) {
    ini->in_walls = utf8_equal_folded(item.key, "walls");
  }
  APPEND(ini->items, ini->count, item);
  return true;
}

static int count_lines(const char *text) {
  int lines = 1;
  for (; *text != '\0'; text++) {
    if (*text == '\n') {
      lines++;
    }
  }
  return lines;
}

static bool refuse_encoding(const Ini *ini, const char *bytes, size_t count, Error *error) {
  const int stray = decode_line_of_stray_byte(bytes, count);
  if (stray > 0 && !decode_has_control_byte(bytes, count)) {
    fail(error, "this line is not UTF-8, and the file is not Windows-1252; save it as UTF-8");
    return ini_blame(ini, stray, error);
  }
  fail(error, "this is not plain text; save the file as text in UTF-8");
  return ini_blame(ini, count_lines(ini->storage.data), error);
}

static bool starts_like_header(const char *line) {
  line += strspn(line, " ");
  if (*line != '[') {
    return false;
  }
  line += 1 + strspn(line + 1, " ");
  return is_letter(line[0]) && is_letter(line[1]);
}

bool ini_has_section(const char *text) {
  for (const char *line = text; line != NULL; line = strchr(line, '\n')) {
    line += *line == '\n';
    if (starts_like_header(line)) {
      return true;
    }
  }
  return false;
}

/* Gives a [map] header the lines from `line` on as its rows, and adds their count to *number.
 * Returns the line of the next header, or NULL if the text ends first. */
static char *take_rows(IniItem *header, char *line, int *number) {
  header->rows = line != NULL && !starts_like_header(line) ? line : "";
  while (line != NULL && !starts_like_header(line)) {
    char *end = strchr(line, '\n');
    ++*number;
    line = end != NULL ? end + 1 : NULL;
    if (line != NULL && starts_like_header(line)) {
      *end = '\0';
    }
  }
  return line;
}

/* A RowWatch follows a run of comment lines under [walls] that could each be a row of a map. */
typedef struct {
  int count;
  bool has_air; /* One of them has a point, or two spaces between two other characters. */
} RowWatch;

static void watch_for_rows(Ini *ini, RowWatch *watch, char *line, int number) {
  line = trimmed(line);
  if (!ini->in_walls || !is_comment_mark(*line) || !looks_like_row(line)) {
    *watch = (RowWatch){0};
    return;
  }
  watch->count++;
  watch->has_air = watch->has_air || strchr(line, '.') != NULL || strstr(line, "  ") != NULL;
  if (watch->count > 1 && watch->has_air && ini->stray_rows == 0) {
    ini->stray_rows = number - watch->count + 1;
  }
}

static bool parse(Ini *ini, const char *bytes, size_t count, bool has_c_comments, Error *error) {
  if (!decode_text(bytes, count, &ini->storage)) {
    return refuse_encoding(ini, bytes, count, error);
  }
  char *line = ini->storage.data;
  CComments comments = c_comments_begin(line);
  RowWatch watch = {0};
  for (int number = 1; line != NULL; number++) {
    char *end = strchr(line, '\n');
    if (end != NULL) {
      *end++ = '\0';
    }
    if (has_c_comments) {
      blank_c_comments(&comments, line, ini->in_walls);
    }
    if (comments.unclosed && ini->unclosed_comment == 0) {
      ini->unclosed_comment = number;
    }
    watch_for_rows(ini, &watch, line, number);
    if (!parse_line(ini, line, number, error)) {
      return ini_blame(ini, number, error);
    }
    IniItem *last = ini->count > 0 ? &ini->items[ini->count - 1] : NULL;
    const bool begins_map = last != NULL && last->line == number && last->is_section &&
                            utf8_equal_folded(last->key, "map");
    line = begins_map ? take_rows(last, end, &number) : end;
  }
  return true;
}

bool ini_parse(Ini *ini, const char *file_name, const char *bytes, size_t count, Error *error) {
  *ini = (Ini){.file_name = file_name};
  return parse(ini, bytes, count, true, error);
}

bool ini_parse_stored(Ini *ini, const char *file_name, const char *bytes, size_t count,
                      Error *error) {
  *ini = (Ini){.file_name = file_name};
  return parse(ini, bytes, count, false, error);
}

void ini_free(Ini *ini) {
  free(ini->items);
  text_free(&ini->storage);
  *ini = (Ini){0};
}

bool ini_blame(const Ini *ini, int line, Error *error) {
  return blame_line(error, ini->file_name, line);
}

int ini_section_end(const Ini *ini, int section) {
  int end = section + 1;
  while (end < ini->count && !ini->items[end].is_section) {
    end++;
  }
  return end;
}

int ini_find_section(const Ini *ini, const char *name) {
  for (int i = 0; i < ini->count; i++) {
    if (ini->items[i].is_section && utf8_equal_folded(ini->items[i].key, name)) {
      return i;
    }
  }
  return -1;
}

const IniItem *ini_find_item(const Ini *ini, int section, const char *key) {
  const Vocabulary wanted = {&key, sizeof key, 1};
  for (int i = section + 1; section >= 0 && i < ini->count && !ini->items[i].is_section; i++) {
    if (vocabulary_find(wanted, ini->items[i].key) == 0) {
      return &ini->items[i];
    }
  }
  return NULL;
}

IniWord ini_quoted(const char *text) {
  bool plain = text[0] != '\0' && strpbrk(text, "#;=:[]") == NULL;
  for (const char *at = text; plain && *at != '\0'; at++) {
    plain = !c_comment_starts(at) && (quotes_at(at) == NULL || (at > text && at[-1] != ' '));
  }
  IniWord word = {0};
  if (plain) {
    memcpy(word.text, text, strlen(text) + 1);
    return word;
  }
  char *end = word.text;
  *end++ = '"';
  for (; *text != '\0'; text++) {
    if (*text == '"') {
      *end++ = '"';
    }
    *end++ = *text;
  }
  *end = '"';
  return word;
}
