/* TODO */
#pragma once

#include "base/text.h"

/* In warnings.c, for a lecture too: adds a line "file:line: warning: cause" for each of the first
 * few things that its writer may not have meant. `bytes` must be terminated. */
void warnings_list(const char *file_name, const char *bytes, size_t count, Text *warnings);
