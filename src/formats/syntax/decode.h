/* Turns text, in the encodings that editors save, into plain UTF-8. In plain text every line ends
 * in '\n', every tab and every other kind of space is ' ', and invisible marks such as a byte order
 * mark are gone. */
#pragma once

#include "base/text.h"

/* Appends the plain form of `count` bytes of UTF-8, UTF-16 or Windows-1252 to `result`. The bytes
 * must be followed by a '\0'. Returns false if they are not text in one of those encodings.
 * `result` then has the text that came before the fault. */
bool decode_text(const char *bytes, size_t count, Text *result);

/* Returns the plain form of a string, such as a command-line argument, as one line. Line ends
 * become spaces, and the spaces at both ends are dropped. The caller frees it with free(). */
char *decode_line(const char *argument);

/* Returns whether the `count` bytes include a control character that a text file in UTF-8 or a code
 * page would not have, such as a zero byte. The bytes must be followed by a '\0'. */
bool decode_has_control_byte(const char *bytes, size_t count);

/* A text that is neither UTF-16 nor valid UTF-8 is read as Windows-1252. For such a text, returns
 * the line, counted from 1, of the first byte that is not UTF-8. Returns 0 for any other text. */
int decode_line_of_stray_byte(const char *bytes, size_t count);
