/* Finds lines in a scene file or a lecture file that probably do not do what the writer meant. One
 * example is a ';' that was meant to separate two values, but starts a comment. A warning never
 * keeps a file from opening. */
#pragma once

#include "base/text.h"

/* Appends a line "file:line: warning: cause\n" to `warnings` for each of the first ten findings in
 * the file's `count` bytes, which must be followed by a '\0'. Appends nothing if the file cannot be
 * split into sections and keys. */
void warnings_list(const char *file_name, const char *bytes, size_t count, Text *warnings);
