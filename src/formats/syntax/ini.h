/* The one reader of sections, keys and values, for every kind of file. docs/scenes.md lists the
 * forms that it takes. */
#pragma once

#include "base/text.h"

enum { MAX_FILE_SIZE = 1 << 20 };

typedef struct {
  int line;
  bool is_section;
  const char *key;     /* Of a section: its first word, as in [body player]. */
  const char *value;   /* Of a section: the rest, or "". */
  const char *comment; /* What follows the value's '#' or ';', or "". */
  char comment_mark;   /* That '#' or ';', or 0. */
  bool is_prose, is_quoted;
} IniItem;

typedef struct {
  const char *file_name; /* Borrowed. */
  IniItem *items;        /* The first is a section. */
  int count;
  Text storage;
  int unclosed_comment; /* The line of a block comment with no end, or 0. */
  int if_zero;          /* The last line that says "#if 0", or 0. */
  bool in_walls;        /* While it is parsed. */
} Ini;

/* `bytes` must be terminated. Call ini_free whatever this returns. */
bool ini_parse(Ini *ini, const char *file_name, const char *bytes, size_t count, Error *error);
/* The same for what the program wrote into a picture. There a name may start like a C comment. */
bool ini_parse_stored(Ini *ini, const char *file_name, const char *bytes, size_t count,
                      Error *error);
void ini_free(Ini *ini);

/* Puts "file:line: " before the error, and returns false. */
bool ini_blame(const Ini *ini, int line, Error *error);

/* The number of the item after the last key of the section that starts at item `section`. */
int ini_section_end(const Ini *ini, int section);

/* The first section with this name, or -1. */
int ini_find_section(const Ini *ini, const char *name);

typedef struct {
  char text[sizeof(UserText) + 2];
} IniWord;

/* A label as a key, value or section name that reads back the same: in quotes if it needs them. */
IniWord ini_quoted(const char *text);
