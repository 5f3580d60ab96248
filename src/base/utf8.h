/* The characters of a string, through utf8proc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
