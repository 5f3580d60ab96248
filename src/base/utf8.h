/* UTF-8, the encoding of every string inside the program. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum { UTF8_INVALID = 0xFFFD };

/* The character at *cursor, which moves past it. A malformed byte gives UTF8_INVALID. */
uint32_t utf8_next(const char **cursor);

void utf8_add(Text *text, uint32_t character);
int utf8_length(const char *string);

/* Whether a terminated string of `count` bytes is well formed. */
bool utf8_valid(const char *bytes, size_t count);

/* The first `characters` characters. */
Phrase utf8_prefix(const char *string, int characters);

/* Removes a last character that was cut in two. */
void utf8_drop_partial_end(char *string);

/* Ignores letter case in Latin, Greek and Cyrillic, the same in every locale. */
bool utf8_equal_folded(const char *a, const char *b);
uint32_t utf8_fold(uint32_t character);
