/* What a scene or lecture says that its writer may not have meant. Such a file still opens. */
#pragma once

#include "base/text.h"

/* Adds a line "file:line: warning: cause" for each of the first few. `bytes` must be terminated. */
void warnings_list(const char *file_name, const char *bytes, size_t count, Text *warnings);
