/* The three encodings that a file may have. */
#pragma once

#include "base/text.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG, ENCODING_1252 } Encoding;

/* Windows-1252 is what is left if the bytes are neither of the others. They must be terminated. */
Encoding encoding_of(const char *bytes, size_t count);

static inline bool encoding_is_utf16(Encoding encoding) {
  return encoding == ENCODING_UTF16_LITTLE || encoding == ENCODING_UTF16_BIG;
}

/* The length of UTF-8's mark at the start of terminated bytes: 3, or 0 if they have none. */
size_t encoding_mark_size(const char *bytes);

/* Adds the text to `utf8`, by the system's own converter, up to the first fault. Returns whether
 * there was none. */
bool encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *utf8);
