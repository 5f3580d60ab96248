/* Strings and their characters. All are UTF-8. The short kinds go by value; a Text grows and must
 * be freed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __clang__
#define PRINTF_LIKE(index) __attribute__((format(printf, (index), (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, (index), (index) + 1)))
#endif

enum { MAX_USER_TEXT = 200 };

/* A sentence in the program's own words. A longer one is cut, so shorten a user's text first. */
typedef struct {
  char text[512];
} Phrase;

/* A user's title, caption or name, of up to MAX_USER_TEXT characters. */
typedef struct {
  char text[MAX_USER_TEXT * 4 + 1];
} UserText;

/* Starts out zeroed. After the first addition, `data` is terminated. */
typedef struct {
  char *data;
  size_t length;
  size_t capacity;
} Text;

typedef enum {
  ERROR_UNUSABLE,   /* A file or the display cannot be used. */
  ERROR_AT_LINE,    /* A mistake in a file. The text starts with "file:line: ". */
  ERROR_USAGE,      /* A mistake on the command line. */
  ERROR_LAW_BROKEN, /* A method was checked, and failed. */
} ErrorKind;

/* Why something failed, in words for the user. It has room for the longest path. */
typedef struct {
  ErrorKind kind;
  int line; /* Of an ERROR_AT_LINE. */
  char text[4608];
} Error;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);
PRINTF_LIKE(2) void phrase_add(Phrase *target, const char *format, ...);

/* The text's first `characters` characters, at most MAX_USER_TEXT. */
UserText user_text_cut(const char *text, int characters);
UserText user_text_of(const char *text);

/* Sets an ERROR_UNUSABLE, whose old text may be an argument, and returns false. */
PRINTF_LIKE(2) bool fail(Error *error, const char *format, ...);
/* Each gives an error that is set already its kind, and returns false. */
bool blame_line(Error *error, const char *file_name, int line);
bool blame_usage(Error *error);
/* fail and blame_usage in one. */
#define FAIL_USAGE(error, ...) (fail((error), __VA_ARGS__) || blame_usage(error))

void text_add_bytes(Text *text, const void *bytes, size_t count);
void text_add(Text *text, const char *string);
PRINTF_LIKE(2) void text_addf(Text *text, const char *format, ...);
/* Adds bytes that nobody has vouched for, so that a terminal shows them and obeys none. Line ends
 * and tabs stay, and a carriage return before a line end is dropped. Each byte of any other control
 * character, or of no character, is written as in C: \x1B. */
void text_add_printable(Text *text, const char *bytes, size_t count);
/* Returns a whole string in that form. Free the text. */
Text text_printable(const char *string);
const char *text_string(const Text *text);
bool text_equal(const Text *a, const Text *b);
/* Never 0. */
uint64_t text_hash(const Text *text);
void text_free(Text *text);

bool string_equal(const char *a, const char *b);
bool string_starts_with(const char *string, const char *prefix);

enum { UTF8_INVALID = 0xFFFD };

/* One character as a string. */
typedef struct {
  char text[5];
} Utf8Character;

/* The character at *cursor, which moves past it. A malformed byte gives UTF8_INVALID. */
uint32_t utf8_next(const char **cursor);
Utf8Character utf8_encode(uint32_t character);

int utf8_length(const char *string);
/* The place after that many characters, or the string's end. */
const char *utf8_skip(const char *string, int characters);
/* How many of the bytes, from the first on, are well formed. */
size_t utf8_valid_size(const char *bytes, size_t count);

/* Ignores letter case, the same in every locale. */
bool utf8_equal_folded(const char *a, const char *b);
