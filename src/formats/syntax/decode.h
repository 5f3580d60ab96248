/* Text as editors save it, to plain UTF-8. */
#pragma once

#include "base/text.h"

/* Reads UTF-8, UTF-16 and Windows-1252. In the result every line ends in \n, every kind of space
 * is ' ', and invisible marks are gone. `bytes` must be terminated. If this is not text, returns
 * false, and the result holds what came before the fault. */
bool decode_text(const char *bytes, size_t count, Text *result);

/* The same for a command-line argument, as one line with no space around it. Release it with
 * free(). */
char *decode_line(const char *argument);

/* Whether there is a byte that no text in UTF-8 or a code page has. */
bool decode_has_control_byte(const char *bytes, size_t count);

/* The line of the first byte for which the text is read as Windows-1252, or 0 if it is not. */
int decode_line_of_stray_byte(const char *bytes, size_t count);
