/* This module has the program's strings and its error messages. Every string is UTF-8, and a
 * "character" is one Unicode code point, which takes 1 to 4 bytes. A Phrase, a UserText and an
 * Error have a fixed size, are copied by value and need no freeing. A Text grows on the heap, and
 * must be freed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* PRINTF_LIKE has the compiler check a function's arguments as it checks those of printf. `index`
 * says which parameter is the format, counting from 1. */
#ifdef __clang__
#define PRINTF_LIKE(index) __attribute__((format(printf, (index), (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, (index), (index) + 1)))
#endif

/* A UserText holds at most this many characters. */
enum { MAX_USER_TEXT = 200 };

/* A Phrase holds a few words or a sentence that the program has composed. Whatever does not fit is
 * cut off between two characters. A whole UserText may not fit, so shorten a user's text with
 * user_text_cut before you put it into a Phrase, or the words after it may be lost. */
typedef struct {
  char text[512];
} Phrase;

/* A UserText holds a title, caption or name that the user wrote. */
typedef struct {
  char text[MAX_USER_TEXT * 4 + 1];
} UserText;

/* A Text is a string, or any other bytes, that can grow to any length. Start with a zeroed one,
 * which is empty, and release it with text_free. An addition may move the contents, so what is
 * added must not point into the same Text. If memory runs out, the program exits. */
typedef struct {
  char *data;      /* `data` is NULL until the first addition, and then ends in a zero byte. */
  size_t length;   /* The length is in bytes, and does not count the final zero byte. */
  size_t capacity; /* This many bytes are allocated. */
} Text;

/* The kind of an error decides the program's exit status: 2 for ERROR_USAGE, 3 for
 * ERROR_LAW_BROKEN, and otherwise 1. The message is printed after "hitstep: ", except that of an
 * ERROR_AT_LINE. */
typedef enum {
  ERROR_UNUSABLE,   /* Any failure not listed below has this kind, as an unreadable file does. */
  ERROR_AT_LINE,    /* A file has a mistake in it. The message starts with "file:line: ". */
  ERROR_USAGE,      /* The command line has a mistake in it. */
  ERROR_LAW_BROKEN, /* `hitstep check` tested a collision method, and the method failed. */
} ErrorKind;

/* An Error says why something failed, in words for the user. A function that takes a pointer to one
 * fills it in when it fails. */
typedef struct {
  ErrorKind kind;
  int line;        /* An ERROR_AT_LINE is on this line of its file, counting from 1. */
  char text[4608]; /* The message has room for the longest path and a sentence about it. */
} Error;

/* Formats its arguments as printf does, and returns the result. */
PRINTF_LIKE(1) Phrase phrase(const char *format, ...);

/* Formats its arguments as printf does, and adds the result to the end of *target. No argument may
 * point into *target. */
PRINTF_LIKE(2) void phrase_add(Phrase *target, const char *format, ...);

/* Returns the first `characters` characters of the text, or all of it if it is shorter.
 * `characters` must not be more than MAX_USER_TEXT. */
UserText user_text_cut(const char *text, int characters);

/* Returns a copy of the text, cut off after MAX_USER_TEXT characters. */
UserText user_text_of(const char *text);

/* Sets *error to an ERROR_UNUSABLE with a message that is formatted as by printf. The error's old
 * text may be one of the arguments. Always returns false, so that a function can end with
 * `return fail(error, ...);`. */
PRINTF_LIKE(2) bool fail(Error *error, const char *format, ...);

/* Turns an error that is already set into an ERROR_AT_LINE, and puts "file_name:line: " before its
 * message. Always returns false. */
bool blame_line(Error *error, const char *file_name, int line);

/* Turns an error that is already set into an ERROR_USAGE. Always returns false. */
bool blame_usage(Error *error);

/* FAIL_USAGE sets *error to an ERROR_USAGE with a message that is formatted as by printf. Its value
 * is always false. */
#define FAIL_USAGE(error, ...) (fail((error), __VA_ARGS__) || blame_usage(error))

/* Adds `count` bytes to the end of the text. They may include zero bytes. */
void text_add_bytes(Text *text, const void *bytes, size_t count);

/* Adds a string to the end of the text. */
void text_add(Text *text, const char *string);

/* Formats its arguments as printf does, and adds the result to the end of the text. */
PRINTF_LIKE(2) void text_addf(Text *text, const char *format, ...);

/* Adds untrusted bytes in a form that a terminal shows, and cannot take for a command. Newlines and
 * tabs are kept, and a carriage return before a newline is dropped. Other control characters, the
 * characters that embed, override or isolate a direction of writing, and malformed bytes are
 * written byte by byte as C escapes, such as \x1B. */
void text_add_printable(Text *text, const char *bytes, size_t count);

/* Returns a new Text that holds the string as text_add_printable writes it. The caller frees it. */
Text text_printable(const char *string);

/* Returns the contents as a string, which is "" rather than NULL for an empty Text. The string is
 * valid until the Text is changed or freed. */
const char *text_string(const Text *text);

/* Returns whether the two hold the same bytes. */
bool text_equal(const Text *a, const Text *b);

/* Returns a hash of the contents. The hash is never 0, so a caller can use 0 for "no text". */
uint64_t text_hash(const Text *text);

/* Frees the contents, and leaves an empty Text that can be used again. */
void text_free(Text *text);

bool string_equal(const char *a, const char *b);
bool string_starts_with(const char *string, const char *prefix);

/* Returns whether a line that ended just before `at` would break a number in two, such as -46.33.
 * `at` must point into the string `text`, after its first byte. */
bool string_splits_number(const char *text, const char *at);

/* Unicode's replacement character stands for a byte that is not valid UTF-8. */
enum { UTF8_INVALID = 0xFFFD };

/* A Utf8Character holds one character as a string. */
typedef struct {
  char text[5];
} Utf8Character;

/* Returns the character at *cursor, and moves *cursor past it. A malformed byte gives UTF8_INVALID,
 * and the cursor moves on by one byte. The caller must stop at the string's end. */
uint32_t utf8_next(const char **cursor);

/* Returns the UTF-8 bytes of a code point. A number above 0x10FFFF gives "". A surrogate is encoded
 * like any other number, although the result is not valid UTF-8. */
Utf8Character utf8_encode(uint32_t character);

/* Returns the number of characters in the string. A malformed byte counts as one. */
int utf8_length(const char *string);

/* Returns a pointer to what follows the first `characters` characters, or to the string's end if
 * the string is shorter. */
const char *utf8_skip(const char *string, int characters);

/* Returns how many bytes come before the first malformed or incomplete character. That is `count`
 * if all of them are valid UTF-8. */
size_t utf8_valid_size(const char *bytes, size_t count);

/* Returns whether two strings are equal when letter case is ignored, in any script. Characters are
 * compared one to one, so a German sharp s does not equal "ss". The result is the same in every
 * locale. */
bool utf8_equal_folded(const char *a, const char *b);
