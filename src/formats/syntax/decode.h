/* This module turns text, in the encodings that editors save, into plain UTF-8. In plain text every
 * line break is '\n'. Every tab, form feed and other kind of space is ' '. Other control characters
 * and most invisible marks, such as a byte order mark, are gone. The two zero-width joiners stay,
 * because some languages are spelled with them.
 *
 * A text counts as UTF-16 if it starts with a UTF-16 byte order mark, or if its first four bytes
 * have zeros where two ASCII characters in UTF-16 would. Any other text is UTF-8 if it is valid as
 * that, and otherwise Windows-1252.
 *
 * The forbidden characters are the ASCII control characters, including zero, escape and delete,
 * apart from white space and the end-of-file mark of DOS (0x1A). */
#pragma once

#include "base/text.h"

/* Appends the plain form of `count` bytes of UTF-8, UTF-16 or Windows-1252 to `result`. The bytes
 * must be followed by a '\0'. Returns false if the text has a forbidden character or is malformed,
 * as UTF-16 with an odd number of bytes is. `result` then has the text that came before the
 * fault. */
bool decode_text(const char *bytes, size_t count, Text *result);

/* Returns the plain form of a string, such as a command-line argument, as one line. Line ends
 * become spaces, and the spaces at both ends are dropped. Forbidden characters are dropped too, and
 * a malformed string is cut off at the fault. The caller frees the result with free(). */
char *decode_line(const char *argument);

/* Returns whether any of the `count` bytes is a forbidden character. The bytes are not decoded
 * first, so the result is true for most UTF-16. They must be followed by a '\0'. */
bool decode_has_control_byte(const char *bytes, size_t count);

/* Returns the line, counted from 1, of the first byte that is not UTF-8, in a text that is
 * therefore read as Windows-1252. Returns 0 for UTF-8 and UTF-16. The bytes must be followed by a
 * '\0'. */
int decode_line_of_stray_byte(const char *bytes, size_t count);
