/* Splits a text into [section] headers and "key = value" lines. Scene files, lecture files and the
 * text that hitstep stores in a PNG all have this syntax. The parser also accepts "key: value",
 * quotes around a key or a value, and comments after '#' or ';' or in the style of C. Within a
 * value, a '#' or ';' starts a comment only after a space or after the closing quote.
 *
 * The lines under [map] are the rows of a tile map, and are kept just as they are. */
#pragma once

#include "base/text.h"

/* A scene file or a lecture file may have this many bytes. The parser leaves the check to its
 * caller. */
enum { MAX_FILE_SIZE = 1 << 20 };

/* An IniItem is one section header or one "key = value" line. Its strings belong to the Ini. The
 * key and the value have lost the spaces and quotes around them. */
typedef struct {
  int line;        /* The item is on this line of the text, counted from 1. */
  bool is_section; /* The item is a section header. */
  const char *key; /* A header's key is its first word: "body" in [body player]. */
  /* A header's value is the rest of it: "player" in [body player], and "" in [body]. */
  const char *value;
  /* This text follows the '#' or ';' after the value, or is "". The comment after a header, or
   * after a value that is all in quotes, is not kept. */
  const char *comment;
  char comment_mark; /* That comment starts with this character. It is 0 if none was kept. */
  /* The value is free text, because the key is `title`, `caption` or, outside [walls], `text`.
   * There a '#' or ';' starts a comment only if a space or the line's end follows it too, and C
   * comments are part of the text. */
  bool is_prose;
  /* The value began with a string in quotes. If more text follows that string, the quotes stay in
   * `value`. */
  bool is_quoted;
  /* The value stands in these bytes of its line, with any quotes. A header has no such span. */
  int value_start, value_end;
  /* The header [map] has all its lines here, up to the next header. Any other item has NULL. */
  const char *rows;
} IniItem;

/* An Ini holds a parsed text. */
typedef struct {
  const char *file_name; /* Messages name the file by this string, which is borrowed. */
  /* The items are in the text's order. If there are any, the first is a header. */
  IniItem *items;
  int count;    /* There are this many items. */
  Text storage; /* The items' strings point into this copy of the text. */
  /* The first block comment that never ends starts on this line. It is 0 if there is none. Such a
   * comment is no error, and is taken to end with its line. */
  int unclosed_comment;
  /* The last "#if 0" is on this line. It is 0 if there is none. Such a line is only a comment and
   * hides no other line, so the caller may want to warn of it. */
  int if_zero;
  /* Comments under [walls] that look like the rows of a map start on this line. It is 0 if there
   * are none. */
  int stray_rows;
  bool in_walls; /* The parser notes here, for its own use, that it is in [walls]. */
} Ini;

/* Parses a file that a person wrote. Its `count` bytes may be UTF-8, UTF-16 or Windows-1252, and
 * must be followed by a '\0'. At the first mistake it returns false and sets `error`, and `ini`
 * keeps any items that were parsed by then. Call ini_free whatever the result. */
bool ini_parse(Ini *ini, const char *file_name, const char *bytes, size_t count, Error *error);

/* Parses a text that hitstep itself wrote, such as the one in a PNG. It differs from ini_parse only
 * in that it knows no C comments, because a stored name may start like one. Call ini_free whatever
 * the result. */
bool ini_parse_stored(Ini *ini, const char *file_name, const char *bytes, size_t count,
                      Error *error);

void ini_free(Ini *ini);

/* Puts "file:line: " before the message that `error` already has. Always returns false. */
bool ini_blame(const Ini *ini, int line, Error *error);

/* Returns the index of the first header after the item at index `section`, or ini->count if there
 * is none. The section's lines are the items between those two indexes. */
int ini_section_end(const Ini *ini, int section);

/* Returns the index of the first header whose key is `name` in any letter case, or -1. */
int ini_find_section(const Ini *ini, const char *name);

/* Returns the first item with this key under the header at index `section`, or NULL if there is
 * none. The key is matched as vocabulary_find matches a word. A `section` of -1 gives NULL. */
const IniItem *ini_find_item(const Ini *ini, int section, const char *key);

/* Returns whether any line of a plain text starts like a header, such as [scene]. A line such as
 * [1, 0, 1] does not. */
bool ini_has_section(const char *text);

/* An IniWord has room for a user's title, caption or name with quotes around it. */
typedef struct {
  char text[sizeof(UserText) + 2];
} IniWord;

/* Returns `text` as it must be written in a key, a value or a section's name to read back the same.
 * It is put in double quotes if it is empty or has anything that the parser might take for syntax,
 * and each double quote inside is then doubled. Spaces at its ends do not read back, even in
 * quotes. `text` may have up to MAX_USER_TEXT characters. */
IniWord ini_quoted(const char *text);
