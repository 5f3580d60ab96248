/* Strings: a Phrase is a short one passed by value, a Text a long one that grows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, (index), (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, (index), (index) + 1)))
#endif

/* Longer than any system's longest path, so a path that was cut short is refused, not used. */
typedef struct {
  char text[4608];
} Phrase;

/* Why something failed, in words for the user. */
typedef Phrase Error;

/* Starts out zeroed. After the first addition, `data` is terminated. */
typedef struct {
  char *data;
  size_t length;
  size_t capacity;
} Text;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);
PRINTF_LIKE(2) void phrase_add(Phrase *target, const char *format, ...);

/* Sets the error, which may itself be an argument, and returns false. */
PRINTF_LIKE(2) bool fail(Error *error, const char *format, ...);

void text_add_bytes(Text *text, const void *bytes, size_t count);
void text_add(Text *text, const char *string);
PRINTF_LIKE(2) void text_addf(Text *text, const char *format, ...);
const char *text_string(const Text *text);
bool text_equal(const Text *a, const Text *b);
void text_free(Text *text);

bool string_equal(const char *a, const char *b);
bool string_starts_with(const char *string, const char *prefix);
