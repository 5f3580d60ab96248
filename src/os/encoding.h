/* A user's text file may be in UTF-8, UTF-16 or Windows-1252. This module guesses which, and
 * converts the text to UTF-8. */
#pragma once

#include "base/text.h"

typedef enum {
  ENCODING_UTF8,
  ENCODING_UTF16_LITTLE, /* Each pair of bytes has its low byte first. */
  ENCODING_UTF16_BIG,    /* Each pair of bytes has its high byte first. */
  ENCODING_1252,         /* Windows-1252 has one byte for each Western European character. */
} Encoding;

/* Guesses the encoding of `count` bytes, which a zero byte must follow. UTF-16 is recognised by its
 * byte order mark, or by the zero bytes in its first two characters. Anything else is UTF-8 if it
 * is valid as that, and otherwise Windows-1252. */
Encoding encoding_of(const char *bytes, size_t count);

static inline bool encoding_is_utf16(Encoding encoding) {
  return encoding == ENCODING_UTF16_LITTLE || encoding == ENCODING_UTF16_BIG;
}

/* Returns the length of the UTF-8 byte order mark at the start of a string: 3, or 0 if the string
 * has none. */
size_t encoding_mark_size(const char *bytes);

/* Converts `count` bytes from `encoding` with the system's own converter, and adds the result to
 * the end of *utf8. A byte order mark is converted like any character, and is not dropped.
 *
 * Returns false if some bytes are not valid in that encoding. Only the text before them is added
 * then. On Windows, only UTF-16 is checked in this way. */
bool encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *utf8);
