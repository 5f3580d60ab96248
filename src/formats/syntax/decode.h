/* Turns text, in the encodings that editors save, into plain UTF-8. In plain text every line break
 * is '\n', every tab and every other kind of space is ' ', and most invisible marks, such as a byte
 * order mark, are gone.
 *
 * A text counts as UTF-16 if it starts with that byte order mark, or if its first two characters
 * each have a zero byte. Any other text is UTF-8 if it is valid as that, and otherwise
 * Windows-1252. */
#pragma once

#include "base/text.h"

/* Appends the plain form of `count` bytes of UTF-8, UTF-16 or Windows-1252 to `result`. The bytes
 * must be followed by a '\0'. Returns false if they are malformed in their encoding, or include a
 * control character that no text has, such as a zero. `result` then has the text that came before
 * the fault. */
bool decode_text(const char *bytes, size_t count, Text *result);

/* Returns the plain form of a string, such as a command-line argument, as one line. Line ends
 * become spaces, and the spaces at both ends are dropped. Control characters are dropped, and a
 * malformed string is cut off at the fault. The caller frees the result with free(). */
char *decode_line(const char *argument);

/* Returns whether the `count` bytes include a control character that a text file in UTF-8 or a code
 * page would not have, such as a zero byte. So it is true for most UTF-16. The bytes must be
 * followed by a '\0'. */
bool decode_has_control_byte(const char *bytes, size_t count);

/* Returns the line, counted from 1, of the first byte that is not UTF-8, in a text that is
 * therefore read as Windows-1252. Returns 0 for UTF-8 and UTF-16. The bytes must be followed by a
 * '\0'. */
int decode_line_of_stray_byte(const char *bytes, size_t count);
